import * as v from 'valibot';
import type { Offer, Product } from '../../src/analysis/product.ts';
import type { JsonRecord } from './containers/json.ts';
import type { Job } from './job.ts';
import { publicValues } from './listings/details.ts';
import { UNREADABLE_PRICE } from './listings/offers.ts';
import { readImage, readLink } from './values/address.ts';
import { currencyCode } from './values/currency.ts';
import { isObject, listOf, textOf, type JsonObject } from './values/json.ts';
import { readAmount, readMoney } from './values/money.ts';
import { isMissing } from './values/states.ts';

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const instant = v.optional(
  v.pipe(
    v.string(),
    v.check((text) => !Number.isNaN(Date.parse(text))),
  ),
);
const saleSchema = v.object({ price: amount, from: instant, until: instant });
const cartSchema = v.object({
  platform: v.picklist(['shopify', 'woocommerce']),
  shop: v.pipe(v.string(), v.regex(/^https?:\/\//)),
  id: v.string(),
});
const variantSchema = v.looseObject({
  options: v.record(v.string(), v.string()),
  price: v.optional(v.nullable(amount), null),
});

export function priceOf({ at, value: { price } }: JsonRecord, { settings, report }: Job): number | null {
  if (v.is(amount, price)) return price;
  const text = textOf(price).trim();
  if (!text || text === 'None' || isMissing(text)) return null;
  const read = readAmount(text, settings.decimal ?? '.');
  if (read === undefined) report.warn(at, UNREADABLE_PRICE, text);
  return read ?? null;
}

/** Amazon lists several photos, each in several sizes; some copies of its data hold one list for each size. */
function mainImage({ image, images }: JsonObject): string {
  const photos = listOf(image ?? images);
  const main = photos.find((photo) => isObject(photo) && photo.variant === 'MAIN') ?? photos[0];
  const sizes = isObject(main) ? [main.large, main.hi_res, main.thumb, main.src, main.url] : [main];
  return sizes.flat().find((size): size is string => typeof size === 'string' && size !== '') ?? '';
}

/** A sale and stock, as `winnow products` prints them or as a `Product` holds them. */
function offerOf(row: JsonObject, price: number | null): Offer {
  const { regular_price: regular, in_stock: inStock = row.inStock } = row;
  const dated = row.sale ? v.safeParse(saleSchema, row.sale) : undefined;
  const offer: Offer =
    price !== null && v.is(amount, regular) && regular > price
      ? { price: regular, sale: { price } }
      : { price };
  if (dated?.success) {
    offer.sale = dated.output;
    // A sale of something that has no other price.
    if (regular === null && price === dated.output.price) offer.price = null;
  }
  if (typeof inStock === 'boolean') offer.inStock = inStock;
  for (const code of ['sku', 'barcode'] as const) if (textOf(row[code])) offer[code] = textOf(row[code]);
  if (v.is(cartSchema, row.cart)) offer.cart = v.parse(cartSchema, row.cart);
  return offer;
}

/** What a row may hold beyond the contest's own fields. */
export function extrasOf({ at, value: row }: JsonRecord, price: number | null, job: Job): Partial<Product> {
  const variants = listOf(row.variants).flatMap((written) => {
    const { success, output } = v.safeParse(variantSchema, written);
    if (!success) {
      job.report.warn(at, 'variant not understood, so dropped');
      return [];
    }
    const options = publicValues(Object.entries(output.options));
    const [image, url] = [readImage(textOf(output.image), at, job), readLink(textOf(output.url), at, job)];
    return { options, ...offerOf(output, output.price), ...(image && { image }), ...(url && { url }) };
  });
  const currency = currencyCode(
    textOf(row.currency) || (typeof row.price === 'string' ? (readMoney(row.price)?.mark ?? '') : ''),
  );
  const image = readImage(mainImage(row), at, job);
  const url = readLink(textOf(row.url), at, job);
  return {
    ...offerOf(row, price),
    ...(currency && { currency }),
    ...(image && { image }),
    ...(url && { url }),
    ...(variants.length > 0 && { variants }),
  };
}
