/**
 * Something that a product can be or have. `attribute` and `value` together identify it.
 *
 * The core has `type` and `brand`. Packs add theirs, and a catalog the names of its own details and options.
 */
export interface Concept {
  attribute: string;
  /** Lower-case American English, fit to show on a chip. Types are named as a shopper would: `boots`, `dress`. */
  value: string;
}

/** What a product's having one concept says about a wish for another. */
export type Relation =
  /** The same, or a kind of it: navy for blue, ankle boots for shoes, unisex for women. */
  | 'match'
  /** Not it, but close, or serving the need: maroon for burgundy, satin for a wedding. */
  | 'near'
  /** Too general to tell: blue for navy, shoes for boots. */
  | 'broader'
  /** It rules the wish out, unless the product matches too: red for blue, faux leather for leather. */
  | 'rival'
  | 'unrelated';

/** How far a listing's word can be trusted: 1 passing prose, 2 a bullet or tag, 3 the title or a structured detail. */
export type Reliability = 1 | 2 | 3;

/** What a listing says of its product. */
export interface Fact extends Concept {
  reliability: Reliability;
  /** The listing denies it: "unlined", "nickel-free", "Hood: No". */
  denied?: true;
}

/** A run of tokens that names a concept. */
export interface Mention extends Concept {
  /** Token indexes, end exclusive. */
  from: number;
  to: number;
  /** A shopper's way to put it ("keeps my feet dry"), so the concept's value reads better on a chip than the words. */
  lay?: true;
  /** The words say that it is absent: "unlined", "wireless". */
  denied?: true;
  /** The words often mean something else ("tie", "short", "work"), so only their context can confirm the concept. */
  ambiguous?: true;
}

export function conceptKey({ attribute, value }: Concept): string {
  return `${attribute}:${value}`;
}
