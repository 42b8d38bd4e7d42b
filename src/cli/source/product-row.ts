import {
  bestOffer,
  isSoldOut,
  type Offer,
  offerPrice,
  type Product,
  type Sale,
} from '../../analysis/product.ts';

/** `price` is what a shopper pays now. The regular price is beside it while a sale runs, and a dated sale always is. */
function prices(
  offer: Offer,
  now: number,
): { price: number | null; regular_price?: number | null; sale?: Sale } {
  const price = offerPrice(offer, now);
  return {
    price,
    regular_price: price === offer.price ? undefined : offer.price,
    sale: offer.sale?.from || offer.sale?.until ? offer.sale : undefined,
  };
}

function stockOf(product: Product): boolean | undefined {
  if (isSoldOut(product)) return false;
  return [product, ...(product.variants ?? [])].some((offer) => offer.inStock) || undefined;
}

/** A line of `winnow products`: the contest's fields, then the rest where they are known. */
export function productRow(product: Product, currency: string | undefined, now: number): object {
  const { parent_asin, title, features, description, categories, details, store, image, url } = product;
  const { price, regular_price, sale } = prices(bestOffer(product, now), now);
  return {
    parent_asin,
    title,
    features,
    description,
    price,
    categories,
    details,
    average_rating: product.average_rating,
    rating_number: product.rating_number,
    store,
    currency: product.currency ?? currency,
    regular_price,
    sale,
    in_stock: stockOf(product),
    sku: product.sku,
    barcode: product.barcode,
    image,
    url,
    cart: product.cart,
    variants: product.variants?.map((variant) => ({
      options: variant.options,
      ...prices(variant, now),
      in_stock: variant.inStock,
      sku: variant.sku,
      barcode: variant.barcode,
      url: variant.url,
      cart: variant.cart,
      image: variant.image,
    })),
  };
}
