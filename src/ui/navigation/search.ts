import type { ShopInfo } from '../../assistant/view.ts';
import { labelOf, priceLabel } from '../../dialogue/labels.ts';
import type { Operation, Patch } from '../../dialogue/patch.ts';
import { emptyState } from '../../dialogue/reduce.ts';
import { setterOf } from '../../dialogue/schema.ts';
import type { Constraint, DialogueState, Wish } from '../../dialogue/state.ts';

/**
 * The part of a conversation's state that a link carries: what is asked for, and nothing of the talk. Any other field
 * that the dialogue's schema has a setter for is there too. Those, `wording` and `rejected` are left out while they are empty.
 */
export type Search = Pick<DialogueState, 'category' | 'price' | 'sort' | 'like'> &
  Partial<DialogueState> & { wishes: Wish[] };

const EMPTY = emptyState();

export const SETTABLE = (Object.keys(EMPTY) as (keyof DialogueState)[]).filter(setterOf);

/** Whether two pieces of plain data are equal. A field that is undefined is not there. */
function same(one: unknown, other: unknown): boolean {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  return Object.keys({ ...one, ...other }).every((key) =>
    same(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

/** A constraint without its place in the conversation. */
const wishOf = ({ id, turn, ...wish }: Constraint): Wish => wish;

/** The wordings that still bear on the request. The others were of earlier searches, which a link must not give away. */
function liveWording({ wording, category, constraints }: DialogueState): string[] {
  const stems = (text: string) => text.split(/[^\p{L}\p{N}]+/u).map((word) => word.replace(/e?s$|e$/, ''));
  const wanted = [category ?? [], constraints.filter(({ polarity }) => polarity === 'want')].flat();
  const held = new Set(wanted.flatMap(({ value, said = '' }) => stems(`${value} ${said}`)).filter(Boolean));
  return wording.filter((each) => stems(each).some((stem) => held.has(stem)));
}

export function searchOf(state: DialogueState): Search {
  const { category, constraints, price, sort, like } = state;
  const filled = [...SETTABLE, 'rejected' as const].filter((field) => !same(state[field], EMPTY[field]));
  const rest = Object.fromEntries(filled.map((field) => [field, state[field]]));
  const wording = liveWording(state);
  return {
    ...rest,
    ...(wording.length > 0 && { wording }),
    category,
    wishes: constraints.map(wishOf),
    price,
    sort,
    like,
  };
}

export const NO_SEARCH = searchOf(EMPTY);

/** The patch that turns the state's search into this one. It is empty if they are the same. */
export function patchToward(search: Search, state = EMPTY): Patch {
  const { wishes, like, rejected = [] } = search;
  const patch: Patch = [];
  for (const field of SETTABLE) {
    const value = search[field] ?? EMPTY[field];
    if (!same(value, state[field])) patch.push({ op: setterOf(field), [field]: value } as Operation);
  }
  for (const held of state.constraints) {
    if (!wishes.some((wish) => same(wish, wishOf(held))))
      patch.push({ op: 'remove', id: held.id, reason: 'removed' });
  }
  for (const wish of wishes) {
    if (!state.constraints.some((held) => same(wish, wishOf(held)))) patch.push({ op: 'add', wish });
  }
  if (search.wording && !same(search.wording, liveWording(state).slice(-search.wording.length)))
    patch.push(...search.wording.map((wording) => ({ op: 'word' as const, wording })));
  if (like !== state.like) patch.push({ op: 'like', product: like });
  const hidden = rejected.filter((id) => !state.rejected.includes(id));
  const broughtBack = state.rejected.filter((id) => !rejected.includes(id));
  if (hidden.length) patch.push({ op: 'reject', products: hidden });
  if (broughtBack.length) patch.push({ op: 'unreject', products: broughtBack });
  return patch;
}

/** As its chips read: `boots, red, no leather, under $100`. */
export function describeSearch(
  { category, wishes, price, like, errand }: Search,
  { currency, wording }: ShopInfo,
): string {
  const labels = [
    category?.value,
    ...wishes.map((wish) => labelOf(wish, wording)),
    priceLabel(price, currency),
    like && 'more like one product',
    errand && `a list of ${errand.items.length}`,
  ];
  return labels.filter(Boolean).join(', ') || 'everything';
}
