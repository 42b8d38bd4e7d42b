import type { Mark } from '../../analysis/pack.ts';
import { typeNamed } from '../../analysis/wholes.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Mention } from '../../analysis/concept.ts';
import { FILLER } from '../words/lists.ts';
import { firstWord, hasRole, lastWord, type Piece, type PieceOf } from './piece.ts';
import { inVerbPosition, namesType, precedesType, type Setting } from './setting.ts';

const namesAspect = (piece: Piece | undefined, attribute: string) =>
  piece !== undefined &&
  (piece.kind === 'aspect'
    ? piece.attribute === attribute
    : attribute.split(/[ _]/).includes(lastWord(piece)));
const isNoun = (piece: Piece | undefined, lexicon: Lexicon) =>
  piece !== undefined &&
  (lexicon.words('parts').has(firstWord(piece)) ||
    (piece.kind === 'word' && ['thing', 'motif', 'body'].includes(piece.names)));

function sizeIsMeant(mention: Mention, setting: Setting): boolean {
  const { pieces, at, previous, next, types } = setting;
  if (pieces.slice(Math.max(0, at - 4), at + 3).some((piece) => namesAspect(piece, mention.attribute)))
    return true;
  if (isNoun(next, setting.lexicon) || (hasRole(previous, 'excess') && !next)) return false;
  if (!next && setting.state.constraints.some(({ concept }) => concept === mention.value)) return true;
  const alone =
    !next || next.kind === 'cue' || next.kind === 'filler' || (next.kind === 'amount' && next.bound !== null);
  if (firstWord(pieces[at]).length === 1) return alone && (!previous || previous.kind === 'cue');
  const { isMarked } = setting.lexicon;
  const isAny = (mark: Mark) => types.some((type) => isMarked(typeNamed(type), mark));
  const height = isMarked(mention, 'alsoHeight') && precedesType(setting) && isAny('numbered');
  return (types.length ? isAny('sized') : alone) && !height;
}

/** Whether the neighbours bear out a reading that is often wrong: "tie", "work", "Guess". */
function isMeant(mention: Mention, setting: Setting): boolean {
  const { pieces, at, previous, next } = setting;
  const piece = pieces[at];
  if (namesAspect(previous, mention.attribute) || namesAspect(next, mention.attribute)) return true;
  if (inVerbPosition(setting)) return false;
  const everyday = piece.words.every(({ word }) => FILLER.has(word));
  switch (setting.lexicon.traits(mention.attribute).nature) {
    case 'type':
      return (
        !namesType(next) &&
        !isNoun(next, setting.lexicon) &&
        !hasRole(previous, 'near', 'is') &&
        !(
          mention.lay &&
          piece.words.length === 1 &&
          (setting.state.category ||
            (setting.state.turn > 0 && !hasRole(previous, 'a')) ||
            setting.types.some((type) => type !== mention.value))
        )
      );
    case 'brand':
      return hasRole(previous, 'by') || (piece.words[0].capitalized && !everyday);
    case 'sizing':
      return sizeIsMeant(mention, setting);
    case 'hue':
      if (hasRole(previous, 'my')) return false;
      if (hasRole(previous, 'with') || hasRole(pieces[at - 2], 'with'))
        return isNoun(next, setting.lexicon) && !everyday;
      if (setting.lexicon.isMarked(mention, 'neverGuessed')) return false;
  }
  if (!setting.lexicon.isBuiltInAttribute(mention.attribute)) return false;
  if (everyday)
    return (
      namesType(next) ||
      pieces.length === 1 ||
      (hasRole(previous, 'with', 'no', 'without', 'dislike') && (!next || hasRole(next, 'or', 'and'))) ||
      (!previous && hasRole(next, 'is', 'condemn', 'free'))
    );
  return (
    precedesType(setting) ||
    (!(next?.kind === 'word' && isNoun(next, setting.lexicon)) && previous?.kind !== 'word')
  );
}

/** On a bag, "with studs" and "no studs" are about its trim, though studs are earrings too. */
function ornamentOf(
  mentions: readonly Mention[],
  { lexicon, previous, types }: Setting,
): Mention | undefined {
  const type = mentions.find(({ attribute }) => attribute === 'type');
  const others = types.filter((value) => value !== type?.value);
  if (
    !type ||
    !others.length ||
    others.some((other) => lexicon.isMarked(typeNamed(other), 'precious')) ||
    !hasRole(previous, 'with', 'no', 'without', 'dislike')
  )
    return undefined;
  return mentions.find(({ attribute }) => lexicon.traits(attribute).nature === 'extra');
}

/** The concepts that a piece names in its setting. None, if its words are better taken as plain ones. */
export function chooseReadings(piece: PieceOf<'concept'>, setting: Setting): Mention[] {
  const { asked, types } = setting;

  const suited = piece.mentions.filter(
    (mention) => !types.length || types.some((type) => setting.lexicon.appliesTo(mention, type)),
  );
  const answer = suited.find(({ attribute }) => attribute === asked);
  if (answer && !(answer.ambiguous && (inVerbPosition(setting) || setting.pieces.length > 6)))
    return [answer];
  const ornament = ornamentOf(suited, setting);
  if (ornament) return [ornament];
  const sure = suited.filter(({ ambiguous }) => !ambiguous);
  const meant = suited.filter((mention) => mention.ambiguous && isMeant(mention, setting));
  const type = [...sure, ...meant].find(({ attribute }) => attribute === 'type');
  // "A turtleneck" is a sweater when nothing else is being bought, and a neckline when something is.
  const requested =
    hasRole(setting.previous, 'a') &&
    hasRole(setting.pieces[setting.at - 2], 'request', 'need') &&
    setting.next?.kind !== 'word';
  if (type && (!type.ambiguous || !types.length || (requested && (!setting.state.category || !setting.next))))
    return [
      type,
      ...(type.ambiguous
        ? []
        : sure.filter(({ attribute }) => setting.lexicon.traits(attribute).nature === 'taste')),
    ];
  const distinct = sure.filter(
    (mention, index) => sure.findIndex(({ attribute }) => attribute === mention.attribute) === index,
  );
  if (distinct.length) return distinct.sort((a, b) => Number(a.lay ?? false) - Number(b.lay ?? false));
  const other = meant.find(({ attribute }) => attribute !== 'type') ?? type;
  return other ? [other] : [];
}
