import { runs } from '../listings/groups.ts';
import type { Platform } from '../listings/platform.ts';
import { splitAt } from '../values/lists.ts';
import { labelOfSlug } from '../values/names.ts';

/** A product is a row with a title, and the untitled rows below it. */
export const squarespace: Platform = {
  recognises: (has) =>
    has('Product Page', 'Product URL', 'Title', 'Hosted Image URLs') ||
    has('Product ID [Non Editable]', 'Title'),
  columns: {
    id: ['Product ID'],
    title: ['Title'],
    description: ['Description'],
    sku: ['SKU'],
    barcode: ['GTIN'],
    price: ['Price'],
    sale_price: ['Sale Price'],
    stock: ['Stock'],
    category: ['Categories'],
    tags: ['Tags'],
    image: ['Hosted Image URLs'],
    published: ['Visible'],
  },
  ruleColumns: { sale_price: ['On Sale'], url: ['Product Page', 'Product URL'] },
  group: (entries) =>
    runs(entries, (entry) => entry.title !== '').map((rows) => ({ head: rows[0], variants: rows })),
  prices: (prices, entry) =>
    entry.has('On Sale') && !entry.flag('On Sale') ? { ...prices, reduced: undefined } : prices,
  paths: (head) => splitAt(head.text('category'), ',').map((path) => splitAt(path, '/').map(labelOfSlug)),
  page: (head) =>
    head.cell('Product URL') &&
    `/${[head.cell('Product Page') || 'shop', 'p', head.cell('Product URL')].flatMap((part) => splitAt(part, '/')).join('/')}`,
  showsTags: true,
};
