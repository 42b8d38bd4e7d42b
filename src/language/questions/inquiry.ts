import type { OwnAnswer } from '../../analysis/owner.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import type { DialogueState, Price, Sort, Wish } from '../../dialogue/state.ts';

/** What a question can point at. Products are known by their id. */
export interface Scene {
  state: DialogueState;
  vocabulary: Vocabulary;
  /** The head of the list that the shopper sees. */
  shown: readonly string[];
  /** The products last asked about or opened, if the list has not changed since. */
  focus: readonly string[];
  /** The last message's question, if it was one. */
  asked: Inquiry | null;
  matchCount(): number;
  answers: readonly OwnAnswer[];
  titleOf(product: string): string;
  productOf(offer: number): string;
  hasVariants(product: string): boolean;
  /** The one product in the shop whose title has these terms, if there is just one. */
  onlyTitled(terms: readonly string[]): string | undefined;
  /** Of some products, the one that comes first in an order. */
  firstBy(sort: Sort, products: readonly string[] | null): string | undefined;
}

/** Something that may or may not be true of a product. */
export interface Claim {
  wishes: Wish[];
  price: Price | null;
  /** One of the wishes will do. */
  isEither: boolean;
  /** It is about what the product has in it, so a full list of contents can deny it. */
  isOfContents: boolean;
}

/** What a question is about, when it asks for a value. */
export interface Subject {
  /** `price`, `rating`, `brand`, `contents`, `size`, `type`, or an attribute of this catalog. */
  aspect: string | null;
  /** The words that say it, less those of the question's frame. */
  words: string[];
}

export interface Policy {
  /** `returns`, `delivery`. Null for a matter that only the owner names. */
  topic: string | null;
  answer: OwnAnswer | null;
}

/** A question. Where `products` is null, it is about the results as a whole. */
export type Inquiry =
  /** With `isChoice`, it asks which of some qualities holds: "is it wool or cotton?". */
  (
    | {
        asks: 'whether';
        products: string[] | null;
        isAny: boolean;
        isChoice: boolean;
        claim: Claim;
        subject: Subject;
      }
    | { asks: 'value'; products: string[]; subject: Subject }
    /** With `isClaim`, it asks whether the first product comes before the second. */
    | { asks: 'order'; products: string[] | null; sort: Sort; isClaim: boolean }
    | { asks: 'which' | 'pick'; products: string[] | null; claim: Claim; subject: Subject }
    | { asks: 'difference'; products: string[] }
    | { asks: 'range'; aspect: string }
    | { asks: 'goods' | 'count' | 'errand' | 'policy' }
    /** It points at a product that is not there. */
    | { asks: 'missing' }
  ) & { policy?: Policy };
