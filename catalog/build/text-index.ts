import { analyseText, indexTerms } from '../../src/analysis/index-terms.ts';
import { tokenize } from '../../src/analysis/normalize.ts';
import type { Product } from '../../src/analysis/product.ts';
import { MAX_SPELLING_LENGTH } from '../../src/analysis/spelling.ts';
import type { TermUse } from '../../src/analysis/vocabulary.ts';
import { compareText } from '../../src/common/compare.ts';
import { scopeToken, TEXT_COLUMNS, writeArray, writeMeta, type TextColumn } from '../../src/store/format.ts';
import { COLUMN } from '../../src/store/postings.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { NO_OFFSET } from '../../src/store/text-index.ts';
import { spellingsKey } from '../../src/store/vocabulary.ts';
import { packSize } from '../analysis/bundles.ts';
import { flagOf, type Column } from '../analysis/columns.ts';
import { chooseHeads, parseTitle } from '../analysis/title-heads.ts';

const MAX_LENGTH = 0xffff;
const SPELLABLE = new RegExp(`^[a-z]{3,${MAX_SPELLING_LENGTH}}$`);
const ACCESSORY_LINKS = indexTerms('for fits compatible');

/** A column's name is in every row, and so tells nothing, unless the value makes no sense without it. */
function detailText(header: string, value: string, column: Column | undefined): string {
  if (column?.is === 'flag') return flagOf(value) ? column.label : '';
  return column?.is === 'quantity' ? `${value} ${header.replace(/^(.*?)[([](.*)[)\]]$/, '$2 $1')}` : value;
}

/** The root is the whole shop's name for itself where there are levels below it, and says nothing of the product. */
const categoriesOf = ({ categories }: Product) => (categories.length > 2 ? categories.slice(1) : categories);

function textsOf(product: Product, columns: ReadonlyMap<string, Column>): Record<TextColumn, string[]> {
  const options = (product.variants ?? []).flatMap(({ options, sku }) => [
    ...Object.values(options),
    sku ?? '',
  ]);
  const details = Object.entries(product.details).map(([header, value]) =>
    detailText(header, value, columns.get(header)),
  );
  const pack = packSize(product.title);
  return {
    title: [product.title],
    category: categoriesOf(product),
    features: product.features,
    details: [...details, ...new Set(options), pack ? `${pack} pack` : ''],
    store: [product.store ?? ''],
    description: product.description,
  };
}

/** Counts the rows that hold each key. Rows must come in order. */
class RowCounter {
  private readonly seen = new Map<string, { count: number; lastRow: number }>();

  add(key: string, row: number): void {
    const entry = this.seen.get(key);
    if (!entry) this.seen.set(key, { count: 1, lastRow: row });
    else if (entry.lastRow !== row) {
      entry.lastRow = row;
      entry.count++;
    }
  }

  get = (key: string) => this.seen.get(key)?.count ?? 0;
  sorted = () => [...this.seen.keys()].sort(compareText).map((key): [string, number] => [key, this.get(key)]);
}

function writeSpellings(database: Database, words: [string, number][]): void {
  const spellable = words.filter(([word]) => SPELLABLE.test(word));
  for (let length = 1; length <= MAX_SPELLING_LENGTH; length++) {
    const ofLength = spellable.filter(([word]) => word.length === length);
    if (ofLength.length) writeMeta(database, spellingsKey(length), ofLength);
  }
}

/** A number for each distinct name, from 1. Zero for none. */
function numbered(names: readonly (string | undefined)[]): Uint32Array {
  const ids = new Map<string, number>();
  return Uint32Array.from(names, (name) => (name ? (ids.get(name) ?? ids.set(name, ids.size + 1).size) : 0));
}

/** Stores the shape of each title, and returns each one's head noun. */
function writeTitles(
  database: Database,
  products: readonly Product[],
  inTitles: RowCounter,
): (string | undefined)[] {
  const titles = products.map(({ title, store }) => parseTitle(title, indexTerms(store ?? '')));
  const offsets = chooseHeads(titles, (row) => indexTerms(products[row].categories.at(-1) ?? ''));
  titles.forEach(({ terms }, row) => terms.forEach((term) => inTitles.add(term, row)));
  const heads = titles.map(({ terms }, row) => terms[offsets[row]]);
  const stored = (offset: number) => (offset < 0 ? NO_OFFSET : Math.min(offset, NO_OFFSET));
  const forOffsets = titles.map(({ terms }) => terms.findIndex((term) => ACCESSORY_LINKS.includes(term)));
  writeArray(
    database,
    'titleLength',
    Uint8Array.from(titles, ({ terms }) => stored(terms.length)),
  );
  writeArray(database, 'headOffset', Uint8Array.from(offsets, stored));
  writeArray(
    database,
    'otherHeadOffset',
    Uint8Array.from(titles, ({ partners }, row) => stored(partners.get(offsets[row]) ?? -1)),
  );
  writeArray(database, 'forOffset', Uint8Array.from(forOffsets, stored));
  writeArray(database, 'head', numbered(heads));
  writeArray(database, 'shelf', numbered(products.map(({ categories }) => categories.at(-1)?.toLowerCase())));
  return heads;
}

/** FTS5 is given terms that are already analysed, so that the index and a query can never disagree. Returns how the listings use each. */
export function writeTextIndex(
  database: Database,
  products: readonly Product[],
  columns: ReadonlyMap<string, Column>,
  coarse: Int32Array,
  step: () => void,
): TermUse[] {
  const insert = `INSERT INTO search (rowid, ${TEXT_COLUMNS.join(', ')}, scope) VALUES (?, ${TEXT_COLUMNS.map(() => '?').join(', ')}, ?)`;
  const [words, terms, inTitles, asHeads] = [0, 1, 2, 3].map(() => new RowCounter());
  const lengths = new Uint16Array(products.length);
  database.exec(`INSERT INTO search (search, rank) VALUES ('hashsize', ${32 * 2 ** 20})`);
  products.forEach((product, row) => {
    const texts = textsOf(product, columns);
    const fields = TEXT_COLUMNS.map((column) => {
      const text = texts[column].join('\n');
      const tokens = tokenize(text);
      return {
        tokens,
        terms: analyseText(text, tokens)
          .slice(0, COLUMN - 2)
          .map(({ term }) => term),
      };
    });
    for (const field of fields) {
      lengths[row] = Math.min(MAX_LENGTH, lengths[row] + field.terms.length);
      for (const { word } of field.tokens) words.add(word, row);
      for (const term of field.terms) terms.add(term, row);
    }
    database.run(insert, [row, ...fields.map((field) => field.terms.join(' ')), scopeToken(coarse[row])]);
    step();
  });
  database.exec(`INSERT INTO search (search) VALUES ('optimize')`);
  writeTitles(database, products, inTitles).forEach((head, row) => head && asHeads.add(head, row));
  const frequencies = new Map(terms.sorted());
  const uses = Array.from(frequencies, ([term, count]) => {
    const use = { products: count, titles: inTitles.get(term), heads: asHeads.get(term) };
    database.run('INSERT INTO terms VALUES (?, ?, ?, ?)', [term, use.products, use.titles, use.heads]);
    return use;
  });
  writeSpellings(database, words.sorted());
  writeArray(database, 'textLength', lengths);
  return uses;
}
