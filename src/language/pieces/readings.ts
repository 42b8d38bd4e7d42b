import type { Mention } from '../../text/concept.ts';
import { appliesTo, isBuiltInAttribute, isKindOf } from '../../text/lexicon.ts';
import { FILLER, PARTS } from '../words/lists.ts';
import { afterPause, firstWord, hasRole, lastWord, type Piece, type PieceOf } from './piece.ts';

/** A piece among its neighbours. A neighbour beyond a pause is none. */
export interface Setting {
  pieces: readonly Piece[];
  at: number;
  previous: Piece | undefined;
  next: Piece | undefined;
  /** The attribute of the question just asked. */
  asked: string | null;
  /** The types that the message names, or else the one that the conversation is about. */
  types: readonly string[];
}

const MAX_MODIFIERS = 6;
const SIZED_TYPES = ['clothing', 'shoes', 'gloves', 'belt', 'socks'];

const namesType = (piece: Piece | undefined) =>
  piece?.kind === 'concept' && piece.mentions.some(({ attribute }) => attribute === 'type');
const namesAspect = (piece: Piece | undefined, attribute: string) =>
  piece !== undefined &&
  (piece.kind === 'aspect'
    ? piece.attribute === attribute
    : attribute.split(/[ _]/).includes(lastWord(piece)));
const isNoun = (piece: Piece | undefined) =>
  piece !== undefined &&
  (PARTS.has(firstWord(piece)) ||
    (piece.kind === 'word' && ['thing', 'motif', 'body'].includes(piece.names)));

/** Only modifiers lie between this piece and a type. */
export function precedesType({ pieces, at }: Setting): boolean {
  for (let ahead = at + 1; ahead <= at + MAX_MODIFIERS && !afterPause(pieces[ahead]); ahead++) {
    if (namesType(pieces[ahead])) return true;
    if (!['concept', 'word', 'aspect', 'amount'].includes(pieces[ahead].kind)) return false;
  }
  return false;
}

/** The word stands where a verb would: "I can tie", "we already packed". */
export function inVerbPosition({ pieces, at, previous, next }: Setting): boolean {
  const adverb =
    previous?.kind === 'filler' && /^(?:already|just|also|really|even|.+ly)$/.test(lastWord(previous));
  const before = adverb && !afterPause(previous) ? pieces[at - 2] : previous;
  if (hasRole(before, 'i', 'she', 'stranger', 'should'))
    return !/^(?:im|shes|hes|whats|hows|theres)$/.test(lastWord(before));
  if (hasRole(previous, 'which'))
    return /^(?:that|which|who)$/.test(lastWord(previous)) && next !== undefined;
  return lastWord(previous) === 'to' && hasRole(next, 'a', 'the', 'my', 'pronoun', 'near', 'in', 'to');
}

function sizeIsMeant(mention: Mention, setting: Setting): boolean {
  const { pieces, at, previous, next, types } = setting;
  if (pieces.slice(Math.max(0, at - 4), at + 3).some((piece) => namesAspect(piece, 'size'))) return true;
  if (isNoun(next) || (hasRole(previous, 'excess') && !next)) return false;
  const alone = !next || next.kind === 'cue' || next.kind === 'filler';
  if (firstWord(pieces[at]).length === 1) return alone && (!previous || previous.kind === 'cue');
  const worn = (value: string) =>
    SIZED_TYPES.some((sized) => isKindOf({ attribute: 'type', value }, { attribute: 'type', value: sized }));
  return (
    (types.length ? types.some(worn) : alone) &&
    (mention.value !== 'tall' ||
      !precedesType(setting) ||
      !types.some((type) => appliesTo({ attribute: 'size', value: 'wide width' }, type)))
  );
}

/** Whether the neighbours bear out a reading that is often wrong: "tie", "work", "Guess". */
function isMeant(mention: Mention, setting: Setting): boolean {
  const { pieces, at, previous, next } = setting;
  const piece = pieces[at];
  if (namesAspect(previous, mention.attribute) || namesAspect(next, mention.attribute)) return true;
  if (inVerbPosition(setting)) return false;
  const everyday = piece.words.every(({ word }) => FILLER.has(word));
  switch (mention.attribute) {
    case 'type':
      return (
        !namesType(next) &&
        !isNoun(next) &&
        !hasRole(previous, 'near', 'is') &&
        !(mention.lay && setting.types.length > 0)
      );
    case 'brand':
      return hasRole(previous, 'by') || (piece.words[0].capitalized && !everyday);
    case 'size':
      return sizeIsMeant(mention, setting);
    case 'color':
      if (hasRole(previous, 'my')) return false;
      if (hasRole(previous, 'with') || hasRole(pieces[at - 2], 'with')) return isNoun(next) && !everyday;
      if (mention.value === 'light') return false;
  }
  if (!isBuiltInAttribute(mention.attribute)) return false;
  if (everyday)
    return (
      namesType(next) ||
      pieces.length === 1 ||
      (hasRole(previous, 'with', 'no', 'without', 'dislike') && !next) ||
      (!previous && hasRole(next, 'is', 'condemn', 'free'))
    );
  return precedesType(setting) || (!(next?.kind === 'word' && isNoun(next)) && previous?.kind !== 'word');
}

/** The concepts that a piece names in its setting. None, if its words are better taken as plain ones. */
export function chooseReadings(piece: PieceOf<'concept'>, setting: Setting): Mention[] {
  const { asked, types } = setting;
  const suited = piece.mentions.filter(
    (mention) => !types.length || types.some((type) => appliesTo(mention, type)),
  );
  const answer = suited.find(({ attribute }) => attribute === asked);
  if (answer && !(answer.ambiguous && (inVerbPosition(setting) || setting.pieces.length > 6)))
    return [answer];
  const sure = suited.filter(({ ambiguous }) => !ambiguous);
  const meant = suited.filter((mention) => mention.ambiguous && isMeant(mention, setting));
  const type = [...sure, ...meant].find(({ attribute }) => attribute === 'type');
  // "A turtleneck" is a sweater when nothing else is being bought, and a neckline when something is.
  if (type && (!type.ambiguous || !types.length)) return [type];
  const distinct = sure.filter(
    (mention, index) => sure.findIndex(({ attribute }) => attribute === mention.attribute) === index,
  );
  if (distinct.length) return distinct.sort((a, b) => Number(a.lay ?? false) - Number(b.lay ?? false));
  const other = meant.find(({ attribute }) => attribute !== 'type') ?? type;
  return other ? [other] : [];
}
