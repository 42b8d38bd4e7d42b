import type { Entry, Named } from '../listings/entry.ts';
import { gather, ofEquals, type Group } from '../listings/groups.ts';
import type { Platform } from '../listings/platform.ts';
import { readInstant } from '../values/dates.ts';
import { splitAt, splitPath } from '../values/lists.ts';

const SIGNS = ['image_link', 'google_product_category', 'item_group_id', 'availability', 'link', 'condition'];
/** A price below this share of what the instalments add up to is a down payment. Interest explains the rest. */
const MIN_SHARE_OF_INSTALMENTS = 0.7;

/** In a text feed, commas part repeated values and colons sub-attributes, except inside quotes. */
function parted(text: string, mark: ',' | ':'): string[] {
  const parts = text.split(new RegExp(`(?<!\\\\)${mark}(?=(?:[^"]*"[^"]*")*[^"]*$)`));
  return parts.map((part) =>
    part
      .trim()
      .replace(/^"([^"]*)"$/, '$1')
      .replaceAll(`\\${mark}`, mark),
  );
}

const isText = (entry: Entry) => !entry.context.job.report.form.has('XML');
const repeated = (entry: Entry, texts: string[]) =>
  isText(entry) ? texts.flatMap((text) => parted(text, ',')) : texts;

function isPartPayment(price: number, entry: Entry): boolean {
  const [months, amount] = entry.cell('installment')
    ? parted(entry.cell('installment'), ':')
    : ['installment.months', 'installment.amount'].map((name) => entry.cell(name));
  return price < Number(months) * entry.numberIn(amount ?? '') * MIN_SHARE_OF_INSTALMENTS;
}

function hasEnded(entry: Entry): boolean {
  const { dateOrder, job } = entry.context;
  const end = readInstant(entry.cell('expiration_date'), dateOrder, 'end', job.settings.timeZone);
  return Date.parse(end ?? '') < job.now;
}

/** An expired item speaks for no other. */
function groupOf(rows: Entry[]): Group {
  const group = ofEquals(rows, rows[0].code('group') || undefined);
  return hasEnded(group.head) ? { ...group, head: rows.find((row) => !hasEnded(row)) ?? group.head } : group;
}

/** An item is one variant, and never a parent. */
export const google: Platform = {
  recognises: (has) =>
    ['', 'g:'].some(
      (g) =>
        ['id', 'title', 'price'].every((name) => has(name) || has(g + name)) &&
        SIGNS.filter((name) => has(g + name)).length >= 3,
    ),
  ownNames: ({ names }) => names.map((name) => name.replace(/^g:/i, '')),
  columns: {
    title: ['title', 'structured_title.content'],
    id: ['id'],
    group: ['item_group_id'],
    description: ['description', 'summary', 'content', 'structured_description.content'],
    features: ['product_highlight'],
    barcode: ['gtin'],
    price: ['price'],
    sale_price: ['sale_price'],
    sale_from: ['sale_price_effective_date'],
    currency: ['currency'],
    category: ['product_type', 'google_product_category'],
    brand: ['brand'],
    image: ['image_link', 'additional_image_link'],
    url: ['link', 'mobile_link'],
    stock: ['availability', 'quantity', 'quantity_to_sell_on_facebook'],
    published: ['status', 'visibility'],
    option: ['color', 'colour', 'size', 'material', 'pattern'],
    detail: [
      'gender',
      'age_group',
      'condition',
      'size_type',
      'size_system',
      'mpn',
      'product_length',
      'product_width',
      'product_height',
      'product_weight',
      'energy_efficiency_class',
      'multipack',
    ],
  },
  ruleColumns: {
    detail: ['product_detail'],
    published: ['expiration_date'],
    price: ['installment', 'installment.months', 'installment.amount'],
  },
  guess: (name) =>
    name.startsWith('product_detail.')
      ? { field: 'detail', rank: 99, label: name.replace(/^[^.]*\./, '') }
      : undefined,
  group: (entries) => gather(entries, (entry) => entry.code('group')).map(groupOf),
  hides: (entry) => hasEnded(entry) && 'past its expiration date',
  prices(prices, entry) {
    if (typeof prices.listed !== 'number' || !isPartPayment(prices.listed, entry)) return prices;
    entry.context.job.report.warn(entry.row.at, 'the price is only a down payment, so left blank');
    return {};
  },
  features: (head) => repeated(head, head.list('features')),
  shown: (head) =>
    repeated(head, splitAt(head.cell('product_detail'), '\n'))
      .map((text) => parted(text, ':'))
      .filter((parts) => parts.length > 1)
      .map((parts) => parts.slice(-2) as Named),
  paths(head) {
    // A comma with a space after it is part of a name: "Dolls, Playsets & Toy Figures".
    const written = head.list('category').flatMap((text) => (isText(head) ? splitAt(text, /,(?! )/) : text));
    const path = written
      .map((text) => splitPath(text.replace(/^"|"$/g, '')))
      .find((levels) => levels.length > 0);
    if (!path && written.length > 0)
      head.context.job.report.notes.add(
        "Some items give their category only as a number, which is not read. Add product_type, or Google's full path.",
      );
    return path ? [path] : [];
  },
  idIsSku: true,
  guessesOptions: true,
};
