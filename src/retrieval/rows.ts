import type { Catalog } from '../store/catalog.ts';
import { oncePer } from '../store/lazy.ts';
import type { RowRange } from '../store/text-index.ts';

/** Catalog rows, ascending. */
export type Rows = Uint32Array;

export const allRows = oncePer((catalog: Catalog): Rows =>
  new Uint32Array(catalog.size).map((_, row) => row),
);

export function rowsWhere(rows: Rows, keep: (row: number) => boolean): Rows {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) if (keep(rows[at])) kept[count++] = rows[at];
  return kept.subarray(0, count);
}

/** The rows whose entry in `keys` has a 1 in `passes`. For long lists it is several times faster than a callback. */
export function rowsPassing(rows: Rows, keys: Uint8Array, passes: Uint8Array): Rows {
  const kept = new Uint32Array(rows.length + 1);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    kept[count] = rows[at];
    count += passes[keys[rows[at]]];
  }
  return kept.subarray(0, count);
}

export function hasRow(rows: Rows, row: number): boolean {
  let [low, high] = [0, rows.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (rows[middle] < row) low = middle + 1;
    else high = middle;
  }
  return rows[low] === row;
}

/** `added` must hold none of `rows`. */
export function withRows(rows: Rows, added: ArrayLike<number>): Rows {
  if (!added.length) return rows;
  const all = new Uint32Array(rows.length + added.length);
  all.set(rows);
  all.set(added, rows.length);
  return all.sort();
}

export function spanOf(rows: Rows): RowRange {
  return rows.length ? { from: rows[0], to: rows[rows.length - 1] + 1 } : { from: 0, to: 0 };
}

/** Ids that have left the catalog are passed over. */
export function rowsOfIds(catalog: Catalog, ids: readonly string[]): number[] {
  return ids.map((id) => catalog.rowOf(id)).filter((row) => row >= 0);
}

/** The rows with the highest scores, best first. A tie goes to the row that comes first. */
export function bestRows(rows: ArrayLike<number>, score: ArrayLike<number>, limit: number): number[] {
  const byScore = (a: number, b: number) => score[b] - score[a] || a - b;
  let best: number[] = [];
  let floor = -Infinity;
  for (let at = 0; at < rows.length; at++) {
    if (!(score[rows[at]] > floor)) continue;
    if (best.push(rows[at]) < 2 * limit + 16) continue;
    best = best.sort(byScore).slice(0, limit);
    floor = limit ? score[best[limit - 1]] : Infinity;
  }
  return best.sort(byScore).slice(0, limit);
}
