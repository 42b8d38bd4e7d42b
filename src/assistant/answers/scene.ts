import { terms as termsOf } from '../../analysis/normalize.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import type { Scene } from '../../language/questions/inquiry.ts';
import { COLUMN } from '../../store/postings.ts';
import type { Catalog } from '../../store/catalog.ts';
import { rowsOfIds } from '../../search/rows.ts';
import type { Turn } from '../engine.ts';
import { resultsOf } from './answer.ts';
import { ordered } from './several.ts';

const FEW_TITLES = 50;

function titledWith({ text }: Catalog, term: string): number[] {
  const { rows, start, places } = text.postings([term]);
  return Array.from(rows).filter((_, at) => places[start[at]] < COLUMN);
}

/** `turn` is called only for a message that turns out to need it. */
export function sceneOf(
  catalog: Catalog,
  state: DialogueState,
  { focus, asked }: Pick<Scene, 'focus' | 'asked'>,
  turn: () => Turn,
): Scene {
  const exists = (id: string) => catalog.rowOf(id) >= 0;
  const { variantStart, rowOf } = catalog.offers();
  return {
    state,
    vocabulary: catalog.vocabulary,
    shown: (state.exchanges.at(-1)?.shown ?? []).filter(exists),
    focus: focus.filter(exists),
    asked,
    answers: catalog.owner.answers ?? [],
    matchCount: () => turn().matches.length,
    titleOf: (id) => catalog.listing(catalog.rowOf(id)).title,
    productOf: (offer) => catalog.idOf(rowOf[offer]),
    hasVariants: (id) => variantStart[catalog.rowOf(id) + 1] > variantStart[catalog.rowOf(id)],
    onlyTitled(terms) {
      const [rarest] = terms.toSorted(
        (a, b) => catalog.vocabulary.useOf(a).titles - catalog.vocabulary.useOf(b).titles,
      );
      if (catalog.vocabulary.useOf(rarest).titles > FEW_TITLES) return undefined;
      const rows = titledWith(catalog, rarest).filter((row) =>
        terms.every((term) => termsOf(catalog.listing(row).title).includes(term)),
      );
      // "The kettle" is not its lid, nor a filter for it.
      const isItself = (row: number) =>
        termsOf(catalog.listing(row).title.split(/ for /i)[0]).at(-1) === terms.at(-1);
      const meant = rows.length > 1 ? rows.filter(isItself) : rows;
      return meant.length === 1 ? catalog.idOf(meant[0]) : undefined;
    },
    firstBy(sort, products) {
      const [first] = ordered(turn(), sort, products ? rowsOfIds(catalog, products) : resultsOf(turn()));
      return first === undefined ? undefined : catalog.idOf(first);
    },
  };
}
