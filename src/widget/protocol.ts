/** What the widget and the shop in its frame agree on. */

/** The frame's address has this parameter, whose value is the origin of the page around it. */
export const EMBED_PARAMETER = 'embed';

interface Asked {
  /** The shopper's message, or the words on what they tapped. */
  query: string;
  typed: boolean;
  /** All that the search now asks for, as its chips read. */
  search: string;
  /** The products that meet all of it. */
  count: number;
}

interface Product {
  id: string;
  title: string;
  price: number | null;
  currency: string;
}

/** The `detail` of each event, by its name after `winnow:`. */
export interface ShopEvents {
  search: Asked;
  'no-match': Asked;
  'open-product': { product: Product };
  buy: { product: Product; options: Record<string, string>; url: string; cart: boolean };
}

export type ToFrame = { type: 'open'; message?: string };

export type FromFrame =
  { type: 'ready' | 'close' } | { type: 'event'; name: keyof ShopEvents; detail: unknown };

export function fire(target: EventTarget, name: keyof ShopEvents, detail: unknown): void {
  target.dispatchEvent(new CustomEvent(`winnow:${name}`, { detail, bubbles: true, composed: true }));
}
