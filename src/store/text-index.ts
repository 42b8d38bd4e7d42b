import { readArray, TEXT_COLUMNS, type TextColumn } from './format.ts';
import { BoundedCache } from '../common/lazy.ts';
import type { Match } from './match.ts';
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

/** The FTS5 index. */
export interface TextIndex {
  /** Terms in each product's text. */
  readonly lengths: Uint16Array;
  /** Products whose text holds the term. */
  frequency(term: string): number;
  /** Every row that matches, ascending. */
  rows(match: Match, range?: RowRange): Uint32Array;
  /** The best rows by FTS5's `bm25`, with a weight for each column. */
  best(match: Match, weights: Record<TextColumn, number>, limit: number, range?: RowRange): Hit[];
}

const WITHIN = 'search MATCH ? AND rowid >= ? AND rowid < ?';
const BM25 = `-bm25(search, ${TEXT_COLUMNS.map(() => '?').join(', ')}, 0)`;
const CACHED_TERMS = 500;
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
  const frequencies = new BoundedCache<string, number>(CACHED_TERMS);
  const readFrequency = (term: string) =>
    database.rows<[number]>('SELECT products FROM terms WHERE term = ?', [term])[0]?.[0] ?? 0;
  return {
    lengths: readArray(database, 'textLength', Uint16Array),
    frequency: (term) => frequencies.get(term, () => readFrequency(term)),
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
