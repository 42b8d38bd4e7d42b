import { isOneOf } from '../words/classes.ts';
import { kindOf } from '../../analysis/english.ts';
import { afterPause, firstWord, hasRole, lastWord, type Piece, type PieceOf } from './piece.ts';
import { inVerbPosition, precedesType, type Setting } from './setting.ts';

const NEGATORS = ['no', 'without', 'except', 'dislike'] as const;

const MAX_MODIFIERS = 4;

/** The word that the noun's phrase hangs on, past its article and adjectives: the "with" of "with a tiny arrow". */
function governorOf({ pieces, at }: Setting): Piece | undefined {
  for (let back = at - 1; back >= Math.max(0, at - MAX_MODIFIERS) && !afterPause(pieces[back + 1]); back--) {
    const piece = pieces[back];
    const adjective = piece.kind !== 'cue' && kindOf(firstWord(piece)) === 'quality';
    if (!adjective && !hasRole(piece, 'a', 'the', 'any')) return piece;
  }
  return undefined;
}

/** "An arrow on it", "galaxies all over", "arrow shaped". */
function isMotif({ pieces, at }: Setting): boolean {
  const after = pieces.slice(at + 1, at + 3).flatMap(({ words }) => words.map(({ word }) => word));
  return (
    !afterPause(pieces[at + 1]) &&
    /^(?:on (?:it|them)|all over|shaped?|themed?|prints?|motifs?|symbols?)\b/.test(after.join(' '))
  );
}

/** A place describes goods as their maker or their motif ("Italian boots", "a map of Peru"), not as a destination. */
function placeDescribes(setting: Setting): boolean {
  const { previous, next } = setting;
  return (
    precedesType(setting) ||
    hasRole(previous, 'with') ||
    lastWord(previous) === 'of' ||
    next?.kind === 'concept' ||
    next?.kind === 'aspect' ||
    (next?.kind === 'word' && isOneOf(next.names, 'thing', 'motif', 'name'))
  );
}

/** "A lawnmower", asked for with nothing else in hand, is a thing whatever the word list takes it for. */
function isAppliance(piece: Piece, { pieces, at, previous, next, types }: Setting): boolean {
  const asked = hasRole(previous, 'a') && (at === 1 || hasRole(pieces[at - 2], 'request', 'need'));
  return asked && !next && !types.length && /[eo]r$/.test(firstWord(piece));
}

/** Verbs, people, places and abstract nouns describe goods only in some places: "fishing vest", "with a slogan". */
export function describesHere(piece: PieceOf<'word'>, setting: Setting): boolean {
  if (piece.names === 'place') return placeDescribes(setting);
  if (piece.names === 'participle') return !inVerbPosition(setting);
  if (!['action', 'person', 'other'].includes(piece.names)) return true;
  const { pieces, previous, next } = setting;
  const gerund = firstWord(piece).endsWith('ing');
  const command =
    piece.names === 'action' && !gerund && (hasRole(previous, 'to', 'not') || !previous) && pieces.length > 1;
  if (command || inVerbPosition(setting)) return false;
  if (precedesType(setting) || pieces.length === 1) return true;
  if (isAppliance(piece, setting)) return true;
  if (piece.names !== 'action' && firstWord(next) === 'ones') return true;
  if (next?.kind === 'aspect' && next.nature === 'motif') return true;
  if (
    piece.names !== 'action' &&
    (setting.lexicon.words('parts').has(firstWord(next)) ||
      (previous?.kind === 'word' && previous.names === 'name'))
  )
    return true;
  if (piece.names !== 'action' && isMotif(setting)) return true;
  const governor = governorOf(setting);
  if (hasRole(governor, 'for')) return piece.names === 'other' || gerund;
  return (
    hasRole(governor, 'with', ...NEGATORS) &&
    !isOneOf(lastWord(governor), 'have', 'has', 'having') &&
    (piece.names !== 'action' || gerund || firstWord(piece).endsWith('s'))
  );
}
