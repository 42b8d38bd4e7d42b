import { cartLink } from '../../analysis/cart.ts';
import { cheapestBy, offerPrice, type Offer, type Product } from '../../analysis/product.ts';
import { safeAddress } from './address.ts';
import { matching, type Selection } from './variants.ts';

/** How to buy a product as it has been picked so far. */
export interface Purchase {
  /** The cheapest that fits the picks, and is in stock if any is. */
  offer: Offer;
  soldOut: boolean;
  /** The shop's page for it. */
  address: string | null;
  /** False if that page will not have the picks made. */
  keepsPicks: boolean;
  /** Only once the picks leave one thing to buy. */
  cartAddress: string | null;
}

export function purchaseOf(product: Product, selection: Selection, now: number): Purchase {
  const { variants = [] } = product;
  const picked = matching(variants, selection);
  const fitting: Offer[] = picked.length ? picked : [product];
  const inStock = picked.filter((variant) => variant.inStock !== false);
  const candidates = inStock.length ? inStock : fitting;
  const offer = cheapestBy(candidates, (each) => offerPrice(each, now)) ?? candidates[0];
  // In a feed, the product's own link is just that of its first variant.
  const hasOwnPage = product.url !== undefined && !variants.some(({ url }) => url === product.url);
  const url = !selection.size && hasOwnPage ? product.url : (offer.url ?? product.url);
  const leadThere = variants.filter((variant) => (variant.url ?? product.url) === url);
  return {
    offer,
    soldOut: fitting.every((each) => each.inStock === false),
    address: safeAddress(url),
    keepsPicks: leadThere.every((variant) => picked.includes(variant)),
    cartAddress: fitting.length === 1 ? safeAddress(cartLink(fitting)) : null,
  };
}
