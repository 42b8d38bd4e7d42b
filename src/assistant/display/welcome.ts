import { inShelfOrder } from '../../policy/choices.ts';
import wording from '../../policy/data/questions.json';
import { heaviest, tallyValues, valueCounter } from '../../policy/values.ts';
import { appeal } from '../../ranking/priors.ts';
import { holdersOf } from '../../retrieval/holders.ts';
import { allRows, bestRows, type Rows } from '../../retrieval/rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Concept } from '../../analysis/concept.ts';
import { capitalize } from '../../common/format.ts';
import { Conversation } from '../conversation.ts';
import type { Engine } from '../engine.ts';
import type { ShopInfo } from '../view.ts';
import { lookOf, productCard } from './cards.ts';
import { examplesFor } from './examples.ts';
import { sampleOf } from './facets.ts';

const MAX_CATEGORIES = 12;
const MAX_EXAMPLES = 4;
const CATALOG_SAMPLE = 1500;
/** A kind of item with more than this share of the shop is shown as its own kinds. */
const DOMINANT_SHARE = 0.6;

function mainTypes(catalog: Catalog): Concept[] {
  const sample = sampleOf(allRows(catalog), CATALOG_SAMPLE);
  const typesBelow = (wanted: Concept[]) =>
    tallyValues(catalog, sample, wanted).get('type') ?? new Map<string, number>();
  const widest = typesBelow([]);
  const [dominant] = [...widest].find(([, share]) => share > DOMINANT_SHARE) ?? [];
  const kinds = dominant === undefined ? [] : [...typesBelow([{ attribute: 'type', value: dominant }])];
  const narrower = new Map([...[...widest].filter(([value]) => value !== dominant), ...kinds]);
  const shares = narrower.size > widest.size ? narrower : widest;
  if (shares.size > MAX_CATEGORIES) for (const type of wording.discreetTypes) shares.delete(type);
  const types = heaviest(shares, shares.size).map((value) => ({ attribute: 'type', value }));
  return distinctShelves(catalog, types);
}

const isMainly = (catalog: Catalog, row: number, { value }: Concept) =>
  lookOf(catalog.facts(row), catalog.lexicon).types.includes(value);

/** Every level of a shop's category path is a type. Of those with the same products, the one that names them best stays. */
function distinctShelves(catalog: Catalog, types: readonly Concept[]): Concept[] {
  const shelves: { type: Concept; rows: Rows }[] = [];
  for (const type of types) {
    if (shelves.length === MAX_CATEGORIES) break;
    const rows = holdersOf(catalog, type);
    if (!rows.length) continue;
    const twin = shelves.find(
      (shelf) => shelf.rows.length === rows.length && shelf.rows.every((row, at) => row === rows[at]),
    );
    if (!twin) shelves.push({ type, rows });
    else if (!isMainly(catalog, rows[0], twin.type)) twin.type = type;
  }
  return shelves.map(({ type }) => type);
}

/** A well-liked product to stand for a kind: one with a photo if there is any, and in a color not yet on show. */
function showpiece(catalog: Catalog, type: Concept, usedColors: Set<string>) {
  const liked = bestRows(holdersOf(catalog, type), appeal(catalog), 24);
  // A skirt that is also filed under tops is no picture of a top.
  const typical = liked.filter((row) => isMainly(catalog, row, type));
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
  const count = valueCounter(catalog, allRows(catalog));
  const choices = inShelfOrder(mainTypes(catalog).map(count), catalog.lexicon);
  const works = (message: string) => {
    const { turn } = new Conversation(engine, { profile: {}, topK: 1 }).send({ message });
    return turn.state.category !== null && turn.fitting().length > 0;
  };
  const examples = examplesFor(catalog, choices.slice(0, MAX_EXAMPLES), works);
  const usedColors = new Set<string>();
  return {
    productCount: catalog.size,
    currency: catalog.currency,
    demo: catalog.demo,
    wording: catalog.lexicon.wording,
    examples: examples.map(capitalize),
    categories: choices.map((choice) => ({ choice, sample: showpiece(catalog, choice, usedColors) })),
  };
}
