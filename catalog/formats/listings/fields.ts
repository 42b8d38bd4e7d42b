import type { Offer, Product } from '../../../src/analysis/product.ts';
import type { Field } from '../../import/options.ts';
import { listIn, type Column } from '../table/columns.ts';
import { styledOf } from '../table/table.ts';
import { linkInShop, readImage, readLink } from '../values/address.ts';
import { plainText, readProse } from '../values/html.ts';
import { firstAddress, splitPath } from '../values/lists.ts';
import { readCount, readRating } from '../values/ratings.ts';
import type { Entry, Named } from './entry.ts';
import { currencyIn } from './offers.ts';
import type { Platform } from './platform.ts';

const linkBehind = ({ row }: Entry, column: Column | undefined) =>
  column && styledOf(row.cells[column.index]).link;

export function photoFrom(written: string, entry: Entry, platform: Platform): string | undefined {
  const address = firstAddress((written && platform.photo?.(written, entry)) ?? written);
  return readImage(address, entry.row.at, entry.context.job);
}

/** The first photo in the columns, from whichever of the rows has one. */
export function photoOf(
  entries: Entry[],
  columns: readonly Column[],
  platform: Platform,
): string | undefined {
  for (const column of columns) {
    for (const entry of entries) {
      const written = linkBehind(entry, column) ?? listIn(entry.row, column)[0] ?? '';
      // "Yes" in a column called "Photo" is no file.
      const image = (platform.photo || /[./:]/.test(written)) && photoFrom(written, entry, platform);
      if (image) return image;
    }
  }
  return undefined;
}

/** In a workbook a link lies behind its cell's words, or behind the title. */
export function linkOf(entry: Entry): string | undefined {
  const column = entry.column('url');
  const written = linkBehind(entry, column ?? entry.column('title')) ?? entry.text('url');
  return readLink(written, entry.row.at, entry.context.job);
}

export function codesOf(entry: Entry, { idIsSku = false }: Platform): Pick<Offer, 'sku' | 'barcode'> {
  const sku =
    entry.code('sku') || ((typeof idIsSku === 'boolean' ? idIsSku : idIsSku(entry)) ? entry.code('id') : '');
  // A spreadsheet that has turned a barcode into 5.01235E+12 has lost its digits.
  const barcode = entry.code('barcode').replace(/^0+$|^[\d.,]+e\+\d+$/i, '');
  return { ...(sku && { sku }), ...(barcode && { barcode }) };
}

/** The path in each category column. Where a cell lists several whole paths, the deepest says the most. */
export function columnPaths({ context, row }: Entry): string[][] {
  return context.columns.of('category').map((column) => {
    const paths = listIn(row, column)
      .flatMap((text) => (text.includes('>') ? plainText(text).split(/[;|]/) : text))
      .map(splitPath);
    return paths.some((path) => path.length > 1)
      ? paths.reduce((a, b) => (b.length > a.length ? b : a))
      : paths.flat();
  });
}

/** The deepest path is the product's category, and the others become a detail. */
export function categoriesOf(
  entries: Entry[],
  platform: Platform,
): { categories: string[]; others: Named[] } {
  const pathsOf = platform.paths ?? ((entry) => [[...new Set(columnPaths(entry).flat())]]);
  const paths = pathsOf(entries.find((entry) => entry.column('category')) ?? entries[0]);
  const [categories = [], ...rest] = paths.toSorted((a, b) => b.length - a.length);
  return {
    categories,
    others: rest
      .flat()
      .filter((level) => !categories.includes(level))
      .map((level) => ['Also In', level]),
  };
}

/** A product, so far without id, offer, categories or details. Each field comes from the first row that has it. */
export function productFields(entries: Entry[], platform: Platform): Product {
  const [head] = entries;
  const entryWith = (field: Field) => entries.find((entry) => entry.column(field)) ?? head;
  const text = (field: Field) => entryWith(field).text(field);
  const texts = (field: Field) =>
    entryWith(field)
      .list(field)
      .map((one) => platform.prose?.(one) ?? one);
  const prose = readProse(...texts('description'));
  const bullets = readProse(
    ...(platform.features?.(entryWith('features')) ?? texts('features').flatMap((cell) => cell.split('|'))),
  );
  const currency = currencyIn(entryWith('price'));
  const image = photoOf(entries, head.context.columns.of('image'), platform);
  const page = head.column('url') ? undefined : platform.page?.(head);
  const url = linkOf(entryWith('url')) ?? (page && linkInShop(page, head.context.job));
  return {
    parent_asin: '',
    title: entryWith('title').title,
    features: [...new Set([...bullets.description, ...bullets.features, ...prose.features])],
    description: prose.description,
    price: null,
    categories: [],
    details: {},
    average_rating: readRating(text('rating')),
    rating_number: readCount(text('rating_count')),
    store: plainText(text('brand')) || null,
    ...(currency && { currency }),
    ...(image && { image }),
    ...(url && { url }),
  };
}
