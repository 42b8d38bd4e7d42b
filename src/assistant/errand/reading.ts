import { terms } from '../../analysis/normalize.ts';
import { WinnowError } from '../../common/errors.ts';
import type { Patch } from '../../dialogue/patch.ts';
import { emptyState, NO_PRICE, reduce } from '../../dialogue/reduce.ts';
import type { Chosen, DialogueState, Errand, Wish } from '../../dialogue/state.ts';
import { itemsIn } from '../../language/errands/items.ts';
import { moveIn } from '../../language/errands/moves.ts';
import type { Scene } from '../../language/questions/inquiry.ts';
import type { Reading } from '../../language/reading.ts';
import type { Catalog } from '../../store/catalog.ts';
import { wishedOptions } from '../display/options.ts';
import { chosenFor } from './list.ts';
import { budgetFor, errandOf, itemOf, nextOpen, open, stepPatch, withItem } from './steps.ts';

/** Reads a text as a message in some state. */
type Reader = (text: string, state: DialogueState) => Reading;

const applied = (patch: Patch, state: DialogueState) =>
  patch.reduce((now, operation) => (operation.op === 'undo' ? now : reduce(now, operation)), state);
const kindOf = ({ category }: Pick<DialogueState, 'category'>) => category && terms(category.value).at(-1);

/** A product, in the variant that the wishes single out. */
export function chosenAs(id: string, wishes: readonly Wish[], catalog: Catalog): Chosen {
  if (catalog.rowOf(id) < 0) throw new WinnowError('That product is no longer in the shop.');
  const { variants = [] } = catalog.product(catalog.rowOf(id));
  const wished = wishedOptions(
    variants,
    wishes.map((wish) => ({ ...wish, id: 0, turn: 0 })),
    catalog.lexicon,
  );
  return { id, options: Object.fromEntries(wished.map(({ name, value }) => [name, value])) };
}

function started(message: string, state: DialogueState, catalog: Catalog, read: Reader): Patch | undefined {
  const { requests = [], total = null } = itemsIn(message, catalog.vocabulary) ?? {};
  const items = requests.map(({ text, count }) =>
    itemOf(applied(read(text, emptyState()).patch, emptyState()), count),
  );
  if (!items.length || items.some(({ category }) => !category)) return undefined;
  // What is already chosen stays on the list.
  const kept = state.errand?.items.filter((item) => chosenFor(item, catalog)) ?? [];
  const errand = items.reduce(withItem, {
    items: kept,
    at: 0,
    total: total ?? (kept.length ? state.errand!.total : null),
  });
  return open({ ...errand, at: kept.length }, state, catalog);
}

/** Keeps the list in step with a message that asks for another kind of item. */
function followed(patch: Patch, state: DialogueState, catalog: Catalog, keeping: Errand | null): Patch {
  if (!keeping && !state.errand) return patch;
  const after = applied(patch, state);
  if (
    patch.some(({ op }) => op === 'undo' || op === 'reset') ||
    !after.category ||
    after.category === state.category
  )
    return patch;
  const errand = keeping ?? errandOf(state, catalog);
  const listed = errand.items.findIndex((item, at) => at !== errand.at && kindOf(item) === kindOf(after));
  if (listed >= 0 && kindOf(after) !== kindOf(state))
    return [
      ...open({ ...errand, at: listed }, state, catalog),
      ...patch.filter(({ op }) => op === 'add' || op === 'word'),
    ];
  const isAnother = after.generation > state.generation && (keeping || errand.items[errand.at].product);
  if (!isAnother)
    return state.errand ? [...patch, { op: 'setErrand', errand: errandOf(after, catalog) }] : patch;
  const next = withItem(errand, {
    ...itemOf(after),
    ...(state.errand && after.price === state.price && { price: NO_PRICE }),
  });
  return [...patch, { op: 'setErrand', errand: next }, { op: 'setPrice', price: budgetFor(next, catalog) }];
}

/** Reads a message with the shopping list in mind. A message that is no business of the list's is read as ever. */
export function readWithErrand(message: string, scene: Scene, catalog: Catalog, read: Reader): Reading {
  const { state } = scene;
  const reading = read(message, state);
  if (reading.heard.quotes.some(({ verbatim, from, to }) => verbatim && to - from > 3)) return reading;
  const instead = (patch: Patch): Reading => ({ ...reading, patch, remarks: [], repairs: [] });
  const isOneName = reading.patch.some(
    (each) => each.op === 'add' && each.wish.attribute === 'name' && /\band\b|&/.test(each.wish.value),
  );
  const start = isOneName ? undefined : started(message, state, catalog, read);
  if (start) return instead(start);
  const move = moveIn(message, scene);
  const step = (each: Parameters<typeof stepPatch>[0]) => instead(stepPatch(each, state, catalog));
  switch (move?.does) {
    case 'take':
      return step({
        does: 'take',
        product: chosenAs(move.product, [...state.constraints, ...move.wishes], catalog),
      });
    case 'next':
      return step({ does: 'open', item: nextOpen(state.errand!, catalog) });
    case 'open':
    case 'drop':
    case 'total':
      return step(move);
    case 'accompany': {
      const before = errandOf(state, catalog);
      const held = before.items[before.at];
      const isListed = before.items.some(({ product }) => product?.id === move.product);
      const kept = isListed
        ? before
        : {
            ...before,
            items: before.items.with(before.at, {
              ...held,
              product: chosenAs(move.product, state.constraints, catalog),
            }),
          };
      const own = read(move.rest, state);
      if (applied(own.patch, state).generation > state.generation)
        return { ...own, patch: followed(own.patch, state, catalog, kept) };
      return instead(
        open(
          withItem(kept, itemOf(applied(read(move.rest, emptyState()).patch, emptyState()))),
          state,
          catalog,
        ),
      );
    }
    default:
      return {
        ...reading,
        patch: followed(reading.patch, state, catalog, move ? errandOf(state, catalog) : null),
      };
  }
}
