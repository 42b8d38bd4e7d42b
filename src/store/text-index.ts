import { indexTerms } from '../analysis/index-terms.ts';
import type { TermUse } from '../analysis/vocabulary.ts';
import { arrayFor, readArray, type Integers } from './arrays.ts';
import { readMeta, TEXT_COLUMNS, type TextColumn } from './format.ts';
import { BoundedCache } from '../common/lazy.ts';
import type { Match } from './match.ts';
import {
  bytesOf,
  COLUMN,
  followedBy,
  NO_POSTINGS,
  postingsCache,
  postingsReader,
  type Postings,
} from './postings.ts';
import type { Database } from './sqlite.ts';

/** Rows, end exclusive. */
export interface RowRange {
  from: number;
  to: number;
}

export interface Hit {
  row: number;
  /** Higher is better. */
  score: number;
}

/** What a listing's text is measured against. */
export interface TextMeasures {
  /** In terms. */
  meanTitle: number;
  meanText: number;
  /** The products under each number of `heads`, and of `shelves`. */
  headSizes: number[];
  shelfSizes: number[];
}

/** The FTS5 index. */
export interface TextIndex {
  /** Terms in each product's text. */
  readonly lengths: Uint16Array;
  /** By row: terms in the title, the offset of its head noun, and that of its "for". `NO_OFFSET` where there is none. */
  readonly titleLengths: Uint8Array;
  readonly headOffsets: Uint8Array;
  readonly forOffsets: Uint8Array;
  /** A second noun that names the product: the "drill" of "Drill/Driver". */
  readonly otherHeadOffsets: Uint8Array;
  /** By row, a number that products with the same head noun share, and one for the same category. Zero for none. */
  readonly heads: Integers;
  readonly shelves: Integers;
  readonly measures: TextMeasures;
  useOf(term: string): TermUse;
  /** Products whose text holds the term. */
  frequency(term: string): number;
  /** Where these index terms stand next to each other, in this order. The result is shared: don't change it. */
  postings(terms: readonly string[]): Postings;
  /** Every row that matches, ascending. */
  rows(match: Match, range?: RowRange): Uint32Array;
  /** The best rows by FTS5's `bm25`, with a weight for each column. */
  best(match: Match, weights: Record<TextColumn, number>, limit: number, range?: RowRange): Hit[];
}

export const NO_OFFSET = 0xff;
/** The place of each column's first term. */
export const FIRST_PLACE = Object.fromEntries(TEXT_COLUMNS.map((name, at) => [name, at * COLUMN])) as Record<
  TextColumn,
  number
>;

const UNUSED: TermUse = { products: 0, titles: 0, heads: 0 };
const WITHIN = 'search MATCH ? AND rowid >= ? AND rowid < ?';
const BM25 = `-bm25(search, ${TEXT_COLUMNS.map(() => '?').join(', ')}, 0)`;
const CACHED_TERMS = 3000;
/** Enough for one message. A search keeps its own words for longer. */
const CACHED_BYTES_PER_ROW = 14;
const COMMA = 0x2c;
const ZERO = 0x30;

function parseRows(digits: Uint8Array, count: number): Uint32Array {
  const rows = new Uint32Array(count);
  let index = 0;
  for (let at = 0; at < digits.length; at++) {
    if (digits[at] === COMMA) index++;
    else rows[index] = rows[index] * 10 + digits[at] - ZERO;
  }
  return rows;
}

export function openTextIndex(database: Database, rowCount: number): TextIndex {
  const everything = { from: 0, to: rowCount };
  // The reader and the routes ask after the same few words many times in a turn.
  const uses = new BoundedCache<string, TermUse>(CACHED_TERMS);
  const readUse = (term: string): TermUse => {
    // A code is indexed in parts: `hd650` is `hd 650`.
    const parts = /\d/.test(term) && /[^\d.]/.test(term) ? indexTerms(term) : [term];
    if (parts.length > 1) {
      const { rows, start, places } = postings(parts);
      const titles = rows.filter((_, at) => places[start[at]] < COLUMN).length;
      return { products: rows.length, titles, heads: 0 };
    }
    const [found] = database.rows<number[]>(
      'SELECT products, titles, heads FROM terms WHERE term = ?',
      parts,
    );
    return found ? { products: found[0], titles: found[1], heads: found[2] } : UNUSED;
  };
  const useOf = (term: string) => uses.get(term, () => readUse(term));
  const readPostings = postingsReader(database, 'search');
  const cached = postingsCache<Postings>(CACHED_BYTES_PER_ROW * rowCount, bytesOf);
  const readRun = (terms: readonly string[]): Postings => {
    if (!terms.length || terms.some((term) => !useOf(term).products)) return NO_POSTINGS;
    if (terms.length === 1) return readPostings(terms[0], useOf(terms[0]).products);
    let run = postings(terms.slice(0, 1));
    for (let gap = 1; gap < terms.length && run.rows.length; gap++)
      run = followedBy(run, postings([terms[gap]]), gap);
    return run;
  };
  const postings = (terms: readonly string[]) => cached.get(terms.join(' '), () => readRun(terms));
  return {
    lengths: readArray(database, 'textLength', Uint16Array),
    titleLengths: readArray(database, 'titleLength', Uint8Array),
    headOffsets: readArray(database, 'headOffset', Uint8Array),
    otherHeadOffsets: readArray(database, 'otherHeadOffset', Uint8Array),
    forOffsets: readArray(database, 'forOffset', Uint8Array),
    heads: readArray(database, 'head', arrayFor(rowCount + 1)),
    shelves: readArray(database, 'shelf', arrayFor(rowCount + 1)),
    measures: readMeta<TextMeasures>(database, 'measures')!,
    useOf,
    frequency: (term) => useOf(term).products,
    postings,
    rows(match, { from, to } = everything) {
      // One value crosses from WASM, not one for each row, which is several times faster.
      const [[count, digits]] = database.rows<[number, Uint8Array | null]>(
        `SELECT count(*), CAST(group_concat(rowid) AS BLOB) FROM search WHERE ${WITHIN}`,
        [match, from, to],
      );
      return digits ? parseRows(digits, count) : new Uint32Array();
    },
    best: (match, weights, limit, { from, to } = everything) =>
      database
        .rows<[number, number]>(
          `SELECT rowid, ${BM25} AS score FROM search WHERE ${WITHIN} ORDER BY score DESC, rowid LIMIT ?`,
          [...TEXT_COLUMNS.map((column) => weights[column]), match, from, to, limit],
        )
        .map(([row, score]) => ({ row, score })),
  };
}
