import type { Entry, Named } from '../listings/entry.ts';
import { columnPaths } from '../listings/fields.ts';
import { gather } from '../listings/groups.ts';
import { adjusted, stockOf } from '../listings/offers.ts';
import type { Platform } from '../listings/platform.ts';
import { UNPUBLISHED } from '../listings/status.ts';
import type { Guess } from '../table/dictionary.ts';
import { describesGoods, isBusinessName } from '../table/goods.ts';
import { sampleOf } from '../table/table.ts';
import { pathSegment } from '../values/address.ts';
import { splitPath } from '../values/lists.ts';

const HANDLES = ['Handle', 'URL handle'];
const TYPES = ['Type', 'Product type', 'Custom Product Type'];
const TRACKERS = [
  'Variant Inventory Tracker',
  'Inventory tracker',
  'variants.inventory_management',
  'variants.inventoryItem.tracked',
];
const POLICIES = [
  'Variant Inventory Policy',
  'Inventory policy',
  'Continue selling when out of stock',
  'variants.inventory_policy',
];
const AVAILABLE = ['variants.available', 'variants.availableForSale', 'availableForSale'];
const PHOTOS = [
  'Variant Image',
  'Variant image URL',
  'variants.featured_image.src',
  'variants.image.url',
  'variants.image.src',
];
const NUMBERED_OPTIONS = [1, 2, 3].map((number) => `variants.option${number}`);
const SIGNS = [
  'Variant Price',
  'Variant SKU',
  'Variant Grams',
  'Body (HTML)',
  'Option1 Value',
  'Published on online store',
  'Product image URL',
  'descriptionHtml',
  'priceRange.minVariantPrice.amount',
  'priceRangeV2.minVariantPrice.amount',
  'variants.price.amount',
  ...AVAILABLE,
];
/** `Label (product.metafields.namespace.key)` in the CSV, and `metafields.namespace.key` from JSON. */
const METAFIELD = /^(?:(.+?)\s*\(product\.)?metafields?[.:] ?([^.]+)\.([^.)[ ]+)(?:\)| \[.*\])?$/i;

const idIn = (written: string) => written.replace(/^gid:.*\//, '');
const variantId = (entry: Entry) => /^\d+$/.exec(idIn(entry.cell('variants.id', 'Variant ID')))?.[0] ?? '';

/** Shopify's own metafields are its list of product attributes. An app's are the app's. */
function metafield(name: string, sample: string[]): Guess | undefined {
  const [, written, namespace, key] = METAFIELD.exec(name.normalize('NFKC')) ?? [];
  if (!key) return undefined;
  if (/^reviews$/i.test(namespace)) return { field: /count/i.test(key) ? 'rating_count' : 'rating', rank: 0 };
  const label = written ?? key;
  const isOwners = !/^(?:app|mm|shopify-)|--|private|internal|admin|global/i.test(namespace);
  const isPublic =
    /^shopify$/i.test(namespace) || (isOwners && !isBusinessName(key) && describesGoods(label, sample));
  return { field: isPublic ? 'detail' : 'held', rank: 99, label };
}

function optionsOf(entry: Entry, head: Entry): Named[] {
  const names = [...head.cellList('options.name'), ...head.cellList('options')];
  const numbered = NUMBERED_OPTIONS.map((column, index): Named => [
    names[index] ?? `Option ${index + 1}`,
    entry.cell(column),
  ]);
  const options = [...numbered, ...entry.options(head)].filter(([, value]) => value);
  if (options.length > 0 || !entry.cell('variants.title')) return options;
  return entry
    .cell('variants.title')
    .split(' / ')
    .map((value, index) => [names[index] ?? `Option ${index + 1}`, value]);
}

/** The CSV in both header styles, and the JSON of the Admin API, the storefront, a theme and GraphQL. */
export const shopify: Platform = {
  recognises: (has, table) =>
    has('Title') &&
    (has('variants.option1') ||
      has('variants.availableForSale') ||
      sampleOf(table, table.names.indexOf('id'))[0]?.startsWith('gid://shopify/') ||
      (HANDLES.some((name) => has(name)) &&
        (SIGNS.some((name) => has(name)) ||
          ['published_at', 'vendor', 'productType'].some((name) => has(name, 'variants.price'))))),
  columns: {
    title: ['Title'],
    group: HANDLES,
    id: ['ID'],
    description: ['Body (HTML)', 'descriptionHtml', 'Description', 'Body'],
    brand: ['Vendor'],
    category: [
      'Product Category',
      'Category',
      'category.fullName',
      'category.name',
      'Standardized Product Type',
      'Standard Product Type',
      'Google Shopping / Google Product Category',
    ],
    tags: ['Tags'],
    sku: ['Variant SKU', 'SKU', 'variants.sku'],
    barcode: ['Variant Barcode', 'Barcode', 'variants.barcode'],
    price: [
      'variants.price',
      'variants.price.amount',
      'variants.priceV2.amount',
      'Variant Price',
      'Price',
      'priceRange.minVariantPrice.amount',
      'priceRangeV2.minVariantPrice.amount',
    ],
    compare_at: [
      'variants.compare_at_price',
      'variants.compareAtPrice.amount',
      'variants.compareAtPriceV2.amount',
      'Variant Compare At Price',
      'Compare-at price',
    ],
    currency: [
      'Currency',
      'variants.price_currency',
      'variants.price.currencyCode',
      'variants.priceV2.currencyCode',
      'priceRange.minVariantPrice.currencyCode',
      'priceRangeV2.minVariantPrice.currencyCode',
    ],
    stock: ['Variant Inventory Qty', 'Inventory quantity', 'variants.inventory_quantity'],
    image: [
      'featuredImage.url',
      'featuredMedia.preview.image.url',
      'Image Src',
      'Product image URL',
      'images.src',
      'images.url',
      'images.originalSrc',
      'images',
      'media.image.url',
      'media.preview.image.url',
      ...PHOTOS,
    ],
    url: ['onlineStoreUrl'],
    published: ['Published', 'Published on online store', 'Status'],
  },
  ruleColumns: {
    stock: [...TRACKERS, ...POLICIES, ...AVAILABLE],
    option: ['options.name', 'options', 'variants.title', ...NUMBERED_OPTIONS],
    published: ['published_at'],
    price: ['price_varies'],
    image: ['images.id', 'variants.image_id'],
    url: ['variants.id', 'Variant ID'],
  },
  guess(name, sample) {
    const option = /^variants\.selectedOptions\.(.+)/.exec(name)?.[1];
    if (option) return { field: 'option', rank: 0, label: option };
    const detail =
      /^google.shopping[\s/_]*(?:.*\()?(gender|age.group|condition|mpn)\)?$|^(?:custom.?)?(?:product.?)?(type)$/i.exec(
        name,
      );
    return detail ? { field: 'detail', rank: 0, label: detail[1] ?? detail[2] } : metafield(name, sample);
  },
  group(entries) {
    const handles = new Set<string>();
    return gather(entries, (entry) => entry.row.record ?? entry.code('group')).map((rows) => {
      // A spreadsheet may have been sorted, so the product's own row need not come first.
      const head = rows.find((row) => row.title) ?? rows[0];
      const isVariant = (row: Entry) =>
        row.amountIn(row.context.columns.of('price')[0]) !== undefined ||
        row.column('price') ||
        row.code('sku') ||
        optionsOf(row, head).length > 0;
      const handle = head.code('group');
      const id = (handles.has(handle) ? '' : handle) || idIn(head.code('id')) || handle;
      handles.add(handle);
      return { id, head, variants: rows.filter(isVariant), extras: rows.filter((row) => !isVariant(row)) };
    });
  },
  hides: (entry, { head }) =>
    entry === head &&
    (head.isEmpty('published_at') || Date.parse(head.cell('published_at')) > head.context.job.now) &&
    UNPUBLISHED,
  // A theme's JSON, which alone has this key, counts in cents.
  prices: (prices, entry) => (entry.has('price_varies') ? adjusted(prices, (cents) => cents / 100) : prices),
  stock(entry) {
    if (entry.cell(...AVAILABLE)) return entry.flag(...AVAILABLE);
    if (
      TRACKERS.some((name) => entry.has(name)) &&
      (!entry.cell(...TRACKERS) || entry.flag(...TRACKERS) === false)
    )
      return undefined;
    return /^continue$/i.test(entry.cell(...POLICIES)) || entry.flag(...POLICIES) || stockOf(entry);
  },
  options: (entry, { head }) =>
    optionsOf(entry, head).filter(([, value]) => !/^default(?: title)?$/i.test(value)),
  paths: (head) => [columnPaths(head).find((path) => path.length > 0) ?? splitPath(head.cell(...TYPES))],
  variantPhoto: (entry) =>
    entry.cell(...PHOTOS) ||
    (entry.cellList('images.src')[entry.cellList('images.id').indexOf(entry.cell('variants.image_id'))] ??
      ''),
  page: (head) => head.code('group') && `/products/${pathSegment(head.code('group'))}`,
  variantQuery: (entry) => (variantId(entry) ? [['variant', variantId(entry)]] : []),
  cart: { platform: 'shopify', id: variantId },
};
