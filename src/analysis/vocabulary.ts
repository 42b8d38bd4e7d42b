import type { Lexicon } from './lexicon/lexicon.ts';
import type { Concept } from './concept.ts';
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

/** What the reader may know of the open catalog. */
export interface Vocabulary {
  readonly productCount: number;
  /** All that the reader knows of goods. It may differ from one message to the next. */
  readonly lexicon: Lexicon;
  /** The shop owner's synonyms: a phrase that shoppers use, and what it stands for. */
  readonly synonyms: Readonly<Record<string, string>>;
  /** Products whose text holds the term. */
  frequency(term: string): number;
  /** The usual spelling of each catalog word of this length with its product count, for typo repair. */
  wordsOfLength(length: number): readonly (readonly [word: string, count: number])[];
  /** Values of any attribute (brands, types, details, options) that are spelled with just these terms, commonest first. */
  valuesNamed(terms: readonly string[]): readonly CatalogValue[];
  /** The values that products have for an attribute, commonest first. Empty if the catalog has no such attribute. */
  valuesOf(attribute: string): readonly CatalogValue[];
  /** Every quotation in the text, overlapping and nested ones and single words included, by start and then longest. */
  findQuotes(text: string, tokens: readonly Token[]): Quote[];
}
