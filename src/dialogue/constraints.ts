import type { Concept } from '../analysis/concept.ts';
import { LIMITS } from './limits.ts';
import type { Constraint, DialogueState, SupersededReason, Wish } from './state.ts';

/** Each turn has its own range of ids, so that an id given out before an undo or a reset never comes round again. */
const IDS_PER_TURN = 1000;

/** What a wish names: its concept, or else its own words. */
export const conceptOf = ({ attribute, concept, value }: Wish): Concept => ({
  attribute,
  value: concept ?? value,
});

/** The two name the same thing, whether to want it or to avoid it. */
export function sameSubject(one: Wish, other: Wish): boolean {
  return one.attribute === other.attribute && (one.concept ?? one.value) === (other.concept ?? other.value);
}

function nextId({ turn, constraints, superseded }: DialogueState): number {
  return [...constraints, ...superseded].reduce(
    (next, { id }) => Math.max(next, id + 1),
    turn * IDS_PER_TURN,
  );
}

export function supersede(state: DialogueState, id: number, reason: SupersededReason): DialogueState {
  const ended = state.constraints.find((constraint) => constraint.id === id);
  if (!ended) return state;
  const overriddenAlready = state.superseded.some(
    (earlier) => earlier.reason === 'overridden' && earlier.endedTurn === state.turn,
  );
  return {
    ...state,
    generation: state.generation + (reason === 'overridden' && !overriddenAlready ? 1 : 0),
    constraints: state.constraints.filter((constraint) => constraint !== ended),
    superseded: [...state.superseded, { ...ended, reason, endedTurn: state.turn }].slice(-LIMITS.superseded),
  };
}

export function amend(state: DialogueState, id: number, change: Partial<Wish>): DialogueState {
  const held = state.constraints.find((constraint) => constraint.id === id);
  const fields = Object.keys(change) as (keyof Wish)[];
  if (!held || fields.every((field) => held[field] === change[field])) return state;
  return {
    ...state,
    constraints: state.constraints.map((each) => (each === held ? { ...held, ...change } : each)),
  };
}

function activate(state: DialogueState, constraint: Constraint): DialogueState {
  const rival = state.constraints.find((held) => sameSubject(held, constraint));
  let next = rival ? supersede(state, rival.id, 'replaced') : state;
  if (next.constraints.length >= LIMITS.constraints) {
    const oldest =
      next.constraints.find((held) => held.strength === 'prefer') ??
      next.constraints.find((held) => !held.allergy) ??
      next.constraints[0];
    next = supersede(next, oldest.id, 'replaced');
  }
  const reopens = constraint.polarity === 'want' && constraint.attribute !== 'other';
  return {
    ...next,
    constraints: [...next.constraints, constraint],
    superseded: next.superseded.filter(
      (ended) => !sameSubject(ended, constraint) || ended.polarity !== constraint.polarity,
    ),
    noPreference: next.noPreference.filter((attribute) => !reopens || attribute !== constraint.attribute),
  };
}

/** Saying a thing twice holds it once, and saying its opposite replaces it. */
export function addWish(state: DialogueState, wish: Wish): DialogueState {
  const held = state.constraints.find((each) => sameSubject(each, wish) && each.polarity === wish.polarity);
  if (held)
    return amend(state, held.id, { strength: wish.strength, ...(wish.group && { group: wish.group }) });
  return activate(state, { ...wish, id: nextId(state), turn: state.turn });
}

export function restore(state: DialogueState, id: number): DialogueState {
  const ended = state.superseded.find((constraint) => constraint.id === id);
  if (!ended) return state;
  const constraint: Constraint & { reason?: unknown; endedTurn?: unknown } = { ...ended };
  delete constraint.reason;
  delete constraint.endedTurn;
  return activate(state, constraint);
}
