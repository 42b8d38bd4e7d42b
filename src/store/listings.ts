import { inflateSync, strFromU8 } from 'fflate';
import type { Product } from '../analysis/product.ts';
import { PRODUCTS_PER_BLOCK, readArray } from './format.ts';
import { BoundedCache } from '../common/lazy.ts';
import type { Database } from './sqlite.ts';

/** What a card shows of a product, kept outside the compressed blocks so that a page of results inflates nothing. */
export interface Listing {
  id: string;
  title: string;
  brand: string | null;
  currency: string | null;
  image: string | null;
  url: string | null;
}

export interface Listings {
  idOf(row: number): string;
  /** -1 if the catalog has no such product. */
  rowOf(id: string): number;
  listing(row: number): Listing;
  /** The product as imported. Treat it as read-only. */
  product(row: number): Product;
  /** Every product, in the order of the export. */
  products(): Product[];
}

const CACHED_BLOCKS = 64;
type Text = string | null;

const parseBlock = (bytes: Uint8Array) => JSON.parse(strFromU8(inflateSync(bytes))) as Product[];

export function readProducts(database: Database): Product[] {
  const position = readArray(database, 'position', Uint32Array);
  const products = new Array<Product>(position.length);
  let row = 0;
  for (const [bytes] of database.rows<[Uint8Array]>('SELECT products FROM blocks ORDER BY id')) {
    for (const product of parseBlock(bytes)) products[position[row++]] = product;
  }
  return products;
}

export function openListings(database: Database): Listings {
  const blocks = new BoundedCache<number, Product[]>(CACHED_BLOCKS);
  const block = (id: number) =>
    blocks.get(id, () =>
      parseBlock(database.rows<[Uint8Array]>('SELECT products FROM blocks WHERE id = ?', [id])[0][0]),
    );
  return {
    idOf: (row) => database.rows<[string]>('SELECT id FROM listings WHERE row = ?', [row])[0][0],
    rowOf: (id) => database.rows<[number]>('SELECT row FROM listings WHERE id = ?', [id])[0]?.[0] ?? -1,
    listing(row) {
      const [[id, title, brand, currency, image, url]] = database.rows<
        [string, string, Text, Text, Text, Text]
      >('SELECT id, title, brand, currency, image, url FROM listings WHERE row = ?', [row]);
      return { id, title, brand, currency, image, url };
    },
    product: (row) => block(Math.floor(row / PRODUCTS_PER_BLOCK))[row % PRODUCTS_PER_BLOCK],
    products: () => readProducts(database),
  };
}
