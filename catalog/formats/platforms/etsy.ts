import type { Platform } from '../listings/platform.ts';
import { sampleOf } from '../table/table.ts';
import { splitAt } from '../values/lists.ts';

const IMAGES = Array.from({ length: 10 }, (_, index) => `IMAGE${index + 1}`);
const VARIATIONS = [1, 2].flatMap((number) =>
  ['TYPE', 'NAME', 'VALUES'].map((part) => `VARIATION ${number} ${part}`),
);
/** The headers are in the seller's language, and always in this order. */
const NAMES = [
  'TITLE',
  'DESCRIPTION',
  'PRICE',
  'CURRENCY_CODE',
  'QUANTITY',
  'TAGS',
  'MATERIALS',
  ...IMAGES,
  ...VARIATIONS,
  'SKU',
];

const isTranslated: Platform['recognises'] = (_, table) =>
  table.names.length === NAMES.length &&
  /1$/.test(table.names[7]) &&
  /etsystatic\.com/.test(sampleOf(table, 7)[0] ?? '');

/** A row is a product. Its variations are lists in cells, with no prices of their own. */
export const etsy: Platform = {
  recognises: (has, table) =>
    has('TITLE', 'CURRENCY_CODE', 'IMAGE1', 'MATERIALS') ||
    has('TITLE', 'VARIATION 1 VALUES') ||
    isTranslated(has, table),
  ownNames: (table) => (isTranslated(() => false, table) ? NAMES : table.names),
  columns: {
    id: ['LISTING_ID'],
    title: ['TITLE'],
    description: ['DESCRIPTION'],
    price: ['PRICE'],
    currency: ['CURRENCY_CODE'],
    stock: ['QUANTITY'],
    tags: ['TAGS'],
    image: IMAGES,
    sku: ['SKU'],
    url: ['URL'],
  },
  ruleColumns: { detail: ['MATERIALS'] },
  // Sellers give many listings one SKU, or one listing several, so it is no id.
  group: (entries) => entries.map((head) => ({ id: head.code('id'), head, variants: [] })),
  choices: (head) =>
    head
      .pairs()
      .map(({ name, type, value }) => [/^Option \d/.test(name) && type ? type : name, splitAt(value, ',')]),
  shown: (head) => [['Materials', splitAt(head.cell('MATERIALS').replaceAll('_', ' '), ',').join(', ')]],
  tag: (written) => written.replaceAll('_', ' '),
  showsTags: true,
};
