import type { PredicateName } from '../pieces/cues.ts';
import type { Phrase } from './phrases.ts';
import type { Stance } from './predicates.ts';

/** A phrase, with what its clause says about it. */
export interface Claim {
  phrase: Phrase;
  stance: Stance;
  /** What gave it that stance. Null for a phrase that is simply named. */
  via: PredicateName | 'negation' | 'than' | 'swap' | 'excess' | 'own' | 'pair' | 'holds' | null;
  hedged: boolean;
  stressed: boolean;
  /** The thing makes the shopper ill. */
  allergy?: boolean;
}

/** A predicate with nothing in its clause to speak of: "I don't mind", "hate it". */
export interface LooseEnd {
  stance: Stance;
  /** It points back with "it" or "that". */
  pointsBack: boolean;
}

export const newClaim = (phrase: Phrase, stance: Stance, via: Claim['via']): Claim => ({
  phrase,
  stance,
  via,
  hedged: false,
  stressed: false,
});

/** The claims of the list that a clause ends with. */
export function lastList(claims: readonly Claim[]): Claim[] {
  return claims.slice(
    Math.max(
      0,
      claims.findLastIndex(({ phrase }) => !phrase.link),
    ),
  );
}
