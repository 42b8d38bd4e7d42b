import { tokenize } from '../analysis/normalize.ts';
import type { Quote, Vocabulary } from '../analysis/vocabulary.ts';
import { WinnowError } from '../common/errors.ts';
import { formatCount } from '../common/format.ts';
import type { Patch } from '../dialogue/patch.ts';
import type { Draft } from './draft/draft.ts';
import type { Session } from './draft/session.ts';
import { parse } from './grammar/statements.ts';
import { hear } from './heard.ts';
import { chunk } from './pieces/chunk.ts';
import type { Piece } from './pieces/piece.ts';
import { hasBeenQuoting, wholeQuotes, withoutStraddlers } from './pieces/quotes.ts';
import { settle } from './pieces/settle.ts';
import type { ReaderContext, Reading, Remark } from './reading.ts';
import { applyCurrency } from './shop/currency.ts';
import { spellOutFlags } from './shop/flags.ts';
import { readAsGoods } from './shop/goods-words.ts';
import { dropIncompatible, keepLeftovers, losesWordOf, wordingOf } from './shop/leftovers.ts';
import { applyNaming, findNaming, type Naming } from './shop/names.ts';
import { applySpecifications, readSpecifications } from './shop/quantities.ts';
import { forOtherGoods, isAboutPackGoods } from './shop/scope.ts';
import { interpret } from './update/interpret.ts';
import { repairTypos } from './words/repair.ts';
import { applySynonyms } from './words/synonyms.ts';
import { expandShorthand, withoutWords, wordsOf, type Word } from './words/words.ts';

export const MAX_MESSAGE_LENGTH = 4000;

/** What a message repeats from the catalog. That is read before any grammar. */
function findCopied(message: string, { state, vocabulary }: ReaderContext, sealsName: boolean) {
  const tokens = tokenize(message);
  const typed = wordsOf(message, tokens);
  const quotingBefore = hasBeenQuoting(state);
  const found = vocabulary.findQuotes(message, tokens);
  const quoted = wholeQuotes(found, typed, quotingBefore, vocabulary.lexicon);
  const asked = quotingBefore && quoted.length ? null : findNaming(typed, message, vocabulary, state);
  const named = asked && sealsName ? { ...asked, isWhole: true } : asked;
  const isInName = ({ from, to }: Quote) => named !== null && from >= named.from && to <= named.to;
  const naming =
    quoted.every(isInName) && (named?.isWhole || !quoted.length || named!.to - named!.from === tokens.length)
      ? named
      : null;
  const whole = naming ? [] : quoted;
  for (const { from, to } of whole) for (const word of typed.slice(from, to)) word.sealed = true;
  return {
    tokens,
    quotingBefore,
    naming,
    quotes: naming
      ? found.filter(({ from, to }) => to <= naming.from || from >= naming.to)
      : withoutStraddlers(found, whole),
    whole: new Map(whole.map((quote) => [typed[quote.from], quote])),
    words: naming?.isWhole ? withoutWords(typed, new Set(typed.slice(naming.from, naming.to))) : typed,
  };
}

function remarksOf(
  { statements, understood, used }: Session,
  changed: boolean,
  words: readonly Word[],
  { frequency }: Vocabulary,
): Remark[] {
  const remarks = new Set(
    statements.flatMap(({ smallTalk }) => smallTalk).filter((role) => role !== 'idiom') as Remark[],
  );
  if (remarks.size || understood || used.size || changed) return [...remarks];
  const idle =
    statements.length > 0 && statements.every(({ claims, subject }) => !claims.length && subject === null);
  return [idle || words.some(({ term }) => frequency(term)) ? 'chat' : 'unclear'];
}

const isInOwnWords = (pieces: readonly Piece[], quotes: readonly Quote[]) =>
  pieces.some(
    (piece) =>
      piece.kind === 'concept' &&
      !quotes.some(({ text, verbatim }) => verbatim && text.toLowerCase().includes(piece.words[0].word)),
  );

function patchOf(draft: Draft, words: readonly Word[], naming: Naming | null): Patch {
  const patch = draft.toPatch();
  const asks = patch.some(
    (each) =>
      (each.op === 'add' && each.wish.polarity === 'want' && !each.wish.quoted) || each.op === 'setCategory',
  );
  const wordings = [asks ? wordingOf(draft, words) : '', naming && !naming.isWhole ? naming.text : ''];
  return [
    ...patch,
    ...[...new Set(wordings)].filter(Boolean).map((wording) => ({ op: 'word' as const, wording })),
  ];
}

export function checkLength(message: string): void {
  if (message.length > MAX_MESSAGE_LENGTH) {
    throw new WinnowError(
      `That message has ${formatCount(message.length)} characters, and the most that can be read is ${formatCount(MAX_MESSAGE_LENGTH)}. Please shorten it.`,
    );
  }
}

/** Turns a message into a patch of the state: words, then pieces, then statements, then their effects. */
export function read(message: string, context: ReaderContext, sealsName = false): Reading {
  checkLength(message);
  const { state } = context;
  const {
    tokens,
    quotes,
    whole,
    naming,
    quotingBefore,
    words: typed,
  } = findCopied(message, context, sealsName);
  const written = applySynonyms(expandShorthand(typed, message, context.vocabulary), context.vocabulary);
  const inPack =
    isAboutPackGoods(written, message, context.vocabulary, state) ||
    (whole.size > 0 && context.vocabulary.attributes.packShare > 0);
  const vocabulary = inPack ? context.vocabulary : forOtherGoods(context.vocabulary, written, state);
  const { words, repairs } = repairTypos(
    inPack ? written : spellOutFlags(written, vocabulary),
    message,
    vocabulary,
  );
  const specifications = readSpecifications(whole.size ? [] : words, message, vocabulary, state, inPack);
  const chunks = chunk(withoutWords(words, specifications.taken), message, vocabulary, whole);
  const isQuoting = whole.size > 0 || (quotingBefore && !isInOwnWords(chunks, quotes));
  const pieces = settle(
    isQuoting ? chunks : readAsGoods(chunks, vocabulary, state, inPack),
    state,
    vocabulary.lexicon,
  );
  const statements = parse(pieces);
  const session = interpret(
    statements,
    { ...context, vocabulary, inPack },
    whole.size > 0 || (quotingBefore && !isInOwnWords(pieces, quotes)),
  );

  const { draft } = session;
  const isSpecified = naming?.isWhole || specifications.taken.size > 0;
  const isTalk = statements.some(({ smallTalk }) => smallTalk.some((role) => role !== 'idiom'));
  applyNaming(draft, naming, vocabulary);
  applySpecifications(draft, specifications);
  if (!session.quotes)
    keepLeftovers(session, pieces, isSpecified || isTalk || session.understood || draft.toPatch().length > 0);
  if (!inPack) dropIncompatible(draft, words, vocabulary, { isTalk, corrects: session.corrects });
  applyCurrency(draft, pieces, vocabulary);
  const isDescribed = naming?.of === 'title' && !naming.isWhole && naming.to - naming.from > 1;
  if (isDescribed && losesWordOf(draft, naming.text)) return read(message, context, true);
  const patch = patchOf(draft, words, naming);

  const ignored = new Set(
    pieces.filter(({ kind }) => kind === 'filler').flatMap((piece) => piece.words.map(({ word }) => word)),
  );
  const remarks = remarksOf(session, patch.length > 0 || isSpecified, words, vocabulary);
  const heard = hear(session, quotes, tokens, message.length);
  return {
    patch,
    heard: { ...heard, ownWords: heard.ownWords + specifications.wishes.length + Number(naming !== null) },
    repairs: remarks.includes('unclear') ? [] : repairs.filter(({ meant }) => !ignored.has(meant)),
    remarks,
  };
}
