import type { Entry, Named } from '../listings/entry.ts';
import { byKind, runs, type Group } from '../listings/groups.ts';
import { adjusted, pricesOf, stockOf, type Prices } from '../listings/offers.ts';
import type { Platform } from '../listings/platform.ts';
import { UNPUBLISHED } from '../listings/status.ts';
import { namedParts, splitAt } from '../values/lists.ts';

const PHOTO =
  /^(?:product ?)?image(?: ?(?:file|url))?(?: ?- ?\d+| \((?:import|export)\))?$|^internal image url|^(?:product )?images$/i;
const RULE = /^\[(ADD|REMOVE|FIXED)\]\s*(.+)/i;

const kindOf = (entry: Entry) => entry.cell('Item', 'Item Type') || 'Product';
const withoutSwatch = (value: string) =>
  value.replace(/\[[^\]]*\]$|:(?:#[\da-f]{3,6}.*|\S+\.(?:png|jpe?g|gif).*)$/i, '').trim();

/** `Type=Swatch|Name=Color|Value=Red[#f00]…` in the newer layout, and `[CS]Color=Red:#f00,…` in the older. */
function optionsOf(entry: Entry): Named[] {
  const newer = [...entry.cell('Options').matchAll(/Name=([^|]*)\|Value=(.*?)(?=\|?Type=|$)/gs)];
  const older = entry.cell('Options')
    ? []
    : namedParts(entry.text('title').replace(/(?<=^|,)\s*\[[A-Z]{1,2}\]/g, ''));
  return [...newer.map(([, name, value]): Named => [name, value]), ...older].map(([name, value]) => [
    name,
    withoutSwatch(value),
  ]);
}

/** In the older layout, `Rule` rows change the variants that they name, by SKU or by one value of each option. */
function rulesFor(entry: Entry, { extras = [], head }: Group): Entry[] {
  const own = entry === head ? [] : optionsOf(entry);
  return extras.filter((rule) => {
    if (!/^rule$/i.test(kindOf(rule)) || entry === head) return false;
    const wanted = optionsOf(rule);
    const isMet = ([name]: Named) =>
      wanted.some((one) => one[0] === name && own.some((mine) => mine.join() === one.join()));
    return wanted.length > 0
      ? wanted.every(isMet)
      : rule.code('sku') !== '' && rule.code('sku') === entry.code('sku');
  });
}

function ruled(prices: Prices, rule: Entry): Prices {
  const [, kind = 'FIXED', written = rule.text('price')] = RULE.exec(rule.text('price')) ?? [];
  const size = rule.numberIn(written) * (/remove/i.test(kind) ? -1 : 1);
  if (/fixed/i.test(kind)) return size ? { listed: size } : prices;
  return adjusted(
    prices,
    (amount) => Math.round(100 * (amount + (written.endsWith('%') ? (amount * size) / 100 : size))) / 100,
  );
}

/** `[{"name":"Fit","value":"Slim"}]` in the newer layout, and `Fit=Slim;…` in the older. */
function customFields(text: string): Named[] {
  const newer = [...text.matchAll(/"name":\s*"([^"]*)",\s*"value":\s*"((?:[^"\\]|\\.)*)"/g)];
  return text.startsWith('[')
    ? newer.map(([, name, value]) => [name, value.replace(/\\(["/\\])/g, '$1')])
    : namedParts(text);
}

/** Both layouts: a `Product` row, and below it the rows of its variants, rules and photos. */
export const bigcommerce: Platform = {
  recognises: (has) =>
    has('Item', 'Name', 'Inventory Tracking') ||
    has('Item', 'Name', 'Options', 'Is Visible') ||
    has('Product Name', 'Product Code/SKU') ||
    has('Product Inventoried', 'Stock Level'),
  columns: {
    id: ['ID', 'Product ID'],
    title: ['Name', 'Product Name'],
    description: ['Description', 'Product Description'],
    brand: ['Brand Name', 'Brand'],
    sku: ['SKU', 'Product Code/SKU', 'Code'],
    barcode: ['UPC/EAN', 'Product UPC/EAN', 'Global Trade Number', 'Global Trade Item Number'],
    price: ['Price', 'Calculated Price'],
    sale_price: ['Sale Price'],
    compare_at: ['Retail Price'],
    stock: ['Current Stock', 'Current Stock Level', 'Stock Level'],
    category: ['Categories', 'Category', 'Category Details'],
    image: ['Variant Image URL'],
    url: ['Product URL'],
    published: ['Is Visible', 'Product Visible'],
    detail: ['Manufacturer Part Number'],
    ignore: ['Type', 'Channels'],
  },
  ruleColumns: {
    group: ['Item', 'Item Type'],
    option: ['Options'],
    stock: ['Inventory Tracking', 'Track Inventory', 'Product Inventoried', 'Allow Purchases'],
    image: ['Image is Thumbnail'],
    detail: ['Custom Fields', 'Product Custom Fields'],
  },
  guess(name) {
    if (PHOTO.test(name)) return { field: 'image', rank: -1 };
    return /^product (?:weight|width|height|depth|warranty|condition)$/i.test(name)
      ? { field: 'detail', rank: 0, label: name.slice(8) }
      : undefined;
  },
  group: (entries) =>
    runs(entries, (entry) => /^product$/i.test(kindOf(entry))).map((rows) => {
      const group = byKind(rows, kindOf, /^(?:variant|sku)$/i);
      const isMain = (row: Entry) => Number(row.flag('Image is Thumbnail') ?? false);
      return { ...group, extras: group.extras!.sort((a, b) => isMain(b) - isMain(a)) };
    }),
  hides(entry, group) {
    if (!/^product$/i.test(kindOf(group.head))) return 'a variant with no product above it';
    return rulesFor(entry, group).some((rule) => rule.flag('Product Visible') === false) && UNPUBLISHED;
  },
  // A variant's price of 0 is no price of its own.
  prices: (prices, entry, group) =>
    rulesFor(entry, group).reduce(ruled, prices.listed === 0 ? pricesOf(group.head) : prices),
  stock(entry, group) {
    const { head } = group;
    if ([head, entry, ...rulesFor(entry, group)].some((row) => row.flag('Allow Purchases') === false))
      return false;
    const tracking = head.cell('Inventory Tracking', 'Track Inventory', 'Product Inventoried');
    if (/variant|option/i.test(tracking)) return stockOf(entry);
    return /product|^y/i.test(tracking) ? stockOf(head) : undefined;
  },
  options: optionsOf,
  attributes: (head) => customFields(head.cell('Custom Fields', 'Product Custom Fields')),
  paths: (head) =>
    splitAt(head.text('category'), /[;|]/).map((path) =>
      splitAt(path.replace(/^Category (?:ID|Name):.*Category Path:/, ''), /(?<!\\)\//)
        .map((level) => level.replaceAll('\\/', '/'))
        .filter((level) => !/^\d+$/.test(level)),
    ),
  photo: (written, { shopUrl }) =>
    /Product Image URL: *([^|,\s]+)/.exec(written)?.[1] ??
    (shopUrl && /^[a-z]\/\d+\//.test(written) ? `${shopUrl}/product_images/${written}` : written),
};
