import { capitalize } from '../../common/format.ts';
import { bestRows } from '../../search/rows.ts';
import { appeal } from '../../search/score/priors.ts';
import type { Catalog } from '../../store/catalog.ts';
import { Conversation } from '../conversation.ts';
import type { Engine } from '../engine.ts';
import type { ShopInfo } from '../view.ts';
import { lookOf, productCard } from './cards.ts';
import { examplesFor } from './examples.ts';
import { isMainly, stockedShelves, type Shelf } from './shelves.ts';

const MAX_EXAMPLES = 4;

/** A well-liked product to stand for a shelf: one with a photo if there is any, and in a color not yet on show. */
function showpiece(catalog: Catalog, { tap, rows: all }: Shelf, usedColors: Set<string>) {
  const liked = bestRows(all, appeal(catalog), 24);
  // A skirt that is also filed under tops is no picture of a top.
  const typical = liked.filter((row) => isMainly(catalog, row, tap));
  const rows = typical.length ? typical : liked;
  const { soldOut } = catalog.offers();
  const isFresh = (row: number) => {
    const { colors } = lookOf(catalog.facts(row), catalog.lexicon);
    return colors.length > 0 && !colors.slice(0, 2).some((color) => usedColors.has(color));
  };
  const row =
    rows.find((row) => catalog.listing(row).image && !soldOut[row]) ?? rows.find(isFresh) ?? rows[0];
  const card = productCard(catalog, row);
  for (const color of card.look.colors.slice(0, 2)) usedColors.add(color);
  return card;
}

/** What the opening screen offers. Each example is tried, and kept only if it finds products. */
export function shopInfo(engine: Engine): ShopInfo {
  const { catalog } = engine;
  const shelves = stockedShelves(catalog);
  const works = (message: string) => {
    const { turn } = new Conversation(engine, { profile: {}, topK: 1 }).send({ message });
    return (turn.state.category !== null || turn.state.constraints.length > 0) && turn.matches.length > 0;
  };
  const usedColors = new Set<string>();
  return {
    productCount: catalog.size,
    currency: catalog.currency,
    demo: catalog.demo,
    wording: catalog.lexicon.wording,
    greeting: catalog.owner.greeting ?? null,
    examples:
      catalog.owner.examples ?? examplesFor(catalog, shelves.slice(0, MAX_EXAMPLES), works).map(capitalize),
    categories: shelves.map((shelf) => ({
      choice: { ...shelf.tap, count: shelf.count },
      sample: showpiece(catalog, shelf, usedColors),
    })),
  };
}
