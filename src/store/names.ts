import { tokenize, type Token } from '../analysis/normalize.ts';
import { codesOf } from '../analysis/product.ts';
import type { Name } from '../analysis/vocabulary.ts';
import { openLookup } from './arrays.ts';
import type { Listings } from './listings.ts';
import type { Offers } from './offers.ts';
import { hashText } from './quote-hash.ts';
import type { Database } from './sqlite.ts';

/** Titles, SKUs, barcodes and model numbers. */
export interface NameIndex {
  find(tokens: readonly Token[]): Name[];
  /** The offers whose whole name this text is. */
  offersNamed(text: string): number[];
}

const MAX_NAME_TOKENS = 120;
/** A product's id serves as a code where it looks like one. */
const ID_LIKE = /^(?=.*\d)[a-z\d]{5,}$/;

const wordsIn = (tokens: readonly Token[]) => tokens.map(({ word }) => word);

/** Spaces and punctuation are left out, so that `PK7-M` is also found as `pk7m`. Null for a text with no word. */
export function nameHash(text: string): number | null {
  const tokens = tokenize(text);
  return tokens.length ? hashText(wordsIn(tokens).join('')) : null;
}

export function openNames(database: Database, listings: Listings, offers: Offers): NameIndex {
  const named = openLookup(database, 'names');

  /** A hash can match by chance, so the listing has the last word. */
  function kindOfName(offer: number, words: readonly string[]): Name['of'] | null {
    const row = offers.rowOf[offer];
    if (row === offer && wordsIn(tokenize(listings.listing(row).title)).join(' ') === words.join(' '))
      return 'title';
    const product = listings.product(row);
    const codes = codesOf(row === offer ? product : product.variants![offer - offers.variantStart[row]]);
    return codes.some((code) => wordsIn(tokenize(code)).join('') === words.join('')) ? 'code' : null;
  }

  function namesAmong(candidates: Uint32Array, tokens: readonly Token[], from: number, to: number): Name[] {
    const found = new Map<Name['of'], number[]>();
    for (const offer of candidates) {
      const of = kindOfName(offer, wordsIn(tokens.slice(from, to)));
      if (of) found.set(of, [...(found.get(of) ?? []), offer]);
    }
    return Array.from(found, ([of, each]) => ({ of, from, to, offers: each }));
  }

  function namesFrom(tokens: readonly Token[], from: number): Name[] {
    const names: Name[] = [];
    let hash: number | undefined;
    for (let to = from + 1; to <= Math.min(tokens.length, from + MAX_NAME_TOKENS); to++) {
      hash = hashText(tokens[to - 1].word, hash);
      const candidates = named(hash);
      if (candidates.length) names.unshift(...namesAmong(candidates, tokens, from, to));
    }
    const { word } = tokens[from];
    if (!ID_LIKE.test(word) || names.some(({ to }) => to === from + 1)) return names;
    const row = Math.max(listings.rowOf(word), listings.rowOf(word.toUpperCase()));
    return row < 0 ? names : [...names, { of: 'code', from, to: from + 1, offers: [row] }];
  }

  return {
    find: (tokens) => tokens.flatMap((_, from) => namesFrom(tokens, from)),
    offersNamed(text) {
      const tokens = tokenize(text);
      const names = tokens.length ? namesFrom(tokens, 0) : [];
      return names.flatMap(({ to, offers: each }) => (to === tokens.length ? each : []));
    },
  };
}
