import { buildCatalog } from '../../catalog/build/build.ts';
import { loadCatalog } from '../../catalog/load.ts';
import { createShop } from '../../src/compose.ts';
import { loadSqlite } from '../../src/store/sqlite.ts';

export const sqlite = await loadSqlite();

export function product(id, title, fields = {}) {
  return {
    parent_asin: id,
    title,
    features: [],
    description: [],
    categories: [],
    details: {},
    price: null,
    average_rating: null,
    rating_number: null,
    store: null,
    ...fields,
  };
}

export function catalogOf(products, { now, ...options } = {}) {
  return loadCatalog(sqlite, buildCatalog(sqlite, products, options), now);
}

/** Sends messages and other inputs to a new conversation, and gives its last answer. */
export function converse(catalog, inputs, profile) {
  const shop = createShop(catalog);
  shop.open('test', [], profile);
  const results = inputs.map((input) =>
    shop.send('test', typeof input === 'string' ? { message: input } : input),
  );
  const { message, view } = results.at(-1);
  return { shop, results, message, view, ids: view.cards.map(({ id }) => id) };
}
