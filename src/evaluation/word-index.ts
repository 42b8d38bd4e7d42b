import type { Catalog } from '../store/catalog.ts';
import type { Database, Sqlite } from '../store/sqlite.ts';
import type { Product } from '../analysis/product.ts';
import starter from './data/starter.json';
import type { Pause } from './pace.ts';

type Field = keyof typeof starter.weights;
const FIELDS = Object.keys(starter.weights) as Field[];
const STOP_WORDS = new Set(starter.stopWords);
const SEARCH = `SELECT rowid, bm25(words, ${Object.values(starter.weights).join(', ')}) AS cost
  FROM words WHERE words MATCH ? ORDER BY cost, rowid LIMIT 100`;
const INSERT = `INSERT INTO words (rowid, ${FIELDS.join(', ')}) VALUES (?${', ?'.repeat(FIELDS.length)})`;

const CACHED_QUERIES = 64;

export interface Found {
  id: string;
  score: number;
}

export function searchTerms(text: string): string[] {
  const words = (text.match(/[A-Za-z0-9]{2,}/g) ?? []).map((word) => word.toLowerCase());
  return [...new Set(words)].filter((word) => !STOP_WORDS.has(word)).slice(0, starter.maxTerms);
}

function textOf(product: Product, field: Field): string {
  const value = field === 'details' ? Object.entries(product.details).flat() : product[field];
  return Array.isArray(value) ? value.join(' ') : (value ?? '');
}

/** The baselines' plain FTS5 index. It is built in memory when first needed, and shares nothing with Winnow's. */
export class WordIndex {
  readonly #database: Database;
  readonly #ids: string[] = [];
  /** A shopper who is never asked anything repeats one sentence, which is most of the starter's queries. */
  readonly #cache = new Map<string, Found[]>();
  readonly #building: Generator<void>;

  constructor(catalog: Catalog, sqlite: Sqlite, { stemmed }: { stemmed: boolean }) {
    this.#database = sqlite.open();
    this.#building = this.#build(catalog, stemmed);
  }

  /** Builds the index without holding the thread. Otherwise the first search builds it in one go. */
  async prepare(pause: Pause): Promise<void> {
    while (!this.#building.next().done) await pause();
  }

  /** The best 100 products that hold any of the terms. */
  search(terms: readonly string[]): Found[] {
    while (!this.#building.next().done);
    if (!terms.length) return [];
    const query = terms.map((term) => `"${term}"`).join(' OR ');
    const found =
      this.#cache.get(query) ??
      this.#database
        .rows<[number, number]>(SEARCH, [query])
        .map(([row, cost]) => ({ id: this.#ids[row], score: -cost }));
    if (this.#cache.size >= CACHED_QUERIES) this.#cache.clear();
    this.#cache.set(query, found);
    return found;
  }

  close(): void {
    this.#database.close();
  }

  *#build(catalog: Catalog, stemmed: boolean): Generator<void> {
    const tokenizer = `${stemmed ? 'porter ' : ''}unicode61 remove_diacritics 2`;
    this.#database.exec(
      `CREATE VIRTUAL TABLE words USING fts5(${FIELDS.join(', ')}, content='', tokenize='${tokenizer}'); BEGIN`,
    );
    for (const product of catalog.products()) {
      this.#database.run(INSERT, [this.#ids.length, ...FIELDS.map((field) => textOf(product, field))]);
      this.#ids.push(product.parent_asin);
      yield;
    }
    this.#database.exec('COMMIT');
  }
}
