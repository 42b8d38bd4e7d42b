import type { Concept } from '../analysis/concept.ts';
import type { Quote } from '../analysis/vocabulary.ts';

export type Polarity = 'want' | 'avoid';
export type Strength = 'must' | 'prefer';
export type FixedSort = 'relevance' | 'price_low' | 'price_high' | 'rating' | 'popular';
/** Or by a quantity: `least:weight`. */
export type Sort = FixedSort | `${'least' | 'most'}:${string}`;

export interface Price {
  min: number | null;
  max: number | null;
  around: number | null;
  /** ISO 4217, where the shopper named another than the catalog's own. */
  currency?: string;
}

/** The values of a quantity that will do. The two ends are equal for an exact value. */
export interface Range {
  min: number | null;
  max: number | null;
  /** A unit's index term (`kg`, `cu ft`), or the thing that is counted (`drawer`). */
  unit: string;
  /** The ends themselves will not do: "more than 16". */
  open?: true;
}

export interface Category {
  /** The kind of item in plain words: `running shoes`. */
  value: string;
  /** The value of the `type` concept that it names, where the lexicon or the catalog knows one. */
  concept?: string;
  /** The shopper's own words, where they differ from the value: `trainers`. */
  said?: string;
  /** It was tapped, so it is a demand and no guess. */
  tapped?: true;
}

export interface Wish {
  /** A concept's attribute, or `other` for words of no known attribute. */
  attribute: string;
  /** A word, a short phrase or a quotation; lower case, American spelling, as specific as the shopper was. */
  value: string;
  polarity: Polarity;
  strength: Strength;
  /** The value of the concept of this attribute that it names: `burgundy` for `wine red`. Without one it is searched as text. */
  concept?: string;
  /** The shopper's own words, where they differ from the value. Listings may use them too. */
  said?: string;
  /** The value is text quoted from a listing. */
  quoted?: true;
  /** For a quantity, which `attribute` names. */
  range?: Range;
  /** An exclusion for the sake of health: a listing must show that it is met. */
  /** An exclusion for the shopper's health: a listing that is silent on it is no match. */
  allergy?: true;
  /** Wishes with the same group are alternatives: any one of them will do. */
  group?: string;
}

export interface Constraint extends Wish {
  /** Unique within a conversation, and the same on every replay. */
  id: number;
  turn: number;
}

export type SupersededReason = 'replaced' | 'removed' | 'overridden' | 'switched';

export interface Superseded extends Constraint {
  /** `overridden` is a blanket "ignore what I said earlier"; `switched` is a change of product. */
  reason: SupersededReason;
  endedTurn: number;
}

export interface Choice extends Concept {
  /** Products that would still fit. */
  count: number;
  /** What to show, where the value alone would not do: `Under $25`. */
  label?: string;
  /** For a question on the budget. */
  price?: Price;
  /** For a quantity. */
  range?: Range;
  /** The id of a constraint that it makes precise. */
  replaces?: number;
}

export interface Question {
  /** A concept's attribute, `budget`, or `other` for an open question. */
  attribute: string;
  text: string;
  /** In the order shown. */
  choices: Choice[];
}

export type Verdict = 'yes' | 'no' | 'unknown';

/** The answer to a shopper's question. */
export interface Answer {
  /** The one asked about, or those that a comparison picks out. */
  products: string[];
  /** Null unless the question was a yes-or-no one. */
  verdict: Verdict | null;
  text: string;
  /** The products that "it" or "they" will stand for next. */
  about: string[];
  /** Those are to be shown side by side. */
  compared?: true;
  choices?: Choice[];
  link?: { url: string; label: string };
}

/** A product on a shopping list, with such of its options as are settled. */
export interface Chosen {
  id: string;
  options: Record<string, string>;
}

/** One thing to be bought, with its search as it was last left. */
export interface Item {
  label: string;
  count: number;
  category: Category | null;
  wishes: Wish[];
  wording: string[];
  /** Its own budget, apart from the list's total. */
  price: Price;
  product?: Chosen;
}

/** A shopping list. The rest of the state is the search for the item at `at`. */
export interface Errand {
  items: Item[];
  at: number;
  total: number | null;
}

/** How a message was put, apart from what it asked for. The card stage reads it. */
export interface Heard {
  /** Every quotation, nested ones and single words included, except those that are only the sentence's own grammar. */
  quotes: Quote[];
  /** How many of the message's wishes came in the shopper's own words, outside any quotation. */
  ownWords: number;
  /** A requirement was stressed: "must", "essential", "what I need most". */
  stressed: boolean;
  /** It took back or replaced something said earlier. */
  corrected: boolean;
  /** It met the question with no preference (`declined`), or with nothing further to add (`exhausted`). */
  passed: 'declined' | 'exhausted' | null;
}

/** One turn: what the shopper did and how Winnow answered. */
export interface Exchange {
  turn: number;
  /** Null for a tap. */
  heard: Heard | null;
  question: Question | null;
  /** The products committed to, best first. */
  picks: string[];
  /** The head of the grid, which "the second one" and "none of these" refer to. */
  shown: string[];
}

export interface DialogueState {
  /** Turns so far, taps and undos included. */
  turn: number;
  /** Goes up with each fresh start, change of product or blanket override. */
  generation: number;
  category: Category | null;
  constraints: Constraint[];
  superseded: Superseded[];
  /** The latest requests in the shopper's own word order, oldest first. A word counts only while a wish holds it. */
  wording: string[];
  price: Price;
  sort: Sort;
  /** Attributes on which the shopper has no preference, or none further. They are not asked about again. */
  noPreference: string[];
  /** Products turned down: "not this", "none of these". */
  rejected: string[];
  /** Products passed over by "show more": not turned down, but no longer first. */
  skipped: string[];
  /** The product of "more like this". */
  like: string | null;
  errand: Errand | null;
  /** The most recent exchanges about this product, oldest first. The last is the turn in hand, with no question or picks until it is answered. */
  exchanges: Exchange[];
}
