import { firstAtLeast } from '../common/sorted.ts';
import { tokenize, type Token } from '../analysis/normalize.ts';
import type { Quote } from '../analysis/vocabulary.ts';
import { readArray } from './format.ts';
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

class KeyTable {
  private readonly words: Uint32Array;
  private readonly checks: Uint32Array;

  constructor(database: Database, name: Quote['of']) {
    this.words = readArray(database, `${name}Words`, Uint32Array);
    this.checks = readArray(database, `${name}Checks`, Uint32Array);
  }

  mayHave(words: number): boolean {
    return this.words[firstAtLeast(this.words, words)] === words;
  }

  find({ words, check }: QuoteKey): Quoted {
    const quoted: Quoted = { ids: [], exact: -1 };
    for (let id = firstAtLeast(this.words, words); this.words[id] === words; id++) {
      if (sameWords(this.checks[id], check)) quoted.ids.push(id);
      if (this.checks[id] === check) quoted.exact = id;
    }
    return quoted;
  }
}

export function openQuotes(database: Database): QuoteIndex {
  const tables = { entry: new KeyTable(database, 'entry'), category: new KeyTable(database, 'category') };
  const kinds = ['entry', 'category'] as const;
  return {
    cards: readArray(database, 'cards', Int32Array),
    kinds: readArray(database, 'cardKinds', Uint8Array),
    coarse: readArray(database, 'coarse', Int32Array),
    lookUp(of, text) {
      const tokens = tokenize(text);
      return tokens.length ? tables[of].find(quoteKey(text, tokens)) : { ids: [], exact: -1 };
    },
    findQuotes(text, tokens) {
      const hashes = tokens.map((token) => hashText(token.word));
      const quotes: Quote[] = [];
      for (let from = 0; from < tokens.length; from++) {
        const last = Math.min(tokens.length, from + MAX_QUOTE_TOKENS);
        for (let to = from + 1, words = 0; to <= last; to++) {
          words = extendWords(words, hashes[to - 1]);
          for (const of of kinds) {
            if (!tables[of].mayHave(words)) continue;
            const { ids, exact } = tables[of].find(quoteKey(text, tokens, from, to));
            const quoted = text.slice(tokens[from].start, tokens[to - 1].end);
            if (ids.length) quotes.push({ of, from, to, text: quoted, verbatim: exact >= 0 });
          }
        }
      }
      return quotes.sort((a, b) => a.from - b.from || b.to - a.to);
    },
  };
}
