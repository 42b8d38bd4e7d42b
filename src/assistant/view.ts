import type { Facet } from '../search/facets/facets.ts';
import type { Wording } from '../analysis/traits.ts';
import type { DialogueEvent, Patch } from '../dialogue/patch.ts';
import type { Answer, Choice, Chosen, DialogueState, Polarity, Question } from '../dialogue/state.ts';
import type { Concept } from '../analysis/concept.ts';
import type { Product } from '../analysis/product.ts';

/** A typed message, a tap on a chip or card, or a tap on an answer or facet value. */
export type Input =
  | { message: string }
  | { patch: Patch }
  | { choice: Choice }
  /** Puts a product on the shopping list, for the item in hand. */
  | { take: string }
  | { errand: ErrandStep };

/** A tap on the shopping list. Without `item`, it is about the one in hand. */
export type ErrandStep = { item?: number } & (
  { does: 'open' | 'drop' } | { does: 'take'; product: Chosen } | { does: 'total'; total: number | null }
);

export interface ErrandView {
  items: {
    label: string;
    count: number;
    product: {
      id: string;
      title: string;
      price: number | null;
      soldOut: boolean;
      /** Those in stock. */
      variants: { options: Chosen['options']; isChosen: boolean }[];
    } | null;
  }[];
  at: number;
  total: number | null;
  spent: number;
  /** Below zero when the list is over its total. */
  left: number | null;
  /** The link that puts all that is chosen in the shop's cart, where one can. */
  cart: string | null;
}

/** Products side by side. A value is null where a listing does not give it. */
export interface Comparison {
  cards: ProductCard[];
  rows: { label: string; values: (string | null)[] }[];
  alike: { label: string; value: string }[];
}

/** Only ever a soft hint. The contest's profiles have `preference_tags`; a shopper's own has the other two. */
export interface Profile {
  preference_tags?: string[];
  likes?: Concept[];
  dislikes?: Concept[];
}

export interface Reason {
  /** As on the chip: `navy`, `no leather`, `under $80`. */
  label: string;
  /** `near` is close but not it; `relaxed` is a wish that the product goes against. */
  verdict: 'match' | 'near' | 'unknown' | 'relaxed';
}

/** What a drawing of the product needs. Each is a lexicon value. */
export interface Look {
  /** Most specific first: `['ankle boots', 'boots', 'shoes']`. */
  types: string[];
  /** The main colour, then its families: `['navy', 'blue']`. */
  colors: string[];
  pattern: string | null;
  /** Its cut, cloth and features: `['long sleeve', 'v-neck', 'denim']`. */
  traits?: string[];
}

export interface ProductCard {
  id: string;
  title: string;
  brand: string | null;
  price: number | null;
  /** The regular price, while a sale runs. */
  regularPrice: number | null;
  currency: string;
  rating: number | null;
  ratingCount: number;
  soldOut: boolean;
  image: string | null;
  url: string | null;
  look: Look;
  /** It is one of the view's `fitCount`. */
  fits: boolean;
  /** The shop has put it first for this search. */
  pinned: boolean;
  reasons: Reason[];
}

/** One value of a variant's option, as the shop writes both: `Size`, `M`. */
export interface OptionValue {
  name: string;
  value: string;
}

export interface ProductDetail {
  card: ProductCard;
  product: Product;
  /** The words of this listing, as it spells them, that match a wish. */
  marks: string[];
  /** The values of its options that the wishes single out. */
  wished: OptionValue[];
  /** For the card's reasons, the values of its options that each is about: Navy and Sky for `not blue`. */
  optionReasons: { label: string; polarity: Polarity; values: OptionValue[] }[];
}

export type { Facet };

export interface Relaxed {
  kind: 'category' | 'budget' | 'wish';
  /** As in the reply: `red or blue`. */
  label: string;
  /** Those of a wish and its alternatives. */
  constraintIds: number[];
  /** Some of the results meet it all the same. */
  isTicked?: true;
}

export interface View {
  state: DialogueState;
  /** The kind of item as a shelf is labelled: `dresses`. */
  shelf: string | null;
  canUndo: boolean;
  question: Question | null;
  /** Null unless the last message was a question. It has the cards of the products that it tells of. */
  answer: (Answer & { cards: ProductCard[] }) | null;
  errand: ErrandView | null;
  /** The first page of the grid. Its first `pickCount` cards are the top picks. */
  cards: ProductCard[];
  pickCount: number;
  /** Products in the whole grid. */
  total: number;
  /** Those that match every wish. The rest are silent on one, or near misses, and their reasons say so. */
  fitCount: number;
  /** The musts that some results go against. With no fit, they were set aside. */
  relaxed: Relaxed[];
  facets: Facet[];
  priceRange: { min: number; max: number } | null;
}

export interface TurnResult {
  /** The whole reply, its question included. */
  message: string;
  /** What this turn added to the log. Store these to reopen the conversation. */
  events: DialogueEvent[];
  view: View;
}

export interface ShopInfo {
  productCount: number;
  currency: string;
  demo: boolean;
  /** In the owner's own words. */
  greeting: string | null;
  /** For `labelOf`. */
  wording: Wording;
  /** Requests that find something in this catalog. */
  examples: string[];
  /** Send `choice` to browse one. */
  categories: { choice: Choice; sample: ProductCard }[];
}
