import { writeArray } from '../../src/store/format.ts';
import { MAX_QUOTE_TOKENS, quoteKey, type QuoteKey } from '../../src/store/quote-hash.ts';
import { CARD_SLOTS, NO_ENTRY, WORDLESS_ENTRY } from '../../src/store/quotes.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { CARD_RULES } from '../../src/build-plugins.ts';
import { tokenize } from '../../src/analysis/normalize.ts';
import type { Product } from '../../src/analysis/product.ts';
import type { Quote } from '../../src/analysis/vocabulary.ts';

/** A shorter sentence could as well be a shopper's own words. */
const MIN_PROSE_TOKENS = 7;
const MAX_QUOTE_LENGTH = 1000;

class KeyCollector {
  private readonly keys: QuoteKey[] = [];
  private readonly draftIds = new Map<string, number>();

  /** Gives a draft id, which `write` turns into the stored one. */
  add(text: string, minTokens = 1): number {
    const known = this.draftIds.get(text);
    if (known !== undefined) return known;
    const tokens = text.length <= MAX_QUOTE_LENGTH ? tokenize(text) : [];
    if (tokens.length < minTokens || tokens.length > MAX_QUOTE_TOKENS) return WORDLESS_ENTRY;
    this.draftIds.set(text, this.keys.length);
    return this.keys.push(quoteKey(text, tokens)) - 1;
  }

  write(database: Database, name: Quote['of'] | 'priceEntry', drafts: Int32Array): Int32Array {
    const { keys } = this;
    const order = Uint32Array.from(keys.keys()).sort(
      (a, b) => keys[a].words - keys[b].words || keys[a].check - keys[b].check,
    );
    const stored: QuoteKey[] = [];
    const ids = new Int32Array(keys.length);
    for (const draft of order) {
      const last = stored.at(-1);
      if (last?.words !== keys[draft].words || last.check !== keys[draft].check) stored.push(keys[draft]);
      ids[draft] = stored.length - 1;
    }
    writeArray(
      database,
      `${name}Words`,
      Uint32Array.from(stored, (key) => key.words),
    );
    writeArray(
      database,
      `${name}Checks`,
      Uint32Array.from(stored, (key) => key.check),
    );
    return drafts.map((draft) => (draft < 0 ? draft : ids[draft]));
  }
}

/** A listing without bullets is quoted by the sentence. */
function proseOf({ features, description }: Product): string[] {
  return features.length ? [] : description.flatMap((text) => text.split(/(?<=[.!?])\s+/));
}

/** Stores the evidence cards and all that can be quoted. Returns each row's coarse category. */
export function writeQuotes(database: Database, products: readonly Product[], step: () => void): Int32Array {
  const entries = new KeyCollector();
  const categories = new KeyCollector();
  // Entries that give the price change with it, so they are kept apart: for each, its slot, its kind and its draft id.
  const [priced, pricedSlots] = [new KeyCollector(), [] as number[][]];
  const cards = new Int32Array(products.length * CARD_SLOTS).fill(NO_ENTRY);
  const kinds = new Uint8Array(cards.length);
  const coarseDrafts = new Int32Array(products.length);
  products.forEach((product, row) => {
    CARD_RULES.entriesOf(product)
      .slice(0, CARD_SLOTS)
      .forEach(({ text, kind, isPriced }, slot) => {
        if (isPriced) return pricedSlots.push([row * CARD_SLOTS + slot, kind, priced.add(text)]);
        cards[row * CARD_SLOTS + slot] = entries.add(text);
        kinds[row * CARD_SLOTS + slot] = kind;
      });
    for (const feature of product.features) entries.add(feature);
    for (const [key, value] of Object.entries(product.details)) if (value) entries.add(`${key}: ${value}`);
    for (const text of proseOf(product)) entries.add(text, MIN_PROSE_TOKENS);
    coarseDrafts[row] = categories.add(CARD_RULES.shelfOf(product.categories));
    step();
  });
  const coarse = categories.write(database, 'category', coarseDrafts);
  writeArray(database, 'cards', entries.write(database, 'entry', cards));
  const pricedIds = priced.write(
    database,
    'priceEntry',
    Int32Array.from(pricedSlots, (each) => each[2]),
  );
  const slots = pricedSlots.flatMap(([slot, kind], at) => [slot, kind, pricedIds[at]]);
  writeArray(database, 'priceSlots', Int32Array.from(slots));
  writeArray(database, 'cardKinds', kinds);
  writeArray(database, 'coarse', coarse);
  return coarse;
}
