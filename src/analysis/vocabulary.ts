import type { Lexicon } from './lexicon/lexicon.ts';
import type { ShopAttributes } from './attributes.ts';
import type { Concept, Mention } from './concept.ts';
import type { Token } from './normalize.ts';

/** A run of a message's tokens that repeats, word for word, a whole piece of some listing. */
export interface Quote {
  /** `entry` is a bullet, a `key: value` detail or another card entry; `category` is a coarse category's name. */
  of: 'entry' | 'category';
  /** Token indexes, end exclusive. */
  from: number;
  to: number;
  /** The message's own characters for those tokens. */
  text: string;
  /** Some listing has it with the same capitals too, which a person typing their own words seldom gets. */
  verbatim: boolean;
}

export interface CatalogValue extends Concept {
  /** Products that have it. */
  count: number;
}

/** How the listings use a term. */
export interface TermUse {
  /** Products whose text holds it. */
  products: number;
  /** Those whose title does. */
  titles: number;
  /** Those whose title names the product by it: `kettle` in "Steel Kettle", but not in "Kettle Lid". */
  heads: number;
}

/** A run of a message's tokens that is some product's whole title, SKU or barcode. */
export interface Name {
  of: 'title' | 'code';
  from: number;
  to: number;
  /** The products, or the variants, that go by it. */
  offers: number[];
}

/** Words of one length in one string, each after a space, and the number of products that have each. */
export interface Spellings {
  letters: string;
  counts: readonly number[];
}

/** What the reader may know of the open catalog. */
export interface Vocabulary {
  readonly productCount: number;
  /** All that the reader knows of goods. It may differ from one message to the next. */
  readonly lexicon: Lexicon;
  /** The shop owner's synonyms: a phrase that shoppers use, and what it stands for. */
  readonly synonyms: Readonly<Record<string, string>>;
  /** Products whose text holds the term. */
  frequency(term: string): number;
  readonly attributes: ShopAttributes;
  /** The currencies of the prices, the shop's own first. */
  readonly currencies: readonly string[];
  /** The kind of item that a product or a variant is, if anything says so. */
  kindOf(offer: number): { value: string; concept: string } | null;
  /** Whether the lexicon's reading of some words holds in this shop. Left out, all do. */
  admits?(mention: Mention, words: readonly Token[]): boolean;
  areSoldOut(offers: readonly number[]): boolean;
  /** Of the products whose head noun is `kind`, the share whose text holds the term. */
  shareOfKindWith(kind: string, term: string): number;
  useOf(term: string): TermUse;
  /** Products whose title or category has these index terms side by side. */
  titledWith(terms: readonly string[]): number;
  /** Products whose title has all of these index terms, in any order. */
  titledWithAll(terms: readonly string[]): number;
  /** Products whose text holds all of these index terms, anywhere. */
  holdingAll(terms: readonly string[]): number;
  /** By start, and then longest. */
  findNames(tokens: readonly Token[]): Name[];
  /** The usual spelling of each catalog word of this length, for typo repair. */
  wordsOfLength(length: number): Spellings;
  /** Values of any attribute (brands, types, details, options) that are spelled with just these terms, commonest first. */
  valuesNamed(terms: readonly string[]): readonly CatalogValue[];
  /** The values that products have for an attribute, commonest first. Empty if the catalog has no such attribute. */
  valuesOf(attribute: string): readonly CatalogValue[];
  /** Every quotation in the text, overlapping and nested ones and single words included, by start and then longest. */
  findQuotes(text: string, tokens: readonly Token[]): Quote[];
}
