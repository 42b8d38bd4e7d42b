import { withScratch } from '../common/scratch.ts';
import { firstAtLeast, firstRows } from '../common/sorted.ts';
import type { Catalog } from '../store/catalog.ts';
import type { RowRange } from '../store/text-index.ts';

/** Catalog rows, ascending. Lists are shared, so none is ever changed. */
export type Rows = Uint32Array;

export const allRows = (catalog: Catalog): Rows => firstRows(catalog.size);

/** Most lists shrink a lot when filtered. `filter` writes the rows to keep into some room, and says how many there are. */
const keptOf = (rows: Rows, filter: (kept: Uint32Array) => number): Rows =>
  withScratch(Uint32Array, rows.length + 1, (kept) => {
    const count = filter(kept);
    return count === rows.length ? rows : kept.slice(0, count);
  });

export const rowsWhere = (rows: Rows, keep: (row: number, at: number) => boolean): Rows =>
  keptOf(rows, (kept) => {
    let count = 0;
    for (let at = 0; at < rows.length; at++) if (keep(rows[at], at)) kept[count++] = rows[at];
    return count;
  });

/** A row passes if its entry in `keys` has a 1 in `passes`. For long lists that is several times faster than a callback. */
export type Sieve = readonly [keys: Uint8Array, passes: Uint8Array];

function sift(rows: Rows, length: number, [keys, passes]: Sieve, kept: Uint32Array): number {
  let count = 0;
  for (let at = 0; at < length; at++) {
    const row = rows[at];
    kept[count] = row;
    count += passes[keys[row]];
  }
  return count;
}

export const rowsPassingAll = (rows: Rows, sieves: readonly Sieve[]): Rows =>
  keptOf(rows, (kept) =>
    sieves.reduce((left, sieve, at) => sift(at ? kept : rows, left, sieve, kept), rows.length),
  );

export const rowsPassing = (rows: Rows, ...sieve: Sieve): Rows => rowsPassingAll(rows, [sieve]);

/** A row's place among the rows, or -1. */
export function placeOf(rows: Rows, row: number): number {
  const place = firstAtLeast(rows, row);
  return rows[place] === row ? place : -1;
}

export const hasRow = (rows: Rows, row: number) => placeOf(rows, row) >= 0;

/** `added` must hold none of `rows`. */
export function withRows(rows: Rows, added: ArrayLike<number>): Rows {
  if (!added.length) return rows;
  const sorted = new Uint32Array(added).sort();
  const all = new Uint32Array(rows.length + sorted.length);
  let next = 0;
  for (let at = 0; at < rows.length; at++) {
    for (; next < sorted.length && sorted[next] < rows[at]; next++) all[at + next] = sorted[next];
    all[at + next] = rows[at];
  }
  all.set(sorted.subarray(next), rows.length + next);
  return all;
}

/** The rows that are not among `others`. */
export function withoutRows(rows: Rows, others: Rows): Rows {
  if (!others.length) return rows;
  return keptOf(rows, (kept) => {
    let count = 0;
    for (let at = 0, next = 0; at < rows.length; at++) {
      while (next < others.length && others[next] < rows[at]) next++;
      if (next === others.length || others[next] !== rows[at]) kept[count++] = rows[at];
    }
    return count;
  });
}

export const unionOf = (rows: Rows, others: Rows): Rows =>
  rows.length < others.length ? unionOf(others, rows) : withRows(rows, withoutRows(others, rows));

export function spanOf(rows: Rows): RowRange {
  return rows.length ? { from: rows[0], to: rows[rows.length - 1] + 1 } : { from: 0, to: 0 };
}

/** Ids that have left the catalog are passed over. */
export function rowsOfIds(catalog: Catalog, ids: readonly string[]): number[] {
  return ids.map((id) => catalog.rowOf(id)).filter((row) => row >= 0);
}

/** The rows with the highest scores, best first. A tie goes to the row that comes first. */
export function bestRows(rows: ArrayLike<number>, score: ArrayLike<number>, limit: number): number[] {
  // A heap with the worst of the best at its top, which most rows do not beat.
  const heap = new Uint32Array(Math.min(limit, rows.length));
  const isWorse = (a: number, b: number) => score[a] < score[b] || (score[a] === score[b] && a > b);
  const sink = (row: number, size: number) => {
    let at = 0;
    for (let child = 1; child < size; child = 2 * at + 1) {
      if (child + 1 < size && isWorse(heap[child + 1], heap[child])) child++;
      if (!isWorse(heap[child], row)) break;
      heap[at] = heap[child];
      at = child;
    }
    heap[at] = row;
  };
  let size = 0;
  for (let each = 0, floor = -Infinity; heap.length && each < rows.length; each++) {
    const row = rows[each];
    if (!(score[row] > floor)) continue;
    if (size === heap.length) sink(row, size);
    else {
      let at = size++;
      for (; at && isWorse(row, heap[(at - 1) >> 1]); at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
      heap[at] = row;
    }
    if (size === heap.length) floor = score[heap[0]];
  }
  const best = new Array<number>(size);
  while (size--) {
    best[size] = heap[0];
    sink(heap[size], size);
  }
  return best;
}
