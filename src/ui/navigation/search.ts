import type { Patch } from '../../dialogue/patch.ts';
import type { DialogueState, Wish } from '../../dialogue/state.ts';

/** The part of a conversation's state that a link carries: what is asked for, and nothing of the talk. */
export type Search = Pick<DialogueState, 'category' | 'price' | 'sort' | 'like'> & { wishes: Wish[] };

type Asked = Pick<DialogueState, 'category' | 'constraints' | 'price' | 'sort' | 'like'>;

const NOTHING_ASKED: Asked = {
  category: null,
  constraints: [],
  price: { min: null, max: null, around: null },
  sort: 'relevance',
  like: null,
};

export const NO_SEARCH = searchOf(NOTHING_ASKED);

/** A constraint without its place in the conversation. */
function wishOf({ attribute, value, polarity, strength, concept, said, quoted, group }: Wish): Wish {
  return { attribute, value, polarity, strength, concept, said, quoted, group };
}

export function searchOf({ category, constraints, price, sort, like }: Asked): Search {
  return { category, wishes: constraints.map(wishOf), price, sort, like };
}

function sameWish(one: Wish, other: Wish): boolean {
  const keys = ['attribute', 'value', 'polarity', 'strength', 'group'] as const;
  return keys.every((key) => one[key] === other[key]);
}

/** The patch that turns the state's search into this one. It is empty if they are the same. */
export function patchToward(search: Search, state: Asked = NOTHING_ASKED): Patch {
  const { category, wishes, price, sort, like } = search;
  const patch: Patch = [];
  if (category?.value !== state.category?.value) patch.push({ op: 'setCategory', category });
  for (const held of state.constraints) {
    if (!wishes.some((wish) => sameWish(wish, held))) {
      patch.push({ op: 'remove', id: held.id, reason: 'removed' });
    }
  }
  for (const wish of wishes) {
    if (!state.constraints.some((held) => sameWish(wish, held))) patch.push({ op: 'add', wish });
  }
  if ((['min', 'max', 'around'] as const).some((key) => price[key] !== state.price[key])) {
    patch.push({ op: 'setPrice', price });
  }
  if (sort !== state.sort) patch.push({ op: 'setSort', sort });
  if (like !== state.like) patch.push({ op: 'like', product: like });
  return patch;
}
