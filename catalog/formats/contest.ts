import type { Product } from '../../src/analysis/product.ts';
import type { Field } from '../import/options.ts';
import type { JsonRecord } from './containers/json.ts';
import { scanJson } from '../../src/common/json-text.ts';
import { CARD_RULES } from '../../src/build-plugins.ts';
import { extrasOf, priceOf } from './contest-extras.ts';
import type { Job } from './job.ts';
import { LIMITS } from '../import/limits.ts';
import { isPublished, UNKNOWN_STATUS, UNPUBLISHED } from './listings/status.ts';
import { mayHideText, withoutMarkup } from './values/html.ts';
import { isObject, listOf, textOf, type JsonObject } from './values/json.ts';
import { isCostName } from './values/names.ts';
import { readCount, readRating } from './values/ratings.ts';
import { readTruth } from './values/states.ts';

const FIELD_OF = new Map<string, Field>(
  Object.entries({
    parent_asin: 'id',
    title: 'title',
    features: 'features',
    description: 'description',
    price: 'price',
    categories: 'category',
    details: 'detail',
    average_rating: 'rating',
    rating_number: 'rating_count',
    store: 'brand',
    image: 'image',
    images: 'image',
    url: 'url',
    currency: 'currency',
    variants: 'option',
    sale: 'sale_price',
    regular_price: 'compare_at',
    in_stock: 'stock',
    inStock: 'stock',
    sku: 'sku',
    barcode: 'barcode',
    published: 'published',
    status: 'published',
    hidden: 'hidden',
  } as const),
);

export const isContestRow = (row: JsonObject): boolean => 'parent_asin' in row && 'title' in row;

const texts = (value: unknown) =>
  listOf(value)
    .map((one) => withoutMarkup(textOf(one)))
    .filter(Boolean);

/** Some copies of Amazon's data hold the details as JSON inside a string. */
function detailsOf({ details }: JsonObject): JsonObject {
  if (typeof details !== 'string') return isObject(details) ? details : {};
  try {
    const parsed: unknown = scanJson(details).depth <= LIMITS.nesting && JSON.parse(details);
    return isObject(parsed) ? parsed : {};
  } catch {
    return details ? { Details: details } : {};
  }
}

/** The text stays as written, markup apart, because the contest's shopper quotes it. */
function productOf(record: JsonRecord, isCost: (name: string) => boolean, job: Job): Product {
  const { value: row, text } = record;
  const written = Object.entries(detailsOf(row));
  const details = written.filter(([name]) => !isCost(name));
  const product: Product = {
    parent_asin: textOf(row.parent_asin),
    title: withoutMarkup(textOf(row.title)),
    features: texts(row.features),
    description: texts(row.description),
    price: priceOf(record, job),
    categories: listOf(row.categories).flat().map(textOf),
    details: Object.fromEntries(details.map(([name, value]) => [name, withoutMarkup(textOf(value))])),
    average_rating: row.average_rating === 0 ? 0 : readRating(textOf(row.average_rating)),
    rating_number: readCount(textOf(row.rating_number)),
    store: withoutMarkup(textOf(row.store)) || null,
  };
  Object.assign(product, extrasOf(record, product.price, job));
  const line = details.length === written.length && typeof row.details !== 'string' ? text : undefined;
  const card = CARD_RULES.asWritten(
    line ?? JSON.stringify({ ...row, details: Object.fromEntries(details) }),
    product,
  );
  // The card quotes the row as written, and the catalog is public.
  if (card && !card.some(mayHideText)) product.card = card;
  return product;
}

export async function readContest(records: AsyncIterable<JsonRecord>, job: Job): Promise<void> {
  const { report } = job;
  const seen = new Set<string>();
  const list = (name: string, field: Field | 'cost', value: unknown) => {
    if (seen.size >= LIMITS.columns || seen.has(name)) return;
    seen.add(name);
    report.columns.push({
      name,
      ref: name,
      field,
      guessed: field,
      example: field === 'cost' ? '' : textOf(value).slice(0, 80),
    });
  };
  const isCost = (name: string) => {
    if (isCostName(name)) list(name, 'cost', null);
    return isCostName(name);
  };
  for await (const record of records) {
    const { at, value: row } = record;
    for (const name in row) if (!isCost(name)) list(name, FIELD_OF.get(name) ?? 'ignore', row[name]);
    const statuses = [row.published, row.status].map(textOf).filter(Boolean);
    const unknown = statuses.find((status) => isPublished(status, job.settings) === undefined);
    const unpublished = statuses.some((status) => isPublished(status, job.settings) === false);
    if (!['string', 'number'].includes(typeof row.parent_asin) || !textOf(row.parent_asin).trim()) {
      report.leaveOut(at, 'no parent_asin', textOf(row.title));
    } else if (unpublished || (row.hidden !== undefined && readTruth(textOf(row.hidden)))) {
      report.leaveOut(at, UNPUBLISHED, textOf(row.title));
    } else if (unknown) {
      report.unknownStatuses.add(unknown);
      report.leaveOut(at, UNKNOWN_STATUS, textOf(row.title));
    } else if (!('title' in row) || isObject(row.title))
      report.leaveOut(at, 'no title', textOf(row.parent_asin));
    else job.keep(productOf(record, isCost, job), at);
  }
}
