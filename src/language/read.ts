import { WinnowError } from '../common/errors.ts';
import { formatCount } from '../common/format.ts';
import { tokenize } from '../analysis/normalize.ts';
import { parse } from './grammar/statements.ts';
import { hear } from './heard.ts';
import { chunk } from './pieces/chunk.ts';
import { hasBeenQuoting, wholeQuotes, withoutStraddlers } from './pieces/quotes.ts';
import { settle } from './pieces/settle.ts';
import type { ReaderContext, Reading, Remark } from './reading.ts';
import { productsAskedAbout } from './update/inquiry.ts';
import { interpret } from './update/interpret.ts';
import type { Session } from './draft/session.ts';
import { repairTypos } from './words/repair.ts';
import { applySynonyms } from './words/synonyms.ts';
import { expandShorthand, wordsOf } from './words/words.ts';

export const MAX_MESSAGE_LENGTH = 4000;

function remarksOf({ statements, understood, used }: Session, changed: boolean): Remark[] {
  const remarks = new Set(
    statements.flatMap(({ smallTalk }) => smallTalk).filter((role) => role !== 'idiom') as Remark[],
  );
  if (remarks.size || understood || used.size || changed) return [...remarks];
  const idle =
    statements.length > 0 && statements.every(({ claims, subject }) => !claims.length && subject === null);
  return [idle ? 'chat' : 'unclear'];
}

/** Turns a message into a patch of the state: words, then pieces, then statements, then their effects. */
export function read(message: string, context: ReaderContext): Reading {
  if (message.length > MAX_MESSAGE_LENGTH) {
    throw new WinnowError(
      `That message has ${formatCount(message.length)} characters, and the most that can be read is ${formatCount(MAX_MESSAGE_LENGTH)}. Please shorten it.`,
    );
  }
  const { state, vocabulary } = context;
  const tokens = tokenize(message);
  const typed = wordsOf(message, tokens);
  const found = vocabulary.findQuotes(message, tokens);
  const quotingBefore = hasBeenQuoting(state);
  const whole = wholeQuotes(found, typed, quotingBefore, vocabulary.lexicon);
  for (const { from, to } of whole) for (const word of typed.slice(from, to)) word.sealed = true;

  const written = applySynonyms(expandShorthand(typed, message, vocabulary), vocabulary);
  const { words, repairs } = repairTypos(written, message, vocabulary);
  const pieces = settle(
    chunk(words, message, vocabulary, new Map(whole.map((quote) => [typed[quote.from], quote]))),
    state,
    vocabulary.lexicon,
  );

  const statements = parse(pieces);
  const askedAbout = whole.length ? [] : productsAskedAbout(statements, state);
  const inOwnWords = pieces.some(
    (piece) =>
      piece.kind === 'concept' &&
      !found.some(({ text, verbatim }) => verbatim && text.toLowerCase().includes(piece.words[0].word)),
  );
  const session = interpret(
    askedAbout.length ? [] : statements,
    context,
    whole.length > 0 || (quotingBefore && !inOwnWords),
  );
  const patch = session.draft.toPatch();
  const ignored = new Set(
    pieces.filter(({ kind }) => kind === 'filler').flatMap((piece) => piece.words.map(({ word }) => word)),
  );
  const remarks = remarksOf(session, patch.length > 0 || askedAbout.length > 0);
  return {
    patch,
    heard: hear(session, withoutStraddlers(found, whole), tokens, message.length),
    repairs: remarks.includes('unclear') ? [] : repairs.filter(({ meant }) => !ignored.has(meant)),
    remarks,
    askedAbout,
  };
}
