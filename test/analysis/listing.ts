import { BUILD_PACKS } from '../../src/build-plugins.ts';
import { createAnalyser } from '../../catalog/analysis/analyse.ts';
import type { Product } from '../../src/analysis/product.ts';

const analyser = createAnalyser(BUILD_PACKS, []);
export const { variantFacts } = analyser;
export const analyse = (product) => analyser.analyse(product).facts;

export function listing(fields: Partial<Product>): Product {
  const blank = { features: [], description: [], categories: [], details: {}, store: null, price: null };
  return { parent_asin: 'p1', title: '', average_rating: null, rating_number: null, ...blank, ...fields };
}

/** One attribute's facts in order, each as `value reliability`, with `no` before a denial. */
export function factsOf(attribute: string, fields: Partial<Product>): string[] {
  return analyse(listing(fields))
    .filter((fact) => fact.attribute === attribute)
    .map((fact) => `${fact.denied ? 'no ' : ''}${fact.value} ${fact.reliability}`);
}

export function typesOf(fields: Partial<Product>): string[] {
  return factsOf('type', fields).map((fact) => fact.slice(0, -2));
}
