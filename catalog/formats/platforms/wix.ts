import type { Entry, Named } from '../listings/entry.ts';
import { byKind, gather } from '../listings/groups.ts';
import { adjusted, discounted, stockOf } from '../listings/offers.ts';
import type { Platform } from '../listings/platform.ts';
import { pathSegment } from '../values/address.ts';
import { splitAt } from '../values/lists.ts';
import { labelOfSlug, slugOf } from '../values/names.ts';

const SECTIONS = [1, 2, 3, 4, 5, 6].map((number) => [
  `additionalInfoTitle${number}`,
  `additionalInfoDescription${number}`,
]);
const withoutSwatch = (choice: string) => choice.replace(/^(?:#[\da-f]{3,8}|rgba?\([^)]*\))\s*:\s*/i, '');

function stockIn(entry: Entry): boolean | undefined {
  return entry.flag('preOrderEnabled') || stockOf(entry);
}

/** Both layouts: a `Product` row, with `Variant` rows and, in the newer, `MEDIA` rows under the same handle. */
export const wix: Platform = {
  recognises: (has) => has('handleId', 'name') || has('handle', 'fieldType'),
  columns: {
    group: ['handleId', 'handle'],
    title: ['name'],
    description: ['description', 'plainDescription'],
    brand: ['brand'],
    sku: ['sku'],
    barcode: ['barcode'],
    price: ['price'],
    compare_at: ['strikethroughPrice'],
    stock: ['inventory'],
    category: ['collection', 'primaryCategorySlug', 'categorySlugs'],
    image: ['productImageUrl', 'media'],
    published: ['visible'],
    tags: ['ribbon'],
  },
  ruleColumns: {
    group: ['fieldType'],
    price: ['surcharge'],
    sale_price: ['discountMode', 'discountValue'],
    stock: ['preOrderEnabled'],
    detail: SECTIONS.flat(),
  },
  group: (entries) =>
    gather(entries, (entry) => entry.code('group')).map((rows) =>
      byKind(rows, (row) => row.cell('fieldType'), /^(?:variant)?$/i, rows[0].code('group')),
    ),
  prices(prices, entry, { head }) {
    const kind = /percent/i.test(head.cell('discountMode')) ? 'percent' : 'amount';
    const surcharge = entry === head ? 0 : entry.number('surcharge');
    return discounted(
      adjusted(prices, (amount) => amount + surcharge),
      { [kind]: head.number('discountValue') },
    );
  },
  stock: (entry, { head }) => stockIn(entry) ?? stockIn(head),
  options: (entry, { head }) => entry.options(head).map(([name, value]) => [name, withoutSwatch(value)]),
  choices: (head) => head.options().map(([name, values]) => [name, splitAt(values, ';').map(withoutSwatch)]),
  shown: (head) => SECTIONS.map(([name, text]): Named => [head.cell(name), head.cell(text)]),
  paths: (head) =>
    head
      .list('category')
      .flatMap((names) => splitAt(names, ';'))
      .map((name) => [head.has('collection') ? name : labelOfSlug(name)]),
  photo: (written) =>
    written.includes('/') ? written : `https://static.wixstatic.com/media/${splitAt(written, ';')[0]}`,
  page: (head) => `/product-page/${pathSegment(slugOf(head.title))}`,
  showsTags: true,
};
