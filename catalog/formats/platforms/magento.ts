import type { Entry, Named } from '../listings/entry.ts';
import type { Group } from '../listings/groups.ts';
import { stockOf } from '../listings/offers.ts';
import type { Platform } from '../listings/platform.ts';
import { UNPUBLISHED } from '../listings/status.ts';
import { pathSegment } from '../values/address.ts';
import { namedParts, splitAt, splitAtCommas } from '../values/lists.ts';
import { labelOf, slugOf } from '../values/names.ts';
import { readPublished } from '../values/states.ts';

const labelled = ([name, value]: Named): Named => [labelOf(name), value.replaceAll('|', ', ')];

/** The options of each SKU that a configurable product names: `sku=T-S,size=S|sku=T-M,size=M`. */
const variations = new WeakMap<Entry, Map<string, Named[]>>();

function variationsOf(head: Entry): Map<string, Named[]> {
  if (!variations.has(head)) {
    const parts = splitAt(head.cell('configurable_variations'), '|').map(namedParts);
    const isSku = ([name]: Named) => name === 'sku';
    const options = (one: Named[]) =>
      one.filter((part) => !isSku(part) && part[0] !== 'default').map(labelled);
    variations.set(head, new Map(parts.map((one) => [one.find(isSku)?.[1] ?? '', options(one)])));
  }
  return variations.get(head)!;
}

function* group(entries: Entry[]): Generator<Group> {
  const bySku = new Map<string, Entry>();
  const rows = entries.toSorted(
    (a, b) => Number(a.cell('store_view_code') !== '') - Number(b.cell('store_view_code') !== ''),
  );
  for (const entry of rows) {
    if (!bySku.has(entry.code('sku'))) bySku.set(entry.code('sku'), entry);
    else
      entry.context.job.report.leaveOut(entry.row.at, 'another store view of a product', entry.code('sku'));
  }
  const named = (skus: Iterable<string>) => [...skus].flatMap((sku) => bySku.get(sku) ?? []);
  const variantsOf = (head: Entry) => named(variationsOf(head).keys());
  const children = new Set([...bySku.values()].flatMap(variantsOf));
  for (const head of bySku.values()) {
    const members = named(splitAt(head.cell('associated_skus'), ',').map((member) => member.split('=')[0]));
    if (!children.has(head)) yield { head, variants: variantsOf(head), members };
  }
}

/** A `configurable` row and the `simple` rows that it names are one product. Any other row is one by itself. */
export const magento: Platform = {
  recognises: (has) =>
    has('sku', 'name') &&
    (has('attribute_set_code') || has('configurable_variations') || has('product_online', 'product_type')),
  columns: {
    sku: ['sku'],
    title: ['name'],
    description: ['short_description', 'description'],
    brand: ['brand', 'manufacturer'],
    price: ['price'],
    sale_price: ['special_price'],
    sale_from: ['special_price_from_date', 'special_from_date'],
    sale_until: ['special_price_to_date', 'special_to_date'],
    stock: ['is_in_stock', 'qty'],
    category: ['categories'],
    image: ['base_image', 'image', 'small_image', 'thumbnail_image', 'additional_images'],
    published: ['product_online', 'status'],
    detail: ['country_of_manufacture'],
  },
  ruleColumns: {
    group: ['store_view_code', 'product_type', 'configurable_variations', 'associated_skus'],
    published: ['visibility'],
    stock: ['manage_stock', 'use_config_manage_stock'],
    detail: ['additional_attributes'],
    url: ['url_key'],
  },
  group,
  // A variant is "Not Visible Individually", and is seen through its parent.
  hides: (entry, { head }) =>
    entry === head &&
    !/^[234]?$/.test(head.cell('visibility')) &&
    !readPublished(head.cell('visibility')) &&
    UNPUBLISHED,
  // A bundle's special price is a percentage, and its price is 0 where it is the sum of what is chosen.
  prices: (prices, entry) =>
    entry.cell('product_type') === 'bundle'
      ? { listed: (prices.listed && (prices.listed * (prices.reduced || 100)) / 100) || undefined }
      : prices,
  stock(entry, { head }) {
    if (entry.flag('manage_stock') === false && entry.flag('use_config_manage_stock') === false)
      return undefined;
    const isParent = !/^(?:simple|virtual|downloadable)?$/.test(entry.cell('product_type'));
    return head.flag('is_in_stock') !== false && (isParent ? entry.flag('is_in_stock') : stockOf(entry));
  },
  options: (entry, { head }) => variationsOf(head).get(entry.code('sku')) ?? [],
  attributes: (head) =>
    namedParts(head.cell('additional_attributes'))
      .filter(([name]) => !/^(?:has|required)_options$/.test(name))
      .map(labelled),
  paths: (head) =>
    splitAtCommas(head.text('category')).map((path) =>
      splitAt(path, /(?<!\\)\//)
        .slice(path.includes('/') || /^default category$/i.test(path) ? 1 : 0)
        .map((level) => level.replaceAll('\\/', '/')),
    ),
  photo: (written, { shopUrl }) =>
    written === 'no_selection'
      ? ''
      : shopUrl && /^\/[^/]/.test(written)
        ? `${shopUrl}/media/catalog/product${written}`
        : written,
  page: (head) => `/${pathSegment(head.cell('url_key') || slugOf(head.title))}.html`,
};
