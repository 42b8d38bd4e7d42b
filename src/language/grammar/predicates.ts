import data from '../data/predicates.json';
import type { PredicateName } from '../pieces/cues.ts';
import type { Piece } from '../pieces/piece.ts';

/** What a clause says about a thing. */
export type Stance =
  | 'want'
  | 'avoid'
  /** "Blue is fine": it lifts an exclusion, or else is one more thing that will do. */
  | 'allow'
  /** "I don't mind blue": as `allow`, but no wish by itself. */
  | 'tolerate'
  /** "Forget blue": whatever was said of it no longer holds. */
  | 'drop'
  /** "It needn't be blue": no longer wanted, though an exclusion stands. */
  | 'waive'
  /** "Lose the blue": no longer wanted, or else excluded. */
  | 'shed'
  /** "My coat is blue": not about the product at all. */
  | 'aside';

export interface Predicate {
  name: PredicateName;
  says: Stance;
  negated: Stance;
  /** Where the thing that it speaks of stands. */
  looks: 'ahead' | 'behind' | 'either';
  tone?: 'hedged' | 'stressed' | 'corrects';
}

const PREDICATES = new Map(
  Object.entries(data).map(([name, entry]) => [name, { ...entry, name } as Predicate]),
);

export const predicateNamed = (name: string | null | undefined): Predicate | undefined =>
  PREDICATES.get(name ?? '');

export function predicateOf(piece: Piece | undefined): Predicate | undefined {
  return piece?.kind === 'cue' ? PREDICATES.get(piece.role) : undefined;
}

/** The stance towards a thing whose absence a clause speaks of: "forget the no-logo rule", "no hood is fine". */
export const OF_ABSENCE: Readonly<Record<Stance, Stance>> = {
  want: 'avoid',
  avoid: 'want',
  allow: 'drop',
  tolerate: 'drop',
  drop: 'drop',
  waive: 'drop',
  shed: 'drop',
  aside: 'aside',
};
