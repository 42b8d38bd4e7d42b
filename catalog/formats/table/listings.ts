import type { Product } from '../../../src/analysis/product.ts';
import type { Field } from '../../import/options.ts';
import type { Job } from '../job.ts';
import { readImage, readLink } from '../values/address.ts';
import { plainText, readProse } from '../values/html.ts';
import { firstAddress, splitPath } from '../values/lists.ts';
import { holdsCost, isCostName } from '../values/names.ts';
import { readCount, readRating } from '../values/ratings.ts';
import { readPublished, readTruth } from '../values/states.ts';
import { Columns, listIn, textIn, type Column } from './columns.ts';
import { pairPartOf, type Guess, type PairPart } from './dictionary.ts';
import { OfferReader } from './offers.ts';
import type { Row, Table } from './table.ts';

export type Named = [name: string, value: string];
export type Pair = Partial<Record<PairPart['part'], Column>>;

export const UNPUBLISHED = 'unpublished, draft or hidden';

/** Named values as a record, without the empty ones and the costs. Values under one name are joined. */
export function publicValues(values: Iterable<Named>): Record<string, string> {
  const joined = new Map<string, Set<string>>();
  for (const [written, value] of values) {
    const text =
      value &&
      plainText(
        holdsCost(value)
          ? value
              .split(',')
              .filter((part) => !holdsCost(part))
              .join(',')
          : value,
      );
    const name = text && plainText(written);
    if (name && !isCostName(name)) joined.set(name, (joined.get(name) ?? new Set<string>()).add(text));
  }
  return Object.fromEntries([...joined].map(([name, texts]) => [name, [...texts].join(', ')]));
}

/** What the formats that are tables read from their rows in the same way. */
export class ListingReader {
  readonly columns: Columns;
  readonly offers: OfferReader;
  /** The name and value columns of each numbered option. */
  readonly pairs: Pair[];
  readonly job: Job;

  constructor(table: Table, guesses: readonly (Guess | undefined)[], job: Job) {
    this.job = job;
    this.columns = new Columns(table, guesses, job);
    this.offers = new OfferReader(table, this.columns, job);
    const pairs = new Map<string, Pair>();
    for (const column of this.columns.of('option')) {
      const { number, part } = pairPartOf(column.name) ?? {};
      if (number && part) pairs.set(number, { ...pairs.get(number), [part]: column });
    }
    this.pairs = [...pairs].sort(([a], [b]) => Number(a) - Number(b)).map(([, pair]) => pair);
    this.#useDecimalPoints(table);
  }

  /** A size or a weight reads the same whichever decimal mark the file was saved with. */
  #useDecimalPoints({ rows }: Table): void {
    const decimal = this.offers.decimal === ',' ? /^(\d*)[.,](\d+)$/ : /^()\.(\d+)$/;
    for (const column of [...this.columns.of('detail'), ...this.columns.of('option')]) {
      for (const row of rows) {
        const match = decimal.exec(textIn(row, column));
        if (match) row.cells[column.index] = `${match[1] || 0}.${match[2]}`;
      }
    }
  }

  title(row: Row): string {
    return plainText(this.columns.text(row, 'title'));
  }

  code(row: Row, field: 'id' | 'sku' | 'barcode' | 'group'): string {
    return this.columns.text(row, field).replace(/^'|^(\d+)\.0$/, '$1');
  }

  codes(row: Row): Pick<Product, 'sku' | 'barcode'> {
    const [sku, barcode] = [this.code(row, 'sku'), this.code(row, 'barcode')];
    return { ...(sku && { sku }), ...(barcode && { barcode }) };
  }

  isUnpublished(row: Row): boolean {
    const says = (field: 'published' | 'hidden', test: (text: string, column: Column) => boolean) =>
      this.columns.of(field).some((column) => test(textIn(row, column), column));
    // Magento writes 2 for a product that is switched off.
    const isOff = (text: string, { key }: Column) =>
      readPublished(text) === false || (key === 'productonline' && text === '2');
    return (
      says('published', isOff) || says('hidden', (text) => readTruth(text) ?? readPublished(text) === false)
    );
  }

  image(rows: readonly Row[], columns = this.columns.of('image')): string | undefined {
    for (const column of columns) {
      for (const row of rows) {
        const image = readImage(firstAddress(listIn(row, column)[0] ?? ''), row.at, this.job);
        if (image) return image;
      }
    }
    return undefined;
  }

  variantImage(row: Row): string | undefined {
    return this.image(
      [row],
      this.columns.of('image').filter(({ key }) => key.startsWith('varia')),
    );
  }

  /** The levels that each category column gives. */
  paths(row: Row): string[][] {
    return this.columns.of('category').map((column) => {
      // Where a cell lists several whole paths, the deepest says the most.
      const members = listIn(row, column).flatMap((text) =>
        plainText(text).split(text.includes('>') ? /[;|]/ : /,(?=Default Category)/),
      );
      const paths = members.map(splitPath);
      return paths.some((path) => path.length > 1)
        ? paths.reduce((a, b) => (b.length > a.length ? b : a))
        : paths.flat();
    });
  }

  details(rows: readonly Row[]): Named[] {
    return this.columns
      .of('detail')
      .flatMap((column) => rows.map((row): Named => [column.label, listIn(row, column).join(', ')]));
  }

  /** A product, so far without id, offer, categories or details. Each field comes from the first of `rows` that has it. */
  product(rows: readonly Row[], unescape = (text: string) => text): Product {
    const rowWith = (field: Field) => rows.find((row) => this.columns.filled(row, field)) ?? rows[0];
    const text = (field: Field) => this.columns.text(rowWith(field), field);
    const lists = (field: 'description' | 'features') =>
      this.columns.of(field).flatMap((column) => listIn(rowWith(field), column).map(unescape));
    const prose = readProse(...lists('description'));
    const bullets = readProse(...lists('features').flatMap((cell) => cell.split('|')));
    const product: Product = {
      parent_asin: '',
      title: plainText(text('title')),
      features: [...new Set([...bullets.description, ...bullets.features, ...prose.features])],
      description: prose.description,
      price: null,
      categories: [],
      details: {},
      average_rating: readRating(text('rating')),
      rating_number: readCount(text('rating_count')),
      store: plainText(text('brand')) || null,
    };
    const currency = this.offers.currency(rowWith('price'));
    const image = this.image(rows);
    const url = readLink(text('url'), rowWith('url').at, this.job);
    return Object.assign(product, currency && { currency }, image && { image }, url && { url });
  }
}
