import { termOf, tokenize } from '../../analysis/normalize.ts';
import { WinnowError } from '../../common/errors.ts';
import { LIMITS } from '../../dialogue/limits.ts';
import type { Operation, Patch } from '../../dialogue/patch.ts';
import type { DialogueState, Errand, Item, Price } from '../../dialogue/state.ts';
import { sameSubject } from '../../dialogue/constraints.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { ErrandStep } from '../view.ts';
import { chosenFor, spentOn } from './list.ts';

/** The label of an item whose kind is not yet known. */
const UNNAMED = 'something else';

/** The most that one of an item may cost, for the list to stay within its total. */
function capOn(errand: Errand, at: number, catalog: Catalog): number | null {
  if (errand.total === null) return null;
  return Math.max(
    0,
    Math.floor((100 * (errand.total - spentOn(errand, catalog, at))) / errand.items[at].count + 1e-6) / 100,
  );
}

export function budgetFor(errand: Errand, catalog: Catalog): Price {
  const { price } = errand.items[errand.at];
  const cap = capOn(errand, errand.at, catalog);
  if (cap === null || (price.max !== null && price.max <= cap)) return price;
  return { ...price, min: price.min !== null && price.min <= cap ? price.min : null, max: cap };
}

/** A search as an item of a list. */
export function itemOf({ category, constraints, wording, price }: DialogueState, count = 1): Item {
  const wishes = constraints.map(({ id, turn, ...wish }) => wish);
  // The shop's shelf is "kettles", where the shopper said "kettle".
  const said = wording.flatMap((each) => tokenize(each));
  const label = (category?.said ?? category?.value)?.replace(
    /\S+$/,
    (noun) => said.findLast(({ term }) => term === termOf(noun))?.word ?? noun,
  );
  return { label: label ?? UNNAMED, count, category, wishes, wording: wording.slice(-1), price };
}

/** The list with its present item brought up to date. A search with no list is a list of one. */
export function errandOf(state: DialogueState, catalog: Catalog): Errand {
  const { errand, price } = state;
  if (!errand) return { items: [itemOf(state)], at: 0, total: null };
  const held = errand.items[errand.at];
  // The cap that the total puts on it is not its own budget.
  const own = price.max === budgetFor(errand, catalog).max ? { ...price, max: held.price.max } : price;
  const label = state.category?.value === held.category?.value ? { label: held.label } : {};
  return {
    ...errand,
    items: errand.items.with(errand.at, { ...held, ...itemOf(state, held.count), ...label, price: own }),
  };
}

/** Makes the list's present item the search in hand. Exclusions hold for every item. */
export function open(errand: Errand, state: DialogueState, catalog: Catalog): Patch {
  const { category, wishes, wording } = errand.items[errand.at];
  const ended = state.constraints.filter(
    (held) =>
      (held.polarity === 'want' || held.attribute === 'type') &&
      !wishes.some((wish) => sameSubject(wish, held) && wish.polarity === held.polarity),
  );
  const isRuledOut = (wish: Item['wishes'][number]) =>
    state.constraints.some((held) => held.allergy && sameSubject(held, wish));
  return [
    { op: 'setErrand', errand },
    { op: 'setCategory', category, ...(state.category && { switched: true as const }) },
    ...ended.map(({ id }): Operation => ({ op: 'remove', id, reason: 'switched' })),
    ...wishes.filter((wish) => !isRuledOut(wish)).map((wish): Operation => ({ op: 'add', wish })),
    ...wording.map((each): Operation => ({ op: 'word', wording: each })),
    { op: 'like', product: null },
    { op: 'setPrice', price: budgetFor(errand, catalog) },
  ];
}

/** The next item with nothing chosen, going round the list. */
export function nextOpen({ items, at }: Errand, catalog: Catalog): number | undefined {
  return items
    .map((_, step) => (at + 1 + step) % items.length)
    .find((place) => !chosenFor(items[place], catalog));
}

export function withItem(errand: Errand, item: Item): Errand {
  if (errand.items.length >= LIMITS.items)
    throw new WinnowError(`A list holds at most ${LIMITS.items} items.`);
  return { ...errand, items: [...errand.items, item], at: errand.items.length };
}

/** The patch for one step through the list. */
export function stepPatch(step: ErrandStep, state: DialogueState, catalog: Catalog): Patch {
  const errand = errandOf(state, catalog);
  const place = step.item ?? errand.at;
  if (!state.errand || !errand.items[place])
    throw new WinnowError('That item is no longer on the list, so nothing was changed.');
  const go = (next: Errand, at = next.at): Patch =>
    next.items[at] === next.items[errand.at] && next.items.length === errand.items.length
      ? [
          { op: 'setErrand', errand: next },
          { op: 'setPrice', price: budgetFor(next, catalog) },
        ]
      : open({ ...next, at }, state, catalog);
  switch (step.does) {
    case 'open':
      return go(errand, place);
    case 'total':
      return go({ ...errand, total: step.total });
    case 'take': {
      const next = {
        ...errand,
        items: errand.items.with(place, { ...errand.items[place], product: step.product }),
      };
      return go(next, step.item === undefined ? nextOpen(next, catalog) : undefined);
    }
    case 'drop': {
      const items = errand.items.toSpliced(place, 1);
      if (!items.length)
        return [
          { op: 'setErrand', errand: null },
          { op: 'setPrice', price: errand.items[0].price },
        ];
      const rest = { ...errand, items, at: Math.max(0, errand.at - Number(place <= errand.at)) };
      return go(rest, place === errand.at ? nextOpen(rest, catalog) : undefined);
    }
  }
}
