import { labelOf } from '../../dialogue/labels.ts';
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
  const seen = new Set(constraints.map(labelOf));
  return superseded.toReversed().filter((wish) => !seen.has(labelOf(wish)) && seen.add(labelOf(wish)));
}
