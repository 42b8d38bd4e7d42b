/** A measure or a count that a shop gives for its products. */
export interface QuantityAttribute {
  /** In lower case: `ram`, `screen size`, `width`. */
  name: string;
  /** As a heading: `RAM`. */
  label: string;
  measure: string;
  /** The unit that the shop mostly gives it in. */
  unit: string;
  /** The terms of its label. */
  terms: string[];
  /** The terms that titles put after its values: `ssd` for storage. */
  aliases: string[];
  /**
   * `column` is a column or an option. `labelled` is what texts give with a word that says what it is: "30 in. W".
   * `any` takes in every value of its measure.
   */
  source: 'column' | 'labelled' | 'any';
  /** Products that have a value. */
  count: number;
}

/** The values of one quantity, in its measure's base unit. An offer may have several, or none. */
export interface Readings {
  /** Ascending. */
  offers: Uint32Array;
  values: Float32Array;
}

/** What the build found out about a shop's own attributes. The indexer, the reader, the facets and the answers all go by it. */
export interface AttributeSchema {
  quantities: QuantityAttribute[];
  /** Attributes that are a yes or a no. Each has one value, its own name, which a "no" denies. */
  flags: string[];
  /** The shop's own choices that are worth a question: its options, and those that its titles advertise. */
  telling: string[];
  /** It has no departments, and its products share their specifications: a shop of laptops, or of wines. */
  isOfOneKind: boolean;
  /** The share of its products that are of a kind that a pack knows. */
  packShare: number;
}

export interface ShopAttributes extends AttributeSchema {
  quantity(name: string): QuantityAttribute | undefined;
  readings(name: string): Readings;
}

/** Whether it can be bought, and at what price, as wishes. */
export const OFFER = { attribute: 'offer', onSale: 'on sale', inStock: 'in stock' } as const;
/** The attribute of a wish for a product by its title or code. */
export const NAME = 'name';
export const RATING = 'rating';
/** A word that this share of the titles has, in a shop of one kind of goods, is a name for all of them. */
export const SHOP_NAME_SHARE = 0.12;
