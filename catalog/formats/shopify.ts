import type { Variant } from '../../src/analysis/product.ts';
import shopifyColumns from './data/shopify-columns.json';
import type { Job } from './job.ts';
import { listIn, textIn } from './table/columns.ts';
import { dictionaryOf, pairPartOf, type Guess } from './table/dictionary.ts';
import { ListingReader, publicValues, UNPUBLISHED, type Named } from './table/listings.ts';
import type { Row, Table } from './table/table.ts';
import { linkInShop, pathSegment } from './values/address.ts';
import { splitPath } from './values/lists.ts';
import { keyOf } from './values/names.ts';
import { readStock, readTruth } from './values/states.ts';
import { foldVariants, variantOf } from './variants.ts';

const dictionary = dictionaryOf(shopifyColumns);
const METAFIELD = /^(.+)\(product\.metafields\.([^.]+)\.([^.]+)\)$/i;
/** Metafields that apps keep for themselves, and those that are named as private. */
const UNSEEN_METAFIELD =
  /discovery|google|facebook|seo|global|internal|private|supplier|admin|price|(?:^|[._])notes?$/i;

/** Both header styles of the CSV, and the JSON of the Admin API and the storefront, as columns. */
export function isShopify({ names }: Table): boolean {
  const keys = names.map(keyOf);
  const own =
    /^(?:variant(?:price|sku|grams)|bodyhtml|option1(?:name|value)|publishedononlinestore|productimageurl|variants(?:option1|available))$/;
  const hasHandle = keys.includes('handle') || keys.includes('urlhandle');
  return (
    keys.includes('title') &&
    (hasHandle
      ? keys.some((key) => own.test(key)) || (keys.includes('publishedat') && keys.includes('variantsprice'))
      : keys.includes('variantsoption1'))
  );
}

function guess(name: string): Guess | undefined {
  if (pairPartOf(name)) return { field: 'option', rank: 0 };
  const [, label, namespace, key] = METAFIELD.exec(name.normalize('NFKC')) ?? [];
  if (label && /^reviews$/i.test(namespace))
    return { field: /count/i.test(key) ? 'rating_count' : 'rating', rank: 0 };
  if (label)
    return UNSEEN_METAFIELD.test(`${namespace}.${key}`) ? undefined : { field: 'detail', rank: 99, label };
  if (keyOf(name) === 'variantsid') return { field: 'id', rank: 1 };
  const known = keyOf(name) === 'id' ? { field: 'id' as const, rank: 0 } : dictionary(name);
  return (
    known && { ...known, label: name.replace(/^google.shopping[\s/_]*|^(?:custom.)?product.(?=type)/i, '') }
  );
}

function variantReader(listings: ListingReader): (row: Row, first: Row) => Variant | undefined {
  const { columns, offers, pairs } = listings;
  const available = columns.named(/^variantsavailable$/);
  const quantity = columns.named(/inventory(?:qty|quantity)$/);
  const tracker = columns.named(/inventory(?:tracker|management)$/);
  const policy = columns.named(/inventorypolicy$|^continueselling/);
  const optionNames = columns.named(/^options(?:name)?$/);
  const optionValues = [1, 2, 3].map((number) => columns.named(new RegExp(`^variantsoption${number}$`)));

  function stockOf(row: Row): boolean | undefined {
    if (textIn(row, available)) return readTruth(textIn(row, available));
    if (tracker && !textIn(row, tracker)) return undefined;
    const oversells = /^continue$/i.test(textIn(row, policy)) || readTruth(textIn(row, policy));
    return oversells || readStock(textIn(row, quantity));
  }

  return (row, first) => {
    const names = optionNames ? listIn(first, optionNames) : pairs.map(({ name }) => textIn(first, name));
    const values = (pairs.length ? pairs.map(({ value }) => value) : optionValues).map((column) =>
      textIn(row, column),
    );
    const sku = listings.code(row, 'sku');
    if (!values.some(Boolean) && !sku && !columns.filled(row, 'price')) return undefined;
    const options = values.map((value, index): Named => [names[index] || `Option ${index + 1}`, value]);
    const chosen = options.filter(([, value]) => !/^default(?: title)?$/i.test(value));
    return variantOf(
      { ...offers.read(row, stockOf), ...listings.codes(row) },
      publicValues(chosen),
      sku,
      listings.variantImage(row),
    );
  };
}

function groupByHandle({ rows }: Table, listings: ListingReader): Iterable<Row[]> {
  const isJson = rows.some(({ record }) => record !== undefined);
  const groups = new Map<unknown, Row[]>();
  for (const row of rows) {
    const key = (isJson ? row.record : listings.code(row, 'group')) || row;
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return groups.values();
}

export function readShopify(table: Table, job: Job): void {
  const listings = new ListingReader(table, table.names.map(guess), job);
  const readVariant = variantReader(listings);
  const publishedAt = listings.columns.named(/^publishedat$/);
  const handles = new Set<string>();
  for (const rows of groupByHandle(table, listings)) {
    // A spreadsheet may have been sorted, so the product's own row need not come first.
    const first = rows.find((row) => listings.title(row));
    const handle = listings.code(rows[0], 'group');
    if (!first || listings.isUnpublished(first) || (publishedAt && first.cells[publishedAt.index] === '')) {
      for (const row of rows) job.report.leaveOut(row.at, first ? UNPUBLISHED : 'no title', handle);
      continue;
    }
    const product = listings.product([first, ...rows.filter((row) => row !== first)]);
    product.parent_asin = (handles.has(handle) ? '' : handle) || listings.code(first, 'id') || handle;
    handles.add(handle);
    product.details = publicValues(
      listings.details([first]).filter(([, value]) => !/^(?:gid:|\{")/.test(value)),
    );
    product.categories =
      listings.paths(first).find((path) => path.length > 0) ?? splitPath(product.details.Type ?? '');
    const url = product.url ?? (handle && linkInShop(`/products/${pathSegment(handle)}`, job));
    if (url) product.url = url;
    job.keep(
      foldVariants(
        product,
        rows.flatMap((row) => {
          const variant = readVariant(row, first);
          const id = textIn(row, listings.columns.named(/^variantsid$/));
          const shop = job.settings.shopUrl;
          if (variant && id && shop)
            Object.assign(variant, {
              url: `${url}?variant=${pathSegment(id)}`,
              cart: { platform: 'shopify', shop, id },
            });
          return variant ?? [];
        }),
      ),
      first.at,
    );
  }
}
