import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { afterPause, firstWord, hasRole, lastWord, type Piece } from './piece.ts';

/** A piece among its neighbours. A neighbour beyond a pause is none. */
export interface Setting {
  lexicon: Lexicon;
  pieces: readonly Piece[];
  at: number;
  previous: Piece | undefined;
  next: Piece | undefined;
  /** The attribute of the question just asked. */
  asked: string | null;
  /** The types that the message names, or else the one that the conversation is about. */
  types: readonly string[];
  state: DialogueState;
  /** The terms of the wishes that stand. */
  heldTerms: ReadonlySet<string>;
}

const MAX_MODIFIERS = 6;

export const namesType = (piece: Piece | undefined): boolean =>
  piece?.kind === 'concept' && piece.mentions.some(({ attribute }) => attribute === 'type');

/** Up to so many pieces before this one, nearest last. */
export const recent = ({ pieces, at }: Setting, count: number): Piece[] =>
  pieces.slice(Math.max(0, at - count), at);

/** Only modifiers lie between this piece and a type. */
export function precedesType({ pieces, at }: Setting): boolean {
  for (let ahead = at + 1; ahead <= at + MAX_MODIFIERS && !afterPause(pieces[ahead]); ahead++) {
    if (namesType(pieces[ahead])) return true;
    if (!['concept', 'word', 'aspect', 'amount'].includes(pieces[ahead].kind)) return false;
  }
  return false;
}

const takesObject = (next: Piece | undefined) =>
  hasRole(next, 'a', 'the', 'my', 'pronoun', 'near', 'to') || firstWord(next) === 'me';

/** The word stands where a verb would: "I can tie", "we already packed", "loose ones fall over my face". */
export function inVerbPosition({ pieces, at, previous, next }: Setting): boolean {
  const adverb =
    hasRole(previous, 'habit') ||
    (previous?.kind === 'filler' && /^(?:already|just|also|really|even|all|.+ly)$/.test(lastWord(previous)));
  if (hasRole(previous, 'habit') && takesObject(next)) return true;
  const before = adverb && !afterPause(previous) ? pieces[at - 2] : previous;
  if (hasRole(before, 'i', 'she', 'stranger', 'should')) return !isWordOf('contractedIs', lastWord(before));
  if (hasRole(previous, 'which'))
    return isOneOf(lastWord(previous), 'that', 'which', 'who') && next !== undefined;
  if (isWordOf('beforeVerb', lastWord(previous))) return takesObject(next);
  if (lastWord(previous) !== 'to') return false;
  const purpose =
    !next && pieces[at - 2]?.kind === 'concept' && isWordOf('wayOfWearing', firstWord(pieces[at]));
  return purpose || takesObject(next) || hasRole(next, 'in');
}
