import { attributeOf, isType, lastWord, type Piece, natureOf } from '../pieces/piece.ts';
import { isOneOf } from '../words/classes.ts';
import type { Claim } from './claim.ts';
import { isAspectAlone, isBareType, isCue, isSetting, typeOf, type Phrase, type Unit } from './phrases.ts';
import type { Predicate, Stance } from './predicates.ts';

/** What a predicate or a negation says of the phrases that follow it. */
export interface Ruling {
  stance: Stance;
  via: Claim['via'];
  tone?: Predicate['tone'];
}

/** A ruling, and the claims made under it so far. */
export interface Scope extends Ruling {
  claims: Claim[];
}

export const NAMING: Ruling = { stance: 'want', via: null };

const isNoun = (piece: Piece) =>
  piece.kind === 'word'
    ? isOneOf(piece.names, 'thing', 'motif')
    : lastWord(piece).endsWith('s') && !lastWord(piece).endsWith('less') && !isType(piece);

function reachesPrice({ stance, claims }: Scope, { link }: Phrase): boolean {
  const last = claims.at(-1)!.phrase;
  if (stance !== 'avoid') return link !== null || isAspectAlone(last);
  return (
    claims.every(({ phrase }) => isBareType(phrase)) || (link === 'or' && last.items[0].kind === 'amount')
  );
}

/** "No dresses with ruffles": the denial passes through the bare type to what qualifies it. */
function reachesQualifier({ claims }: Scope, phrase: Phrase): boolean {
  return (
    claims.every((claim) => isBareType(claim.phrase)) &&
    typeOf(claims.at(-1)!.phrase) !== undefined &&
    phrase.preposition !== null &&
    !isSetting(phrase) &&
    !typeOf(phrase)
  );
}

/** "No wool and silk" denies both, but "no wool and a hood" only the first. */
function reachesPastAnd({ stance, via, claims }: Scope, phrase: Phrase, next: Unit | undefined): boolean {
  const last = claims.at(-1)!.phrase;
  const [item] = phrase.items;
  if (isCue(next, 'than') || (phrase.preposition && phrase.preposition !== last.preposition)) return false;
  if (via !== 'negation') return !typeOf(phrase) || typeOf(last) !== undefined || stance === 'allow';
  const alike =
    item.kind === 'concept' && attributeOf(item) === attributeOf(last.items[0]) && natureOf(item) !== 'extra';
  return phrase.determiner !== 'a' && (alike || isNoun(item));
}

/** Whether a scope that has made its first claim reaches this phrase too. */
export function reaches(scope: Scope, phrase: Phrase, next: Unit | undefined): boolean {
  const { stance, via } = scope;
  if (stance === 'want' || (stance === 'aside' && via !== 'holds' && via !== 'pair' && via !== 'than'))
    return true;
  if (phrase.items[0].kind === 'amount') return reachesPrice(scope, phrase);
  if (!phrase.link) return reachesQualifier(scope, phrase);
  return phrase.link !== 'and' || reachesPastAnd(scope, phrase, next);
}
