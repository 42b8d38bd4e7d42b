import type { Named } from '../listings/entry.ts';
import { discounted, stockOf } from '../listings/offers.ts';
import type { Platform } from '../listings/platform.ts';
import { pathSegment } from '../values/address.ts';
import { splitAt } from '../values/lists.ts';

const ROOT_CATEGORY = /^(?:home|accueil|inicio|start(?:seite)?|strona główna|\d+)$/i;
const BACKORDERS_ALLOWED = '1';

/** A row is a product, in the layout of PrestaShop's import file or of the list in its back office. */
export const prestashop: Platform = {
  recognises: (has) =>
    has('Name') &&
    (has('Active (0/1)') ||
      has('Categories (x,y,z...)') ||
      has('Reference', 'Price (tax excl.)', 'Price (tax incl.)')),
  columns: {
    id: ['Product ID', 'ID'],
    title: ['Name'],
    description: ['Summary', 'Short description', 'Description'],
    brand: ['Manufacturer', 'Brand'],
    sku: ['Reference'],
    barcode: ['EAN13', 'UPC', 'ISBN'],
    price: [
      'Price tax included',
      'Price (tax incl.)',
      'Final price',
      'Price tax excluded',
      'Price (tax excl.)',
      'Price tax excluded or Price tax included',
    ],
    sale_from: ['Discount from'],
    sale_until: ['Discount to'],
    stock: ['Quantity'],
    category: ['Categories', 'Category'],
    tags: ['Tags'],
    image: ['Image URLs', 'Image'],
    published: ['Active', 'Status', 'Visibility'],
  },
  ruleColumns: {
    sale_price: ['Discount amount', 'Discount percent'],
    price: ['Show price'],
    stock: ['Available for order', 'Out of stock action', 'Action when out of stock'],
    detail: ['Feature', 'Features'],
  },
  ownNames: ({ names }) => names.map((name) => name.replace(/\s*\((?!tax)[^)]*\)/i, '')),
  group: (entries) => entries.map((head) => ({ head, variants: [] })),
  prices(prices, entry) {
    if (entry.flag('Show price') === false) return {};
    if (/excl/.test(entry.column('price')?.key ?? ''))
      entry.context.job.report.notes.add(
        'These prices exclude tax. If your shop shows them with tax, export "Price tax included".',
      );
    const amount = entry.number('Discount amount');
    return discounted(prices, amount ? { amount } : { percent: entry.number('Discount percent') });
  },
  stock: (entry) =>
    entry.flag('Available for order') !== false &&
    (entry.cell('Out of stock action', 'Action when out of stock') === BACKORDERS_ALLOWED || stockOf(entry)),
  shown: (head) =>
    splitAt(head.cell('Feature', 'Features'), /,(?=[^ ,:][^,:]*:)/).map((feature): Named => {
      const [name, value = ''] = feature.split(':');
      return [name, value];
    }),
  paths: (head) => [splitAt(head.text('category'), /[,/>]/).filter((level) => !ROOT_CATEGORY.test(level))],
  page: (head) =>
    head.code('id') && `/index.php?controller=product&id_product=${pathSegment(head.code('id'))}`,
  showsTags: true,
};
