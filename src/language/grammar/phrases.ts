import type { Role } from '../pieces/cues.ts';
import { afterPause, attributeOf, hasRole, isType, lastWord, type Piece } from '../pieces/piece.ts';
import { kindOf } from '../words/english.ts';
import { PARTS } from '../words/lists.ts';

/** A noun phrase, or a price, quotation or reference by itself. */
export interface Phrase {
  kind: 'phrase';
  items: Piece[];
  determiner: 'a' | 'the' | 'my' | 'any' | 'different' | 'only' | null;
  preposition: 'with' | 'for' | 'to' | 'in' | 'by' | 'near' | null;
  /** What joins it to the phrase before, if the two are a list. */
  link: 'and' | 'or' | 'comma' | null;
}

/** A clause is a row of these. */
export type Unit = Phrase | Piece;

const DETERMINERS = ['a', 'the', 'my', 'any', 'different', 'only'] as const;
const PREPOSITIONS = ['with', 'for', 'to', 'in', 'by', 'near'] as const;
const MAX_ITEMS = 12;
const MAX_LEAD_IN = 6;

export const isPhrase = (unit: Unit | undefined): unit is Phrase => unit?.kind === 'phrase';
export const isCue = (unit: Unit | undefined, ...roles: Role[]): boolean =>
  !isPhrase(unit) && hasRole(unit, ...roles);
export const typeOf = (phrase: Phrase): Piece | undefined => phrase.items.findLast(isType);
export const isPart = (piece: Piece | undefined): boolean => PARTS.has(lastWord(piece)) && !isType(piece);
export const isAspectAlone = (phrase: Phrase): boolean => phrase.items.every(({ kind }) => kind === 'aspect');
export const isAbsent = (piece: Piece): boolean => 'absent' in piece;

const isItem = (piece: Piece) => piece.kind !== 'cue' && piece.kind !== 'filler';
const standsAlone = (piece: Piece) => ['amount', 'quote', 'reference'].includes(piece.kind);

function continues(items: readonly Piece[], piece: Piece, adjacent: boolean): boolean {
  const last = items.at(-1)!;
  if (
    standsAlone(last) ||
    standsAlone(piece) ||
    items.length >= MAX_ITEMS ||
    /[&+/]/.test(piece.words[0].before)
  )
    return false;
  if (isType(last)) return adjacent && isType(piece);
  if (piece.kind === 'aspect') {
    return (
      last.kind === 'word' ||
      attributeOf(last) === piece.attribute ||
      (last.kind === 'concept' && /^(?:style|pattern|fit|length)$/.test(piece.attribute))
    );
  }
  if (last.kind === 'aspect')
    return items.length > 1
      ? adjacent
      : adjacent && (piece.kind === 'word' || attributeOf(piece) === last.attribute);
  return !(attributeOf(last) === 'color' && attributeOf(piece) === 'color' && piece.words[0].before !== '-');
}

function open(piece: Piece, units: readonly Unit[]): Phrase {
  const phrase: Phrase = { kind: 'phrase', items: [piece], determiner: null, preposition: null, link: null };
  let gap = piece.words[0].before;
  let link: Phrase['link'] = null;
  for (let back = units.length - 1; back >= Math.max(0, units.length - MAX_LEAD_IN); back--) {
    const unit = units[back];
    if (isPhrase(unit)) {
      phrase.link =
        link ?? (/[&+]/.test(gap) ? 'and' : gap.includes('/') ? 'or' : gap.includes(',') ? 'comma' : null);
      break;
    }
    const determiner = DETERMINERS.find((role) => hasRole(unit, role));
    const preposition = PREPOSITIONS.find((role) => hasRole(unit, role));
    if (determiner)
      phrase.determiner =
        phrase.determiner === 'my' || phrase.determiner === 'different' ? phrase.determiner : determiner;
    else if (preposition)
      phrase.preposition =
        phrase.preposition === 'in' && preposition !== 'to'
          ? preposition
          : (phrase.preposition ?? preposition);
    else if (hasRole(unit, 'or') || lastWord(unit) === 'nor') link = 'or';
    else if (hasRole(unit, 'and')) link ??= 'and';
    else if (unit.kind !== 'filler' && !hasRole(unit, 'something', 'hedged', 'adds', 'free')) break;
    gap = unit.words[0].before + gap;
  }
  return phrase;
}

/** Gathers the pieces that name things into phrases, and leaves the cues between them. */
export function groupPhrases(pieces: readonly Piece[]): Unit[] {
  const units: Unit[] = [];
  let current: Phrase | undefined;
  let skipped: Piece[] = [];
  for (const piece of pieces) {
    const unbroken = current !== undefined && !afterPause(piece);
    const transparent =
      hasRole(piece, 'free') || (piece.kind === 'filler' && kindOf(piece.words[0].word) !== 'action');
    if (unbroken && transparent && skipped.length < 2) {
      skipped.push(piece);
    } else if (unbroken && isItem(piece) && continues(current!.items, piece, !skipped.length)) {
      current!.items.push(piece);
      skipped = [];
    } else {
      units.push(...skipped);
      skipped = [];
      current = isItem(piece) ? open(piece, units) : undefined;
      units.push(current ?? piece);
    }
  }
  return [...units, ...skipped];
}

/** Parts "no leather | black boots": a bare "no" reaches only as far as the first noun. */
export function splitAfterFirstNoun(phrase: Phrase): [Phrase, Phrase?] {
  const { items } = phrase;
  const modifies = (piece: Piece, next: Piece) =>
    !isType(next) &&
    (next.kind === 'aspect' ||
      isPart(next) ||
      (piece.kind === 'word' &&
        !lastWord(piece).endsWith('s') &&
        (piece.names === 'quality' || next.kind === 'word')) ||
      (piece.kind === 'aspect' && attributeOf(next) === piece.attribute) ||
      (attributeOf(piece) === 'color' &&
        (next.kind === 'word' || /^(?:material|pattern)$/.test(attributeOf(next) ?? ''))));
  let end = 1;
  while (
    end < items.length &&
    (modifies(items[end - 1], items[end]) || (isType(items[end - 1]) && isType(items[end])))
  )
    end++;
  if (end === items.length || (end === items.length - 1 && isType(items[end]))) return [phrase];
  const rest: Phrase = {
    kind: 'phrase',
    items: items.slice(end),
    determiner: null,
    preposition: null,
    link: null,
  };
  return [{ ...phrase, items: items.slice(0, end) }, rest];
}
