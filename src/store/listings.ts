import { inflateSync, strFromU8 } from 'fflate';
import type { Product } from '../analysis/product.ts';
import { readArray, readMeta } from './format.ts';
import { joinParts, type DailyPart, type ShownPart } from './product-parts.ts';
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

const CACHED_BLOCKS = 24;
type Text = string | null;

const inflated = <Row>(bytes: Uint8Array) => JSON.parse(strFromU8(inflateSync(bytes))) as Row[];

/** From a file of any version. The first kept each product whole. */
export function readProducts(database: Database): Product[] {
  const all = <Row>(column: string, table: string) =>
    database
      .rows<[Uint8Array]>(`SELECT ${column} FROM ${table} ORDER BY id`)
      .flatMap(([bytes]) => inflated<Row>(bytes));
  const [[version]] = database.rows<[number]>('PRAGMA user_version');
  const [daily, shown] =
    version === 1
      ? [[], []]
      : [
          all<DailyPart>('offers', 'daily_blocks'),
          database.rows<ShownPart>('SELECT id, title, brand FROM listings ORDER BY row'),
        ];
  const position = readArray(database, 'position', Uint32Array);
  const products = new Array<Product>(position.length);
  all<Product>('products', 'blocks').forEach(
    (lasting, row) =>
      (products[position[row]] = version === 1 ? lasting : joinParts(lasting, shown[row], daily[row])),
  );
  return products;
}

/** Reads one row of a table of blocks. */
function blockReader<Row>(database: Database, column: string, table: string): (row: number) => Row {
  const size = readMeta<number>(database, table)!;
  const blocks = new BoundedCache<number, Row[]>(CACHED_BLOCKS);
  const read = (id: number) =>
    inflated<Row>(database.rows<[Uint8Array]>(`SELECT ${column} FROM ${table} WHERE id = ?`, [id])[0][0]);
  return (row) => blocks.get(Math.floor(row / size), () => read(Math.floor(row / size)))[row % size];
}

export function openListings(database: Database): Listings {
  const lastingPart = blockReader<Product>(database, 'products', 'blocks');
  const dailyPart = blockReader<DailyPart>(database, 'offers', 'daily_blocks');
  const shownPart = (row: number) =>
    database.rows<ShownPart>('SELECT id, title, brand FROM listings WHERE row = ?', [row])[0];
  return {
    idOf: (row) => database.rows<[string]>('SELECT id FROM listings WHERE row = ?', [row])[0][0],
    rowOf: (id) => database.rows<[number]>('SELECT row FROM listings WHERE id = ?', [id])[0]?.[0] ?? -1,
    listing(row) {
      const [[id, title, brand, currency, image, url]] = database.rows<
        [string, string, Text, Text, Text, Text]
      >('SELECT id, title, brand, currency, image, url FROM listings WHERE row = ?', [row]);
      return { id, title, brand, currency, image, url };
    },
    product: (row) => joinParts(lastingPart(row), shownPart(row), dailyPart(row)),
    products: () => readProducts(database),
  };
}
