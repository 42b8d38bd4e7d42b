import type { Offer } from './product.ts';

/**
 * The link that puts one of each offer in the shop's cart. Undefined where no one link can: an offer is sold out or
 * has no cart id, they are of different shops, or there are several and the platform takes one at a time.
 */
export function cartLink(offers: readonly Offer[]): string | undefined {
  const items = offers.flatMap(({ cart, inStock }) => (cart && inStock !== false ? cart : []));
  if (items.length === 0 || items.length < offers.length) return undefined;
  const [{ platform, shop }] = items;
  if (!/^https?:\/\//i.test(shop) || items.some((item) => item.shop !== shop)) return undefined;
  const ids = items.map(({ id }) => encodeURIComponent(id));
  if (platform === 'woocommerce') return ids.length === 1 ? `${shop}/?add-to-cart=${ids[0]}` : undefined;
  const lines = [...new Set(ids)].map((id) => `${id}:${ids.filter((other) => other === id).length}`);
  // Without `storefront`, Shopify skips the cart and opens the checkout.
  return `${shop}/cart/${lines.join(',')}?storefront=true`;
}
