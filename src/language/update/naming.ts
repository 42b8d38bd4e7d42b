import type { Strength, Wish } from '../../dialogue/state.ts';
import type { Mention } from '../../text/concept.ts';
import { terms } from '../../text/normalize.ts';
import { isAbsent, isPart } from '../grammar/phrases.ts';
import { attributeOf, isType, lastWord, type Piece, type PieceOf } from '../pieces/piece.ts';
import { kindOf } from '../words/english.ts';
import { REGIONAL } from '../words/lists.ts';
import { textOf, type Word } from '../words/words.ts';

/** A wish as a phrase names it, before its clause has said whether it is wanted. */
export interface Named {
  wish: Wish;
  pieces: Piece[];
  /** The words themselves deny it: "nickel-free", "unlined". */
  absent: boolean;
}

/** Needs and matters of taste are preferences, unless they are stressed. */
const SOFT_ATTRIBUTES = new Set(['other', 'use_case', 'style']);
const MAX_VALUE_LENGTH = 60;
const MAX_JOINED_WORDS = 2;

/** The shopper's own words, unless the concept's name says the same or they are lay, British or slang. */
export function valueOf(mention: Mention, words: readonly Word[]): { value: string; said?: string } {
  const said = textOf(words).slice(0, MAX_VALUE_LENGTH);
  const ownTerms = terms(mention.value);
  if (words.every(({ term }) => ownTerms.includes(term))) return { value: mention.value };
  const odd = words.some(
    ({ word }) =>
      REGIONAL.has(word) || (!kindOf(word) && !ownTerms.includes(word) && mention.attribute === 'type'),
  );
  if (/^(?:size|audience|brand)$/.test(mention.attribute)) return { value: mention.value };
  return mention.lay || mention.denied || odd ? { value: mention.value, said } : { value: said };
}

export function plainWish(attribute: string, value: string, strength?: Strength): Wish {
  const usual = SOFT_ATTRIBUTES.has(attribute) ? 'prefer' : 'must';
  return { attribute, value, polarity: 'want', strength: strength ?? usual };
}

export function conceptWish(mention: Mention, words: readonly Word[]): Wish {
  const { value, said } = valueOf(mention, words);
  const need = mention.lay && mention.attribute === 'feature';
  return {
    ...plainWish(mention.attribute, value, need ? 'prefer' : undefined),
    concept: mention.value,
    ...(said && { said }),
  };
}

const wordsIn = (pieces: readonly Piece[]) => pieces.flatMap(({ words }) => words);
const isQuality = (piece: Piece | undefined) =>
  piece?.kind === 'word' && /^(?:quality|participle)$/.test(piece.names);
const isName = (piece: Piece | undefined) =>
  piece?.kind === 'word' && (piece.names === 'name' || piece.words[0].capitalized);
const colorsPart = (piece: Piece) => /^(?:color|material|pattern)$/.test(attributeOf(piece) ?? '');

export function otherWish(pieces: readonly Piece[]): Named {
  const wish = plainWish('other', textOf(wordsIn(pieces)).slice(0, MAX_VALUE_LENGTH));
  return { wish, pieces: [...pieces], absent: pieces.some(isAbsent) };
}

/** "Blue dial" is blue, but only of one part, so it can be no more than a preference. */
function partWish(piece: PieceOf<'concept'>, part: Piece): Named {
  const wish = conceptWish(piece.mentions[0], piece.words);
  return {
    wish: { ...wish, value: `${wish.value} ${textOf(part.words)}`, strength: 'prefer' },
    pieces: [piece, part],
    absent: false,
  };
}

/** Words that are searched together: "frayed edges", "harry potter", "iphone 15". */
function belongTogether(run: readonly Piece[], next: Piece | undefined): boolean {
  const last = run.at(-1)!;
  if (
    next?.kind !== 'word' ||
    run.length >= MAX_JOINED_WORDS ||
    isAbsent(last) ||
    (last.kind === 'word' && last.names === 'measure')
  )
    return false;
  if (next.names === 'measure') return isName(last) && /^\d+$/.test(lastWord(next));
  return (
    isPart(next) ||
    next.names === 'body' ||
    next.words[0].before === '-' ||
    isName(last) ||
    (!isQuality(last) && !isQuality(next))
  );
}

/** The wishes that the items of a phrase name, apart from its type. */
export function namesIn(items: readonly Piece[]): Named[] {
  const named: Named[] = [];
  for (let at = 0; at < items.length; at++) {
    const piece = items[at];
    const next = items[at + 1];
    if (piece.kind === 'concept' && !isType(piece)) {
      const part = [next, items[at + 2]].find(
        (each, index) => isPart(each) && (index === 0 || (next.kind !== 'aspect' && colorsPart(next))),
      );
      if (part && colorsPart(piece) && !isAbsent(piece) && !isAbsent(part)) {
        named.push(partWish(piece, part));
        if (part === next && part.kind === 'word') at++;
      } else {
        named.push(
          ...piece.mentions.map((mention) => ({
            wish: conceptWish(mention, piece.words),
            pieces: [piece],
            absent: isAbsent(piece),
          })),
        );
      }
    } else if (piece.kind === 'word') {
      const run = [piece as Piece];
      while (belongTogether(run, items[at + 1])) run.push(items[++at]);
      named.push(otherWish(run));
    }
  }
  return named;
}
