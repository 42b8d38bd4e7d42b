import type { View } from '../../assistant/view.ts';
import type { Constraint, DialogueState, Superseded } from '../../dialogue/state.ts';

/** What a chip's editor is open on. A number is the id of a constraint. */
export type Subject = number | 'category' | 'price' | 'earlier';

/** In the order said, but with each alternative beside the first of its group. */
export function alternativesTogether(constraints: Constraint[]): Constraint[] {
  const place = (one: Constraint) =>
    constraints.findIndex((other) => other === one || (one.group !== undefined && other.group === one.group));
  return constraints.toSorted((one, other) => place(one) - place(other));
}

/** The wishes that could be brought back: the latest first, each once, and none that stands now. */
export function restorable({ constraints, superseded }: DialogueState): Superseded[] {
  const keyOf = ({ attribute, value, polarity }: Constraint) => `${polarity} ${attribute} ${value}`;
  const seen = new Set(constraints.map(keyOf));
  return superseded.toReversed().filter((wish) => !seen.has(keyOf(wish)) && seen.add(keyOf(wish)));
}

/** Whether the kind of item, the budget or the constraint of this id was given up because nothing fits. */
export function isSetAside(
  { fitCount, relaxed }: Pick<View, 'fitCount' | 'relaxed'>,
  what: 'category' | 'budget' | number,
): boolean {
  return (
    !fitCount &&
    relaxed.some(
      ({ kind, constraintIds, isTicked }) =>
        !isTicked && (typeof what === 'number' ? constraintIds.includes(what) : kind === what),
    )
  );
}
