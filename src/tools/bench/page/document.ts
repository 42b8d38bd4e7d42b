import starter from '../../../evaluation/data/starter.json';
import type { Product } from '../../../analysis/product.ts';

/** Every library gets the starter's fields, field weights and stop words. */
export const WEIGHTS = starter.weights;
export const STOP_WORDS = starter.stopWords;
export type Field = keyof typeof WEIGHTS;
export const FIELDS = (Object.keys(WEIGHTS) as Field[]).sort((a, b) => WEIGHTS[b] - WEIGHTS[a]);

/** A product as the libraries index and store it: flat text to search, and what a card needs besides. */
export function documentOf(product: Product) {
  return {
    id: product.parent_asin,
    title: product.title,
    categories: product.categories.join(' '),
    features: product.features.join(' '),
    details: Object.entries(product.details).flat().join(' '),
    store: product.store ?? '',
    description: product.description.join(' '),
    price: product.price,
    rating: product.average_rating,
    ratingCount: product.rating_number,
    image: product.image ?? null,
    url: product.url ?? null,
  };
}

export type ProductDocument = ReturnType<typeof documentOf>;
