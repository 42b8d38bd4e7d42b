import type { Entry } from '../listings/entry.ts';
import { gather, ofEquals } from '../listings/groups.ts';
import type { Platform } from '../listings/platform.ts';
import { UNPUBLISHED } from '../listings/status.ts';
import { textIn } from '../table/columns.ts';
import { splitAtCommas, splitPath } from '../values/lists.ts';
import { readStock, readTruth } from '../values/states.ts';

const BY_LOCATION = { published: /^enabled\b/i, stock: /^current quantity\b/i, price: /^price \S/i } as const;
const CATEGORY_ID = /\s*\([A-Z\d]{16,}\)/g;

/** The cells that start with these words, one for each location where the item is sold. */
function atLocations({ context, row }: Entry, start: string): string[] {
  const isOff = (location: string) =>
    readTruth(textIn(row, context.columns.keyed(`enabled${location}`))) === false;
  const columns = context.columns.matching(new RegExp(`^${start}`));
  return columns.filter(({ key }) => !isOff(key.slice(start.length))).map((column) => textIn(row, column));
}

/** A product is the rows of one item name. */
export const square: Platform = {
  recognises: (has) =>
    has('Item Name', 'Variation Name') &&
    (has('Token') || has('Reference Handle') || has('Square Online Item Visibility')),
  columns: {
    title: ['Customer-facing Name', 'Item Name'],
    description: ['Description'],
    sku: ['SKU'],
    barcode: ['GTIN'],
    price: ['Price'],
    sale_price: ['Online Sale Price'],
    category: ['Categories', 'Category', 'Reporting Category', 'Additional Categories'],
    published: ['Square Online Item Visibility', 'Visibility', 'Sellable'],
    hidden: ['Archived'],
    detail: ['Contains Alcohol', 'Calories', 'Dietary Preferences', 'Allergens'],
  },
  ruleColumns: { option: ['Variation Name'] },
  guess(name, sample) {
    if (/^permalink$/i.test(name))
      return { field: sample.some((text) => /^https?:/.test(text)) ? 'url' : 'ignore', rank: 0 };
    const field = (['published', 'stock', 'price'] as const).find((one) => BY_LOCATION[one].test(name));
    return field && { field, rank: 0, forRule: true };
  },
  group: (entries) => gather(entries, (entry) => entry.cell('Item Name')).map((rows) => ofEquals(rows, '')),
  hides: (entry) =>
    entry.context.columns.matching(/^enabled/).length > 0 &&
    atLocations(entry, 'enabled').length === 0 &&
    UNPUBLISHED,
  prices(prices, entry) {
    const local = atLocations(entry, 'price')
      .map((text) => entry.numberIn(text))
      .filter(Boolean);
    return prices.listed === undefined && local.length > 0
      ? { ...prices, listed: Math.min(...local) }
      : prices;
  },
  stock(entry) {
    const states = atLocations(entry, 'currentquantity').filter(Boolean).map(readStock);
    return states.length > 0 ? states.some((state) => state !== false) : undefined;
  },
  options(entry, { head, variants }) {
    const [paired, name] = [entry.options(head), entry.cell('Variation Name')];
    return paired.length > 0 || (variants.length === 1 && /^regular$/i.test(name))
      ? paired
      : [['Option', name]];
  },
  paths: (head) => splitAtCommas(head.text('category').replace(CATEGORY_ID, '')).map(splitPath),
};
