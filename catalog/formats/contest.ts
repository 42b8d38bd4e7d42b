import * as v from 'valibot';
import type { Product } from '../../src/text/product.ts';
import type { Field } from '../import/options.ts';
import type { JsonRecord } from './containers/json.ts';
import { cardOverride } from './contest-card.ts';
import type { Job } from './job.ts';
import { LIMITS } from '../import/limits.ts';
import { publicValues, UNPUBLISHED } from './table/listings.ts';
import { readImage, readLink } from './values/address.ts';
import { currencyCode } from './values/currency.ts';
import { withoutMarkup } from './values/html.ts';
import { isObject, listOf, textOf, type JsonObject } from './values/json.ts';
import { amountOf, decimalShown, readMoney } from './values/money.ts';
import { isCostName } from './values/names.ts';
import { readCount, readRating } from './values/ratings.ts';
import { isMissing, readPublished, readTruth } from './values/states.ts';
import { variantOf } from './variants.ts';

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
    inStock: 'stock',
    published: 'published',
    status: 'published',
    hidden: 'hidden',
  } as const),
);

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const instant = v.optional(
  v.pipe(
    v.string(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
  ),
);
const offer = {
  sale: v.fallback(v.optional(v.object({ price: amount, from: instant, until: instant })), undefined),
  inStock: v.fallback(v.optional(v.boolean()), undefined),
};
/** What `winnow products` adds to the contest's fields, so that its output can be read back. */
const offerSchema = v.object(offer);
const variantSchema = v.object({
  ...offer,
  options: v.record(v.string(), v.string()),
  price: v.optional(v.nullable(amount), null),
  sku: v.optional(v.string(), ''),
  image: v.optional(v.string(), ''),
});

export const isContestRow = (row: JsonObject): boolean => 'parent_asin' in row && 'title' in row;

const texts = (value: unknown) =>
  listOf(value)
    .map((one) => withoutMarkup(textOf(one)))
    .filter(Boolean);

function priceOf({ at, value: { price } }: JsonRecord, { settings, report }: Job): number | null {
  if (v.is(amount, price)) return price;
  const text = textOf(price).trim();
  if (!text || isMissing(text)) return null;
  const digits = readMoney(text)?.digits ?? 'none';
  const shown = decimalShown(digits);
  const read = amountOf(digits, shown === '.' || shown === ',' ? shown : (settings.decimal ?? '.'));
  if (read === undefined) report.warn(at, 'price not understood, so left blank', text);
  return read ?? null;
}

/** Amazon lists several photos, each in several sizes; some copies of its data hold one list for each size. */
function mainImage({ image, images }: JsonObject): string {
  const photos = listOf(image ?? images);
  const main = photos.find((photo) => isObject(photo) && photo.variant === 'MAIN') ?? photos[0];
  const sizes = isObject(main) ? [main.large, main.hi_res, main.thumb, main.src, main.url] : [main];
  return sizes.flat().find((size): size is string => typeof size === 'string' && size !== '') ?? '';
}

function extrasOf({ at, value: row }: JsonRecord, job: Job): Partial<Product> {
  const { sale, inStock } = v.parse(offerSchema, row);
  const variants = listOf(row.variants).flatMap((written) => {
    const parsed = v.safeParse(variantSchema, written);
    if (!parsed.success) return job.report.warn(at, 'variant not understood, so dropped') ?? [];
    const { options, sku, image, ...own } = parsed.output;
    return variantOf(own, publicValues(Object.entries(options)), sku, readImage(image, at, job));
  });
  const extras = {
    currency: currencyCode(
      textOf(row.currency) || (typeof row.price === 'string' ? (readMoney(row.price)?.mark ?? '') : ''),
    ),
    image: readImage(mainImage(row), at, job),
    url: readLink(textOf(row.url), at, job),
    sale,
    inStock,
    variants: variants.length > 0 ? variants : undefined,
  };
  return Object.fromEntries(Object.entries(extras).filter(([, value]) => value !== undefined));
}

/** The text stays as written, markup apart, because the contest's shopper quotes it. */
function productOf(record: JsonRecord, isCost: (name: string) => boolean, job: Job): Product {
  const { value: row, text } = record;
  const written = Object.entries(isObject(row.details) ? row.details : {});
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
    ...extrasOf(record, job),
  };
  const line = details.length === written.length ? text : undefined;
  const card = cardOverride(
    line ?? JSON.stringify({ ...row, details: Object.fromEntries(details) }),
    product,
  );
  if (card) product.card = card;
  return product;
}

export async function readContest(records: AsyncIterable<JsonRecord>, job: Job): Promise<void> {
  const { report } = job;
  const seen = new Set<string>();
  const list = (name: string, field: Field | 'cost', value: unknown) => {
    if (seen.size >= LIMITS.columns || seen.has(name)) return;
    seen.add(name);
    report.columns.push({ name, field, example: field === 'cost' ? '' : textOf(value).slice(0, 80) });
  };
  const costs = new Map<string, boolean>();
  const isCost = (name: string) => {
    if (!costs.has(name) && costs.set(name, isCostName(name)).get(name)) list(name, 'cost', null);
    return costs.get(name)!;
  };
  for await (const record of records) {
    const { at, value: row } = record;
    for (const name in row) if (!isCost(name)) list(name, FIELD_OF.get(name) ?? 'ignore', row[name]);
    const unpublished = [row.published, row.status].some(
      (state) => state !== undefined && readPublished(textOf(state)) === false,
    );
    if (!['string', 'number'].includes(typeof row.parent_asin) || !textOf(row.parent_asin).trim()) {
      report.leaveOut(at, 'no parent_asin', textOf(row.title));
    } else if (unpublished || (row.hidden !== undefined && readTruth(textOf(row.hidden)))) {
      report.leaveOut(at, UNPUBLISHED, textOf(row.title));
    } else if (!('title' in row) || isObject(row.title))
      report.leaveOut(at, 'no title', textOf(row.parent_asin));
    else job.keep(productOf(record, isCost, job), at);
  }
}
