import type { Role } from '../pieces/cues.ts';
import {
  afterPause,
  attributeOf,
  firstWord,
  hasRole,
  isType,
  lastWord,
  type Piece,
  natureOf,
} from '../pieces/piece.ts';
import { isOneOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';

/** A noun phrase, or a price, quotation or reference by itself. */
export interface Phrase {
  kind: 'phrase';
  items: Piece[];
  determiner: 'a' | 'the' | 'my' | 'any' | 'different' | 'only' | null;
  preposition: 'with' | 'for' | 'to' | 'in' | 'by' | 'near' | null;
  /** What joins it to the phrase before, if the two are a list. */
  link: 'and' | 'or' | 'comma' | 'such' | null;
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
/** The first word of a cue or a filler. */
export const wordOf = (unit: Unit | undefined): string => (isPhrase(unit) ? '' : firstWord(unit));
export const typeOf = (phrase: Phrase): Piece | undefined => phrase.items.findLast(isType);
export const isPart = (piece: Piece | undefined): boolean => piece?.part === true && !isType(piece);
export const isAspectAlone = (phrase: Phrase): boolean => phrase.items.every(({ kind }) => kind === 'aspect');
export const isBareType = ({ items }: Phrase): boolean =>
  items.every((item) => isType(item) || item.kind === 'aspect');
/** It tells who or what the product is for, which holds whatever the clause says of it. */
export const isSetting = ({ items }: Phrase): boolean =>
  items.every((item) => isOneOf(natureOf(item), 'purpose', 'recipient', 'sizing'));
export const piecesOf = (unit: Unit): Piece[] => (isPhrase(unit) ? unit.items : [unit]);
export const spokenWords = (units: readonly Unit[]): string[] =>
  units.flatMap(piecesOf).flatMap((piece) => piece.words.map(({ word }) => word));
export const isAbsent = (piece: Piece): boolean => 'absent' in piece;

const isItem = (piece: Piece) => piece.kind !== 'cue' && piece.kind !== 'filler';
const standsAlone = (piece: Piece) => ['amount', 'quote', 'reference'].includes(piece.kind);

/** Whether a type lies a few modifiers on, so that the one before is a modifier too: "high heel wedge sandals". */
function leadsToType(pieces: readonly Piece[], from: number): boolean {
  const run = pieces.slice(from, from + 3);
  const end = run.findIndex(
    (piece) => isType(piece) || !isItem(piece) || afterPause(piece) || natureOf(piece) === 'hue',
  );
  return end >= 0 && isType(run[end]) && !afterPause(run[end]);
}

function continues(
  items: readonly Piece[],
  pieces: readonly Piece[],
  at: number,
  adjacent: boolean,
): boolean {
  const piece = pieces[at];
  const last = items.at(-1)!;
  if (
    standsAlone(last) ||
    standsAlone(piece) ||
    items.length >= MAX_ITEMS ||
    /[&+/]/.test(piece.words[0].before)
  )
    return false;
  if (isType(last))
    return adjacent && (isType(piece) || (!/[^s]s$/.test(lastWord(last)) && leadsToType(pieces, at)));
  if (piece.kind === 'aspect') {
    return (
      last.kind === 'word' ||
      attributeOf(last) === piece.attribute ||
      (last.kind === 'concept' && isOneOf(piece.nature, 'taste', 'motif', 'shape'))
    );
  }
  if (last.kind === 'aspect')
    return items.length > 1
      ? adjacent
      : adjacent && (piece.kind === 'word' || attributeOf(piece) === last.attribute);
  return !(natureOf(last) === 'hue' && natureOf(piece) === 'hue' && piece.words[0].before !== '-');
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
    if (/[.!?:]/.test(gap) && (hasRole(unit, ...DETERMINERS, ...PREPOSITIONS) || unit.kind === 'filler'))
      break;
    if (gap.includes(',') && hasRole(unit, 'the')) break;
    const determiner = DETERMINERS.find((role) => hasRole(unit, role));
    const preposition = PREPOSITIONS.find((role) => hasRole(unit, role));
    // In "turn our attention to sweaters", the "our" belongs to another noun.
    const closed = phrase.determiner === 'a' || (phrase.preposition !== null && phrase.preposition !== 'in');
    if (closed && unit.kind === 'filler' && isCue(units[back - 1], 'the', 'my')) break;
    if (determiner)
      phrase.determiner =
        phrase.determiner &&
        !(phrase.determiner === 'a' && lastWord(units[back + 1] as Piece) === 'new') &&
        determiner !== 'only' &&
        (determiner !== 'any' || phrase.determiner === 'my')
          ? phrase.determiner
          : determiner;
    else if (preposition)
      phrase.preposition =
        phrase.preposition === 'in' && preposition !== 'to'
          ? preposition
          : (phrase.preposition ?? preposition);
    else if (hasRole(unit, 'or') || lastWord(unit) === 'nor') link = 'or';
    else if (hasRole(unit, 'and')) link ??= 'and';
    else if (hasRole(unit, 'such')) phrase.link = link = 'such';
    else if (
      link === null &&
      unit.kind === 'filler' &&
      kindOf(firstWord(unit)) === 'action' &&
      !isOneOf(firstWord(unit), 'made', 'look', 'looks')
    )
      break;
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
  for (const [at, piece] of pieces.entries()) {
    const unbroken = current !== undefined && !afterPause(piece);
    const transparent =
      hasRole(piece, 'free') || (piece.kind === 'filler' && kindOf(piece.words[0].word) !== 'action');
    if (unbroken && transparent && skipped.length < 2) {
      skipped.push(piece);
    } else if (unbroken && isItem(piece) && continues(current!.items, pieces, at, !skipped.length)) {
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
      (natureOf(piece) === 'taste' && natureOf(next) === 'taste') ||
      (piece.kind === 'aspect' && attributeOf(next) === piece.attribute) ||
      (natureOf(piece) === 'hue' && (next.kind === 'word' || isOneOf(natureOf(next), 'substance', 'motif'))));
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
