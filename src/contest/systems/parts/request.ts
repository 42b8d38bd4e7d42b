import type { Constraint, DialogueState } from '../../../dialogue/state.ts';
import { namesOf, type Noted } from '../system.ts';

/** The part of a conversation that retrieval gets to see. The kind of item and the budget are always part of it. */
export interface Request {
  state: DialogueState;
  wishes: Constraint[];
  /** The first turn that is remembered. */
  since: number;
  /** The first turn of the current intent. A wish from before it is only a clue. */
  intentSince: number;
  /** Words to search for that the shopper did not say. */
  seeds: string[];
  /** The shopper is known to have nothing to add to an open question. */
  isSpent: boolean;
}

/** What a search box would see: the message in hand. */
export function latestRequest(state: DialogueState): Request {
  const wishes = state.constraints.filter(({ turn }) => turn === state.turn);
  return { state, wishes, since: state.turn, intentSince: 0, seeds: [], isSpent: false };
}

/** Every wish in the log, whether or not it still stands. */
export function everyWish({ constraints, superseded }: DialogueState): Constraint[] {
  return [...constraints, ...superseded].sort((a, b) => a.id - b.id);
}

export function accumulate(request: Request): Noted<Request> {
  const wishes = everyWish(request.state);
  return [
    { ...request, wishes, since: 0 },
    { wishes: wishes.length, fromThisTurn: request.wishes.length },
  ];
}

/** Hides some wishes from retrieval. The stored state keeps them. */
export function forget(
  request: Request,
  unwanted: readonly Constraint[],
  notes: Noted<Request>[1] = {},
): Noted<Request> {
  const isUnwanted = ({ id }: Constraint) => unwanted.some((wish) => wish.id === id);
  const dropped = namesOf(request.wishes.filter(isUnwanted).map(({ value }) => value));
  const wishes = request.wishes.filter((wish) => !isUnwanted(wish));
  return [
    { ...request, wishes },
    { ...notes, dropped, kept: wishes.length },
  ];
}

export const dropSuperseded = (request: Request) => forget(request, request.state.superseded);
