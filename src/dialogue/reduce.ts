import { addWish, amend, restore, supersede } from './constraints.ts';
import { LIMITS } from './limits.ts';
import type { DialogueEvent } from './patch.ts';
import type { Category, DialogueState, Price } from './state.ts';

/** An undo needs the earlier states, so the log applies it. */
export type ReducibleEvent = Exclude<DialogueEvent, { op: 'undo' }>;

export const NO_PRICE: Price = Object.freeze({ min: null, max: null, around: null });

export function emptyState(): DialogueState {
  return {
    turn: 0,
    generation: 0,
    category: null,
    constraints: [],
    superseded: [],
    wording: [],
    price: NO_PRICE,
    sort: 'relevance',
    noPreference: [],
    rejected: [],
    skipped: [],
    like: null,
    errand: null,
    exchanges: [],
  };
}

export function samePrice(one: Price, other: Price): boolean {
  return (
    one.min === other.min &&
    one.max === other.max &&
    one.around === other.around &&
    one.currency === other.currency
  );
}

/** The shopper has asked for nothing yet, or for nothing that still stands. */
function isBlank(state: DialogueState): boolean {
  const lists = [state.constraints, state.superseded, state.noPreference, state.rejected, state.skipped];
  const unset =
    !state.category &&
    !state.like &&
    !state.errand &&
    state.sort === 'relevance' &&
    samePrice(state.price, NO_PRICE);
  return unset && lists.every((list) => list.length === 0);
}

function setCategory(state: DialogueState, category: Category | null, switched: boolean): DialogueState {
  if (state.category?.value === category?.value && state.category?.concept === category?.concept)
    return state;
  if (!switched) return { ...state, category };
  const exchanges = state.exchanges.slice(-1);
  return { ...state, category, generation: state.generation + 1, noPreference: [], like: null, exchanges };
}

function addProducts(state: DialogueState, list: 'rejected' | 'skipped', products: string[]): DialogueState {
  const all = new Set([...state[list], ...products]);
  return all.size === state[list].length ? state : { ...state, [list]: [...all].slice(-LIMITS.products) };
}

function apply(state: DialogueState, event: ReducibleEvent): DialogueState {
  switch (event.op) {
    case 'turn': {
      if (event.aside) return { ...state, turn: state.turn + 1 };
      const exchange = { turn: state.turn + 1, heard: event.heard, question: null, picks: [], shown: [] };
      return {
        ...state,
        turn: exchange.turn,
        exchanges: [...state.exchanges, exchange].slice(-LIMITS.exchanges),
      };
    }
    case 'answered': {
      const { question, picks, shown } = event;
      const answered = state.exchanges.slice(-1).map((exchange) => ({ ...exchange, question, picks, shown }));
      return { ...state, exchanges: [...state.exchanges.slice(0, -1), ...answered] };
    }
    case 'told':
      return state;
    case 'setErrand':
      return JSON.stringify(state.errand) === JSON.stringify(event.errand)
        ? state
        : { ...state, errand: event.errand };
    case 'setCategory':
      return setCategory(state, event.category, event.switched === true);
    case 'add':
      return addWish(state, event.wish);
    case 'remove':
      return supersede(state, event.id, event.reason);
    case 'restore':
      return restore(state, event.id);
    case 'setStrength':
      return amend(state, event.id, { strength: event.strength });
    case 'setGroup':
      return amend(state, event.id, { group: event.group });
    case 'word': {
      const earlier = state.wording.filter((each) => each !== event.wording);
      return { ...state, wording: [...earlier, event.wording].slice(-LIMITS.wordings) };
    }
    case 'setPrice':
      return samePrice(state.price, event.price) ? state : { ...state, price: event.price };
    case 'setSort':
      return state.sort === event.sort ? state : { ...state, sort: event.sort };
    case 'noPreference':
      if (state.noPreference.includes(event.attribute)) return state;
      return { ...state, noPreference: [...state.noPreference, event.attribute].slice(-LIMITS.constraints) };
    case 'reject':
      return addProducts(state, 'rejected', event.products);
    case 'skip':
      return addProducts(state, 'skipped', event.products);
    case 'unreject': {
      const rejected = state.rejected.filter((product) => !event.products.includes(product));
      return rejected.length === state.rejected.length ? state : { ...state, rejected };
    }
    case 'like':
      return state.like === event.product ? state : { ...state, like: event.product };
    case 'reset':
      if (isBlank(state)) return state;
      return {
        ...emptyState(),
        turn: state.turn,
        generation: state.generation + 1,
        exchanges: state.exchanges.slice(-1),
      };
  }
}

/** What is asked for has changed, so the products passed over under the old request deserve another look. */
function asksAnew(before: DialogueState, after: DialogueState): boolean {
  return (['category', 'constraints', 'price', 'sort', 'like'] as const).some(
    (key) => before[key] !== after[key],
  );
}

/** Never changes `state`, and returns that same object when the event makes no difference. */
export function reduce(state: DialogueState, event: ReducibleEvent): DialogueState {
  const next = apply(state, event);
  return next.skipped.length && asksAnew(state, next) ? { ...next, skipped: [] } : next;
}
