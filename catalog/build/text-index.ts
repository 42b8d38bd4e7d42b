import { scopeToken, TEXT_COLUMNS, writeArray, writeMeta, type TextColumn } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { MAX_SPELLING_LENGTH, spellingsKey } from '../../src/store/vocabulary.ts';
import { compareText } from '../../src/common/compare.ts';
import { tokenize, type Token } from '../../src/analysis/normalize.ts';
import type { Product } from '../../src/analysis/product.ts';
import { packSize } from '../analysis/bundles.ts';
import { VectorWriter } from './vectors.ts';

const MAX_LENGTH = 0xffff;
const SPELLABLE = new RegExp(`^[a-z]{3,${MAX_SPELLING_LENGTH}}$`);

function textsOf(product: Product): Record<TextColumn, string[]> {
  const options = (product.variants ?? []).flatMap(({ options, sku }) => [
    ...Object.values(options),
    sku ?? '',
  ]);
  const pack = packSize(product.title);
  return {
    title: pack ? [product.title, `${pack} pack`] : [product.title],
    // The root is the whole shop's name for itself where there are levels below it, and says nothing of the product.
    category: product.categories.length > 2 ? product.categories.slice(1) : product.categories,
    features: product.features,
    details: [...Object.entries(product.details).flat(), ...new Set(options)],
    store: [product.store ?? ''],
    description: product.description,
  };
}

/** The products that hold a word or a term. Rows must come in order. */
class Holders {
  count = 0;
  private lastRow = -1;

  /** False if the row was counted already. */
  add(row: number): boolean {
    if (row === this.lastRow) return false;
    this.lastRow = row;
    this.count++;
    return true;
  }
}

const sortedCounts = (counted: Iterable<[string, { count: number }]>) =>
  Array.from(counted, ([key, { count }]): [string, number] => [key, count]).sort(([a], [b]) =>
    compareText(a, b),
  );

/** Counts products by word and by term, with one look-up for each token. */
class ProductCounter {
  private readonly words = new Map<string, { own: Holders; ofTerm: Holders }>();
  private readonly terms = new Map<string, Holders>();

  add({ word, term }: Token, row: number): void {
    let seen = this.words.get(word);
    if (!seen) {
      if (!this.terms.has(term)) this.terms.set(term, new Holders());
      this.words.set(word, (seen = { own: new Holders(), ofTerm: this.terms.get(term)! }));
    }
    if (seen.own.add(row)) seen.ofTerm.add(row);
  }

  byWord = () => sortedCounts(Array.from(this.words, ([word, { own }]): [string, Holders] => [word, own]));
  byTerm = () => sortedCounts(this.terms);
}

function writeSpellings(database: Database, words: [string, number][]): void {
  const spellable = words.filter(([word]) => SPELLABLE.test(word));
  for (let length = 1; length <= MAX_SPELLING_LENGTH; length++) {
    const ofLength = spellable.filter(([word]) => word.length === length);
    if (ofLength.length) writeMeta(database, spellingsKey(length), ofLength);
  }
}

/** FTS5 is given terms that are already normalised, so that the index and a query can never disagree. */
export function writeTextIndex(
  database: Database,
  products: readonly Product[],
  coarse: Int32Array,
  step: () => void,
): void {
  const insert = `INSERT INTO search (rowid, ${TEXT_COLUMNS.join(', ')}, scope) VALUES (?, ${TEXT_COLUMNS.map(() => '?').join(', ')}, ?)`;
  const counter = new ProductCounter();
  const vectors = new VectorWriter();
  const lengths = new Uint16Array(products.length);
  database.exec(`INSERT INTO search (search, rank) VALUES ('hashsize', ${32 * 2 ** 20})`);
  products.forEach((product, row) => {
    const texts = textsOf(product);
    const columns = TEXT_COLUMNS.map((column) => tokenize(texts[column].join('\n')));
    for (const tokens of columns) {
      lengths[row] = Math.min(MAX_LENGTH, lengths[row] + tokens.length);
      for (const token of tokens) counter.add(token, row);
    }
    database.run(insert, [
      row,
      ...columns.map((tokens) => tokens.map((token) => token.term).join(' ')),
      scopeToken(coarse[row]),
    ]);
    vectors.add(columns[0], columns.slice(1).flat());
    step();
  });
  database.exec(`INSERT INTO search (search) VALUES ('optimize')`);
  const frequencies = new Map(counter.byTerm());
  for (const entry of frequencies) database.run('INSERT INTO terms VALUES (?, ?)', entry);
  vectors.write(database, frequencies);
  writeSpellings(database, counter.byWord());
  writeArray(database, 'textLength', lengths);
}
