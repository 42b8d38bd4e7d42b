import { writeArray } from '../../src/store/arrays.ts';
import { MAX_QUOTE_TOKENS, quoteKey, type QuoteKey } from '../../src/store/quote-hash.ts';
import { CARD_SLOTS, NO_ENTRY, WORDLESS_ENTRY } from '../../src/store/quotes.ts';
import type { Writer } from '../../src/store/sqlite.ts';
import { CARD_RULES } from '../../src/build-plugins.ts';
import { analysed } from '../analysis/analysed.ts';
import { tokenize } from '../../src/analysis/normalize.ts';
import { remembered } from '../../src/common/remembered.ts';
import type { Product } from '../../src/analysis/product.ts';
import type { Quote } from '../../src/analysis/vocabulary.ts';

/** A shorter sentence could as well be a shopper's own words. */
const MIN_PROSE_TOKENS = 7;
const MAX_QUOTE_LENGTH = 1000;

class KeyCollector {
  private readonly keys: QuoteKey[] = [];
  private readonly draftIds = new Map<string, number>();

  /** Gives a draft id, which `write` turns into the stored one. */
  add(text: string, minTokens = 1, tokensOf = tokenize): number {
    const known = this.draftIds.get(text);
    if (known !== undefined) return known;
    const tokens = text.length <= MAX_QUOTE_LENGTH ? tokensOf(text) : [];
    if (tokens.length < minTokens || tokens.length > MAX_QUOTE_TOKENS) return WORDLESS_ENTRY;
    this.draftIds.set(text, this.keys.length);
    return this.keys.push(quoteKey(text, tokens)) - 1;
  }

  write(database: Writer, name: Quote['of'] | 'priceEntry', drafts: Int32Array): Int32Array {
    const { keys } = this;
    const words = new Uint32Array(keys.map((key) => key.words));
    const checks = new Uint32Array(keys.map((key) => key.check));
    const stored: number[] = [];
    const ids = new Int32Array(keys.length);
    for (const draft of words
      .map((_, at) => at)
      .sort((a, b) => words[a] - words[b] || checks[a] - checks[b])) {
      const last = stored[stored.length - 1];
      if (words[last] !== words[draft] || checks[last] !== checks[draft]) stored.push(draft);
      ids[draft] = stored.length - 1;
    }
    writeArray(database, `${name}Words`, new Uint32Array(stored.map((draft) => words[draft])));
    writeArray(database, `${name}Checks`, new Uint32Array(stored.map((draft) => checks[draft])));
    return drafts.map((draft) => (draft < 0 ? draft : ids[draft]));
  }
}

/** A listing without bullets is quoted by the sentence. */
function proseOf({ features, description }: Product): string[] {
  return features.length ? [] : description.flatMap((text) => text.split(/(?<=[.!?])\s+/));
}

/** Stores each row's coarse category, and returns them. */
export function writeCoarseCategories(database: Writer, products: readonly Product[]): Int32Array {
  const names = new KeyCollector();
  const drafts = new Int32Array(products.map(({ categories }) => names.add(CARD_RULES.shelfOf(categories))));
  const coarse = names.write(database, 'category', drafts);
  writeArray(database, 'coarse', coarse);
  return coarse;
}

/** An entry of a card, with the draft id of its text. */
interface Slot {
  id: number;
  kind: number;
  isPriced: boolean | undefined;
}

/** Collects the evidence cards and all that can be quoted. */
export class QuoteDraft {
  private readonly entries = new KeyCollector();
  /** Entries that give the price change with it, so they are kept apart. */
  private readonly priced = new KeyCollector();
  private readonly details = remembered<number>();
  private readonly cards: Slot[][] = [];

  /** In the order of the export. */
  add(product: Product): void {
    const { entries, priced, details } = this;
    this.cards.push(
      CARD_RULES.entriesOf(product)
        .slice(0, CARD_SLOTS)
        .map(({ text, kind, isPriced }) => ({ id: (isPriced ? priced : entries).add(text), kind, isPriced })),
    );
    for (const feature of product.features) entries.add(feature, 1, (text) => analysed(text).tokens);
    for (const key in product.details) {
      const value = product.details[key];
      if (value) details([key, value], () => entries.add(`${key}: ${value}`));
    }
    for (const text of proseOf(product)) entries.add(text, MIN_PROSE_TOKENS);
  }

  write(database: Writer, position: Uint32Array): void {
    const cards = new Int32Array(position.length * CARD_SLOTS).fill(NO_ENTRY);
    const kinds = new Uint8Array(cards.length);
    // For each, its slot, its kind and its draft id.
    const pricedSlots: number[][] = [];
    position.forEach((at, row) =>
      this.cards[at].forEach(({ id, kind, isPriced }, slot) => {
        if (isPriced) return pricedSlots.push([row * CARD_SLOTS + slot, kind, id]);
        cards[row * CARD_SLOTS + slot] = id;
        kinds[row * CARD_SLOTS + slot] = kind;
      }),
    );
    writeArray(database, 'cards', this.entries.write(database, 'entry', cards));
    const pricedIds = this.priced.write(
      database,
      'priceEntry',
      Int32Array.from(pricedSlots, (each) => each[2]),
    );
    const slots = pricedSlots.flatMap(([slot, kind], at) => [slot, kind, pricedIds[at]]);
    writeArray(database, 'priceSlots', Int32Array.from(slots));
    writeArray(database, 'cardKinds', kinds);
  }
}
