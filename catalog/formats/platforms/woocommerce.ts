import type { Entry, Named, Pair } from '../listings/entry.ts';
import type { Group } from '../listings/groups.ts';
import { stockOf } from '../listings/offers.ts';
import type { Platform } from '../listings/platform.ts';
import { sampleOf } from '../table/table.ts';
import { pathSegment } from '../values/address.ts';
import { splitAtCommas, splitPath } from '../values/lists.ts';
import { slugOf } from '../values/names.ts';
import { readTruth } from '../values/states.ts';
import { englishNames, holdsTypes } from './woocommerce-names.ts';

/** Page builders leave these in a description: `[vc_row]`, `[/caption]`, `[gallery ids="1,2"]`. */
const SHORTCODE = /\[(?:\/[a-z][\w-]*|[a-z]+_[\w-]+|[a-z][\w-]* [\w-]+=[^[\]]*)\]|\[[a-z]+_[\w-]+ [^[\]]*\]/g;

export const withoutShortcodes = (text: string): string => text.replace(SHORTCODE, ' ');

/** A shop-wide attribute goes by its slugs, and a product's own by its words. */
export function attributeParameter(name: string, value: string, isGlobal: boolean): Named {
  return isGlobal ? [`attribute_pa_${slugOf(name)}`, slugOf(value)] : [`attribute_${slugOf(name)}`, value];
}

const is = (type: string, entry: Entry) => entry.cell('Type').toLowerCase().includes(type);
const valuesOf = ({ value }: Pair) => splitAtCommas(value).join(', ');
const attributesOf = (entry: Entry) =>
  entry.pairs().filter(({ name, value }) => value || !/^Option \d/.test(name));
const isShown = ({ visible }: Pair) => readTruth(visible) !== false;
const named = (pair: Pair): Named => [pair.name, valuesOf(pair)];

function* group(entries: Entry[]): Generator<Group> {
  const products = entries.filter((entry) => !is('variation', entry));
  // One row names another by its SKU or as `id:N`.
  const byName = new Map<string, Entry>();
  for (const entry of products.toReversed())
    for (const name of [entry.code('id'), entry.code('id') && `id:${entry.code('id')}`, entry.code('sku')])
      if (name) byName.set(name, entry);
  const variations = new Map(products.map((entry) => [entry, [] as Entry[]]));
  for (const entry of entries.filter((one) => is('variation', one))) {
    const parent = byName.get(entry.cell('Parent').replace(/^'/, ''));
    if (parent) variations.get(parent)!.push(entry);
    else
      entry.context.job.report.leaveOut(
        entry.row.at,
        'a variation whose parent is not in the file',
        entry.title,
      );
  }
  for (const [head, variants] of variations) {
    const members = [...new Set(splitAtCommas(head.cell('Grouped products')))].flatMap(
      (name) => byName.get(name) ?? [],
    );
    yield {
      head,
      variants,
      members: members.flatMap((member) =>
        variations.get(member)!.length ? variations.get(member)! : member,
      ),
    };
  }
}

/** The product CSV, in any language. A row and the variations that name it as their parent are one product. */
export const woocommerce: Platform = {
  recognises: (has, table) =>
    !has('permalink') &&
    table.names.some(
      (name, index) =>
        (/^type$/i.test(name) || !(has('title') || /type/i.test(name))) && holdsTypes(sampleOf(table, index)),
    ),
  ownNames: englishNames,
  columns: {
    id: ['ID'],
    title: ['Name'],
    description: ['Short description', 'Description'],
    brand: ['Brands'],
    sku: ['SKU'],
    barcode: ['GTIN, UPC, EAN, or ISBN'],
    price: ['Regular price'],
    sale_price: ['Sale price'],
    sale_from: ['Date sale price starts'],
    sale_until: ['Date sale price ends'],
    stock: ['In stock?', 'Stock'],
    category: ['Categories'],
    tags: ['Tags'],
    image: ['Images'],
    url: ['External URL'],
    published: ['Published', 'Visibility in catalog', 'Status'],
  },
  ruleColumns: { group: ['Type', 'Parent', 'Grouped products'], stock: ['Backorders allowed?'] },
  group,
  // "In stock?" already allows for backorders. A bare count does not.
  stock: (entry) =>
    (!entry.cell('In stock?') &&
      (/^notify$/i.test(entry.cell('Backorders allowed?')) || entry.flag('Backorders allowed?'))) ||
    stockOf(entry),
  // A variation that leaves an attribute blank comes in all of its parent's values.
  options: (entry, { head }) =>
    attributesOf(entry).map((pair) =>
      named(pair.value ? pair : (attributesOf(head).find(({ name }) => name === pair.name) ?? pair)),
    ),
  shown: (head) => attributesOf(head).filter(isShown).map(named),
  unshown: (head) =>
    attributesOf(head)
      .filter((pair) => !isShown(pair))
      .map(named),
  paths: (head) => splitAtCommas(head.text('category')).map(splitPath),
  prose: (text) =>
    withoutShortcodes(text.replace(/\\\\n|(?:\\r)?\\n/g, (found) => (found === '\\\\n' ? '\\n' : '\n'))),
  page: (head) =>
    head.code('id')
      ? `/?p=${pathSegment(head.code('id'))}`
      : `/?s=${pathSegment(head.title)}&post_type=product`,
  variantQuery: (entry, { head }) =>
    attributesOf(entry).flatMap((pair) =>
      pair.value && head.code('id')
        ? [attributeParameter(pair.name, valuesOf(pair), readTruth(pair.global) ?? false)]
        : [],
    ),
  cart: {
    platform: 'woocommerce',
    id: (entry) =>
      is('simple', entry) || (is('variation', entry) && attributesOf(entry).every(({ value }) => value))
        ? entry.code('id')
        : '',
  },
  showsTags: true,
};
