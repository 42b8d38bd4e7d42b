import type { Product } from './product.ts';

/** A plug-in's account of what a shopper who quotes a listing would say of it. The catalog file stores the outcome. */
export interface CardRules {
  /** What they can disclose, in order, each with a number for the question that brings it out, and whether it gives the price. */
  entriesOf(product: Product): { text: string; kind: number; isPriced: boolean }[];
  /** Their name for a path of categories. */
  shelfOf(categories: readonly string[]): string;
  /** The entries of a row of JSON as it was written, where they differ from those of the product made from it. */
  asWritten(line: string, product: Product): string[] | undefined;
}

export const NO_CARDS: CardRules = {
  entriesOf: () => [],
  shelfOf: (categories) => categories.slice(-2).join(' '),
  asWritten: () => undefined,
};
