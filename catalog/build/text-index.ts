import { scopeToken, TEXT_COLUMNS, writeArray, writeMeta, type TextColumn } from '../../src/store/format.ts';
import type { Database } from '../../src/store/sqlite.ts';
import { MAX_SPELLING_LENGTH, spellingsKey } from '../../src/store/vocabulary.ts';
import { compareText } from '../../src/text/compare.ts';
import { tokenize } from '../../src/text/normalize.ts';
import type { Product } from '../../src/text/product.ts';
import { ownText } from '../analysis/analyse.ts';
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
    description: ownText(product),
  };
}

/** Counts the products that hold each key. Rows must come in order. */
class ProductCounter {
  private readonly seen = new Map<string, { count: number; lastRow: number }>();

  add(key: string, row: number): void {
    const seen = this.seen.get(key);
    if (!seen) this.seen.set(key, { count: 1, lastRow: row });
    else if (seen.lastRow !== row) {
      seen.count++;
      seen.lastRow = row;
    }
  }

  sorted(): [key: string, count: number][] {
    return Array.from(this.seen, ([key, { count }]): [string, number] => [key, count]).sort(([a], [b]) =>
      compareText(a, b),
    );
  }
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
  const terms = new ProductCounter();
  const words = new ProductCounter();
  const vectors = new VectorWriter();
  const lengths = new Uint16Array(products.length);
  database.exec(`INSERT INTO search (search, rank) VALUES ('hashsize', ${32 * 2 ** 20})`);
  products.forEach((product, row) => {
    const texts = textsOf(product);
    const columns = TEXT_COLUMNS.map((column) => tokenize(texts[column].join('\n')));
    for (const tokens of columns) {
      lengths[row] = Math.min(MAX_LENGTH, lengths[row] + tokens.length);
      for (const { term, word } of tokens) {
        terms.add(term, row);
        words.add(word, row);
      }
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
  const frequencies = new Map(terms.sorted());
  for (const entry of frequencies) database.run('INSERT INTO terms VALUES (?, ?)', entry);
  vectors.write(database, frequencies);
  writeSpellings(database, words.sorted());
  writeArray(database, 'textLength', lengths);
}
