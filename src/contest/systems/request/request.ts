import type { Constraint, DialogueState, SupersededReason } from '../../../dialogue/state.ts';

/** The part of a conversation that retrieval gets to see. The kind of item and the budget are always part of it. */
export interface Request {
  wishes: Constraint[];
  /** The first turn that is remembered. */
  since: number;
  /** The first turn of the current intent. A wish from before it is only a clue. */
  intentSince: number;
  /** Words to search for that the shopper did not say. */
  seeds: string[];
}

const RESETS: readonly SupersededReason[] = ['overridden', 'switched'];

/** What a search box would see: the message in hand. */
export function latestRequest({ constraints, turn }: DialogueState): Request {
  return { wishes: constraints.filter((wish) => wish.turn === turn), since: turn, intentSince: 0, seeds: [] };
}

/** Every wish in the log, whether or not it still stands. */
export function everyWish({ constraints, superseded }: DialogueState): Constraint[] {
  return [...constraints, ...superseded].sort((a, b) => a.id - b.id);
}

/** Wishes that ended one at a time: each was replaced or taken back. */
export function amendedWishes({ superseded }: DialogueState): Constraint[] {
  return superseded.filter(({ reason }) => !RESETS.includes(reason));
}

/** Wishes that ended with a whole intent: an override, or a change of product. */
export function resetWishes({ superseded }: DialogueState) {
  return superseded.filter(({ reason }) => RESETS.includes(reason));
}

/** The turn on which the current generation of intent began, or 0 in the first. */
export function generationStart(state: DialogueState): number {
  if (!state.generation) return 0;
  const corrected = state.exchanges.findLast(({ heard }) => heard?.corrected)?.turn;
  const ends = resetWishes(state).map(({ endedTurn }) => endedTurn);
  // A wish that is said again leaves the superseded list, and takes the date of its reset with it.
  return ends.length ? Math.max(...ends) : (corrected ?? state.exchanges[0]?.turn ?? 0);
}

/** The stray words of replies that only passed on a question. */
export function fillerWishes({ exchanges }: DialogueState, wishes: readonly Constraint[]): Constraint[] {
  const passes = exchanges.filter(({ heard }) => heard?.passed).map(({ turn }) => turn);
  return wishes.filter(({ turn, concept, quoted }) => passes.includes(turn) && !concept && !quoted);
}
