import { inShelfOrder } from '../../policy/choices.ts';
import wording from '../../policy/data/questions.json';
import { heaviest, tallyValues, valueCounter } from '../../policy/values.ts';
import { appeal } from '../../ranking/priors.ts';
import { holdersOf } from '../../retrieval/holders.ts';
import { allRows, bestRows } from '../../retrieval/rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Concept } from '../../text/concept.ts';
import { Conversation } from '../conversation.ts';
import type { Engine } from '../engine.ts';
import type { ShopInfo } from '../view.ts';
import { lookOf, productCard } from './cards.ts';
import { exampleRequests } from './examples.ts';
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
  return heaviest(shares, MAX_CATEGORIES).map((value) => ({
    attribute: 'type',
    value,
  }));
}

/** A well-liked product to stand for a kind: one with a photo if there is any, and in a color not yet on show. */
function showpiece(catalog: Catalog, type: Concept, usedColors: Set<string>) {
  const rows = bestRows(holdersOf(catalog, type), appeal(catalog), 24);
  const { soldOut } = catalog.offers();
  const isFresh = (row: number) => {
    const { colors } = lookOf(catalog.facts(row));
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
  const choices = inShelfOrder(mainTypes(catalog).map(count)).filter((choice) => choice.count);
  const works = (message: string) => {
    const { turn } = new Conversation(engine, { profile: {}, topK: 1 }).send({ message });
    return turn.state.category !== null && turn.fitting().length > 0;
  };
  const examples = choices
    .slice(0, MAX_EXAMPLES)
    .flatMap((type, index) => exampleRequests(catalog, type, index).find(works) ?? []);
  const usedColors = new Set<string>();
  return {
    productCount: catalog.size,
    currency: catalog.currency,
    demo: catalog.demo,
    examples: examples.map((text) => text.charAt(0).toUpperCase() + text.slice(1)),
    categories: choices.map((choice) => ({ choice, sample: showpiece(catalog, choice, usedColors) })),
  };
}
