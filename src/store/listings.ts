import { inflateSync, strFromU8 } from 'fflate';
import type { Product } from '../analysis/product.ts';
import { openLookup, readArray } from './arrays.ts';
import { readMeta } from './format.ts';
import { joinParts, type DailyPart, type ShownPart } from './product-parts.ts';
import { hashText } from './quote-hash.ts';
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
  listing(row: number): Readonly<Listing>;
  /** The product as imported. Treat it as read-only. */
  product(row: number): Product;
  /** Every product, in the order of the export. */
  products(): Product[];
}

const CACHED_BLOCKS = 12;
const CACHED_LISTINGS = 256;
type Text = string | null;

const inflated = <Row>(bytes: Uint8Array) => JSON.parse(strFromU8(inflateSync(bytes))) as Row[];

/** From a file of any version. The first kept each product whole, and arrays at their full width. */
export function readProducts(database: Database): Product[] {
  const all = <Row>(column: string, table: string) =>
    database
      .rows<[Uint8Array]>(`SELECT ${column} FROM ${table} ORDER BY id`)
      .flatMap(([bytes]) => inflated<Row>(bytes));
  const [[version]] = database.rows<[number]>('PRAGMA user_version');
  const [position, daily, shown] =
    version === 1
      ? [
          new Uint32Array(
            database.rows<[Uint8Array]>("SELECT data FROM arrays WHERE name = 'position'")[0][0].buffer,
          ),
          [],
          [],
        ]
      : [
          readArray(database, 'position', Uint32Array),
          all<DailyPart>('offers', 'daily_blocks'),
          database.rows<ShownPart>('SELECT id, title, brand FROM listings ORDER BY row'),
        ];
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
  const rowsHashed = openLookup(database, 'ids');
  const hasId = (row: number, id: string) =>
    database.rows('SELECT 1 FROM listings WHERE row = ? AND id = ?', [row, id]).length > 0;
  const cached = new BoundedCache<number, Listing>(CACHED_LISTINGS);
  const listing = (row: number) =>
    cached.get(row, () => {
      const [[id, title, brand, currency, image, url]] = database.rows<
        [string, string, Text, Text, Text, Text]
      >('SELECT id, title, brand, currency, image, url FROM listings WHERE row = ?', [row]);
      return { id, title, brand, currency, image, url };
    });
  return {
    idOf: (row) => listing(row).id,
    rowOf: (id) => rowsHashed(hashText(id)).find((row) => hasId(row, id)) ?? -1,
    listing,
    product(row) {
      const { id, title, brand } = listing(row);
      return joinParts(lastingPart(row), [id, title, brand], dailyPart(row));
    },
    products: () => readProducts(database),
  };
}
