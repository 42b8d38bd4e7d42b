import { Entry, type Named } from '../listings/entry.ts';
import { gather } from '../listings/groups.ts';
import type { Platform } from '../listings/platform.ts';
import { plainText } from '../values/html.ts';
import { isObject, listOf, textOf, type JsonObject } from '../values/json.ts';
import { slugOf } from '../values/names.ts';
import { attributeParameter, withoutShortcodes } from './woocommerce.ts';

const objects = (value: unknown) => listOf(value).filter(isObject);
const names = (value: unknown) => objects(value).map(({ name }) => textOf(name));

/** The Store API counts in the currency's smallest unit, and a variable product's price is the lowest of a range. */
function storePrices(prices: JsonObject): JsonObject {
  const amount = (written: unknown) =>
    textOf(written) ? Number(written) / 10 ** Number(prices.currency_minor_unit ?? 2) : '';
  const range = isObject(prices.price_range) ? prices.price_range : undefined;
  const price = amount(range?.min_amount ?? prices.price);
  return { price, regular_price: amount(prices.regular_price), currency: prices.currency_code };
}

/** In the REST API `price` is today's, so the dated sale is read in its place where there is one. */
function restPrices({ price, regular_price: regular, sale_price: sale, ...record }: JsonObject): JsonObject {
  const date = (edge: string) =>
    record[`date_on_sale_${edge}_gmt`]
      ? `${textOf(record[`date_on_sale_${edge}_gmt`])}Z`
      : record[`date_on_sale_${edge}`];
  return regular && sale
    ? { price: regular, sale_price: sale, sale_from: date('from'), sale_until: date('to') }
    : { price: price || regular, regular_price: regular };
}

function variantOf(variation: JsonObject, attributes: JsonObject[], isPriced: boolean): JsonObject {
  const picks = objects(variation.attributes).map(({ name, value, option }) => {
    const attribute = attributes.find((one) => one.name === name);
    const terms = objects(attribute?.terms);
    const picked = textOf(value ?? option);
    const shown = picked
      ? (terms.find(({ slug }) => slug === picked)?.name ?? picked)
      : names(terms).join(', ');
    const parameter = attribute?.taxonomy
      ? [`attribute_${textOf(attribute.taxonomy)}`, slugOf(picked)]
      : attributeParameter(textOf(name), picked, false);
    return { name, value: shown, parameter: picked && new URLSearchParams([parameter as Named]).toString() };
  });
  return {
    cart: picks.every(({ parameter }) => parameter) ? variation.id : '',
    query: picks.flatMap(({ parameter }) => parameter || []).join('&'),
    options: picks.map(({ name, value }) => ({ name, value })),
    priced: isPriced,
  };
}

function reshape(record: JsonObject): JsonObject[] {
  const {
    id,
    name,
    sku,
    permalink,
    description,
    short_description,
    status,
    catalog_visibility,
    average_rating,
  } = record;
  const prices = isObject(record.prices) ? record.prices : undefined;
  const attributes = objects(record.attributes);
  const variants = objects(record.variations).map((variation) =>
    variantOf(variation, attributes, !prices?.price_range),
  );
  const shown = attributes.filter(
    (one) => one.visible !== false && !(one.has_variations && variants.length > 0),
  );
  const isFree = prices && record.is_purchasable === false && Number(prices.price) === 0;
  return [
    {
      id,
      name,
      sku,
      permalink,
      description,
      short_description,
      status,
      catalog_visibility,
      average_rating,
      ...(prices ? (isFree ? {} : storePrices(prices)) : restPrices(record)),
      barcode: record.global_unique_id,
      hidden: record.is_password_protected,
      rating_count: record.review_count ?? record.rating_count,
      stock: record.is_in_stock ?? record.stock_status ?? record.in_stock,
      categories: names(record.categories),
      tags: names(record.tags),
      brand: names(record.brands)[0],
      image: objects(record.images)[0]?.src,
      cart: record.type === 'simple' ? id : '',
      attributes: shown.map((one) => ({ name: one.name, value: textOf(one.options ?? names(one.terms)) })),
      variants,
    },
  ];
}

/** Products as the Store API or the REST API lists them. Neither list has the price or stock of each variation. */
export const woocommerceApi: Platform = {
  recognises: () => false,
  records: {
    recognises: (record) =>
      (isObject(record.prices) && 'currency_minor_unit' in record.prices) ||
      ('permalink' in record && 'regular_price' in record && 'name' in record),
    reshape,
  },
  columns: {
    id: ['id'],
    title: ['name'],
    description: ['short_description', 'description'],
    brand: ['brand'],
    sku: ['sku'],
    barcode: ['barcode'],
    price: ['price'],
    sale_price: ['sale_price'],
    compare_at: ['regular_price'],
    sale_from: ['sale_from'],
    sale_until: ['sale_until'],
    currency: ['currency'],
    stock: ['stock'],
    category: ['categories'],
    tags: ['tags'],
    image: ['image'],
    url: ['permalink'],
    rating: ['average_rating'],
    rating_count: ['rating_count'],
    published: ['status', 'catalog_visibility'],
    hidden: ['hidden'],
  },
  ruleColumns: { url: ['cart', 'variants.cart', 'variants.query'], price: ['variants.priced'] },
  guess(name) {
    const [, option, label] = /^(?:(variants\.options)|attributes)\.(.+)/.exec(name) ?? [];
    return label ? { field: option ? 'option' : 'detail', rank: 0, label } : undefined;
  },
  group: (entries) =>
    gather(entries, (entry) => entry.row.record).map((rows) => ({
      head: new Entry(rows[0].row, rows[0].context),
      variants: rows[0].row.record ? rows : [],
    })),
  prices: (prices, entry, { head }) =>
    entry !== head && entry.flag('variants.priced') === false ? {} : prices,
  paths: (head) => head.list('category').map((name) => [plainText(name)]),
  prose: withoutShortcodes,
  variantQuery: (entry) => [...new URLSearchParams(entry.cell('variants.query'))],
  cart: {
    platform: 'woocommerce',
    id: (entry, { head }) => entry.cell(entry === head ? 'cart' : 'variants.cart'),
  },
  showsTags: true,
};
