import type { Fact } from './concept.ts';
import phrasing from './data/phrasing.json';
import { listOf } from './lexicon/definitions.ts';
import type { Passage } from './passage.ts';
import type { Product } from './product.ts';
import { wordSet } from './word-lists.ts';

/** A product's listing, read with one pack's lexicon. */
export interface Listing {
  product: Product;
  title: Passage;
  /** A name that only sometimes describes the product: "Ruby", "Daisy". */
  styleName: Passage;
  /** The shop's own type for the product, or empty. */
  field: string;
  tags: readonly string[];
  bullets: readonly Passage[];
  prose: readonly Passage[];
}

/** A pack's finding that a product is of its goods. */
export interface Recognition {
  /** The main one first. */
  types: Fact[];
  /** The main type, where the pack has a name for it. */
  type: string | null;
  /** The listing says so plainly, and so tells what kind of shop this is. */
  plain: boolean;
  /** The description was written for another product. */
  strayProse?: boolean;
}

/** A pack's own way to read listings. Without one, the types that a title or a shelf ends in are its goods. */
export interface ListingReader {
  /** `share` is how much of the shop is plainly of these goods, from 0 to 1. */
  recognize(listing: Listing, share: number): Recognition | null;
  splitTitle?(product: Product): { title: string; styleName: string };
  /** The text without the remarks of this trade that name other goods. */
  ownText?(text: string): string;
  /** What follows from the facts found, or from the listing as a whole. */
  infer?(listing: Listing, type: string | null, found: readonly Fact[]): Fact[];
  /** Resolves the conflicts among one attribute's facts that only this trade has. */
  settle?(facts: Fact[]): Fact[];
}

const VAGUE_SHELVES = wordSet(phrasing.vagueShelves);
const MAX_SHELF_LENGTH = 60;

export const shelfName = (text: string) => text.toLowerCase().replace(/\s+/g, ' ').trim();

/** It names no kind of product: "Sale", or only who the goods are for. */
export function isVagueShelf({ text, tokens, mentions, lexicon }: Passage): boolean {
  const recipient = mentions.some(
    ({ attribute, from, to }) =>
      lexicon.traits(attribute).nature === 'recipient' && to - from === tokens.length,
  );
  return recipient || !tokens.length || VAGUE_SHELVES.has(text) || text.length > MAX_SHELF_LENGTH;
}

/** The shop's own names for the goods, given the most specific first. Each is a type, so that "laptops" finds an ultrabook. */
export function shelfTypes(names: readonly string[]): Fact[] {
  return [...new Set(names)].map((value, at) => ({ attribute: 'type', value, reliability: at ? 2 : 3 }));
}

/** Matches from any of the cues, such as "pair it with", to the end of its sentence. A dot inside a number ends nothing. */
export function sentenceRestFrom(cues: string): RegExp {
  const patterns = listOf(cues).map((cue) =>
    cue.replace(/\S+/g, (slot) => `(?:${slot.replaceAll('/', '|')})`),
  );
  return new RegExp(String.raw`\b(?:${patterns.join('|')})\b(?:[^.!?\n]|\.(?=\d))*`, 'gi');
}
