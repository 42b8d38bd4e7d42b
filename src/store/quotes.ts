import { lazy } from '../common/lazy.ts';
import { firstAtLeast } from '../common/sorted.ts';
import { tokenize, type Token } from '../analysis/normalize.ts';
import type { Quote } from '../analysis/vocabulary.ts';
import { readArray } from './arrays.ts';
import { extendWords, hashText, MAX_QUOTE_TOKENS, quoteKey, sameWords, type QuoteKey } from './quote-hash.ts';
import type { Database } from './sqlite.ts';

export const CARD_SLOTS = 4;
/** In a card's unused slots. */
export const NO_ENTRY = -1;
/** An entry without a word in it, which nobody can be heard to quote. */
export const WORDLESS_ENTRY = -2;

/** The pieces of listings that some text repeats. */
export interface Quoted {
  /** Every piece with these words. */
  ids: number[];
  /** The one that is spelled just so, or -1. */
  exact: number;
}

/** Each product's evidence card and coarse category, and the way from a quotation to them. */
export interface QuoteIndex {
  /** `CARD_SLOTS` entry ids a row. */
  readonly cards: Int32Array;
  /** For each slot, the place in `ASK_ATTRIBUTES` of the question that brings it out. */
  readonly kinds: Uint8Array;
  /** A category id for each row. */
  readonly coarse: Int32Array;
  lookUp(of: Quote['of'], text: string): Quoted;
  findQuotes(text: string, tokens: readonly Token[]): Quote[];
}

/** Sorted hashes. An id is `firstId` plus a place among them. */
class KeyTable {
  readonly words: Uint32Array;
  private readonly checks: () => Uint32Array;

  constructor(
    database: Database,
    name: string,
    private readonly firstId = 0,
  ) {
    this.words = readArray(database, `${name}Words`, Uint32Array);
    this.checks = lazy(() => readArray(database, `${name}Checks`, Uint32Array));
  }

  mayHave(words: number): boolean {
    return this.words[firstAtLeast(this.words, words)] === words;
  }

  addTo(quoted: Quoted, { words, check }: QuoteKey): Quoted {
    for (let at = firstAtLeast(this.words, words); this.words[at] === words; at++) {
      if (sameWords(this.checks()[at], check)) quoted.ids.push(this.firstId + at);
      if (this.checks()[at] === check) quoted.exact = this.firstId + at;
    }
    return quoted;
  }
}

function readCards(database: Database, firstPricedId: number) {
  const cards = readArray(database, 'cards', Int32Array);
  const kinds = readArray(database, 'cardKinds', Uint8Array);
  const priced = readArray(database, 'priceSlots', Int32Array);
  for (let at = 0; at < priced.length; at += 3)
    [kinds[priced[at]], cards[priced[at]]] = [priced[at + 1], firstPricedId + priced[at + 2]];
  return { cards, kinds, coarse: readArray(database, 'coarse', Int32Array) };
}

export function openQuotes(database: Database): QuoteIndex {
  const lasting = new KeyTable(database, 'entry');
  const tables = {
    entry: [lasting, new KeyTable(database, 'priceEntry', lasting.words.length)],
    category: [new KeyTable(database, 'category')],
  };
  const kinds = ['entry', 'category'] as const;
  const find = (of: Quote['of'], key: QuoteKey) =>
    tables[of].reduce<Quoted>((quoted, table) => table.addTo(quoted, key), { ids: [], exact: -1 });
  // Only a shopper who quotes listings needs the cards.
  const stored = lazy(() => readCards(database, lasting.words.length));
  return {
    get cards() {
      return stored().cards;
    },
    get kinds() {
      return stored().kinds;
    },
    get coarse() {
      return stored().coarse;
    },
    lookUp(of, text) {
      const tokens = tokenize(text);
      return tokens.length ? find(of, quoteKey(text, tokens)) : { ids: [], exact: -1 };
    },
    findQuotes(text, tokens) {
      const hashes = tokens.map((token) => hashText(token.word));
      const quotes: Quote[] = [];
      for (let from = 0; from < tokens.length; from++) {
        const last = Math.min(tokens.length, from + MAX_QUOTE_TOKENS);
        for (let to = from + 1, words = 0; to <= last; to++) {
          words = extendWords(words, hashes[to - 1]);
          for (const of of kinds) {
            if (!tables[of].some((table) => table.mayHave(words))) continue;
            const { ids, exact } = find(of, quoteKey(text, tokens, from, to));
            const quoted = text.slice(tokens[from].start, tokens[to - 1].end);
            if (ids.length) quotes.push({ of, from, to, text: quoted, verbatim: exact >= 0 });
          }
        }
      }
      return quotes.sort((a, b) => a.from - b.from || b.to - a.to);
    },
  };
}
