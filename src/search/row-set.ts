import type { Rows } from './rows.ts';

/** A bit for each row of the catalog, 32 to a word. */
export type RowSet = Int32Array;

export const emptySet = (size: number): RowSet => new Int32Array(Math.ceil(size / 32));

export function addRow(set: RowSet, row: number): void {
  set[row >>> 5] |= 1 << row;
}

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function rowsOfSet(set: RowSet): Rows {
  const rows = new Uint32Array(set.reduce((sum, word) => sum + bitCount(word), 0));
  let count = 0;
  for (let at = 0; at < set.length; at++) {
    for (let word = set[at]; word; word &= word - 1) rows[count++] = 32 * at + 31 - Math.clz32(word & -word);
  }
  return rows;
}

/** Counts how many of some rows are in any of some sets. Only the words in which those rows lie are read. */
export function overlapCounter(rows: Rows, size: number): (sets: readonly RowSet[]) => number {
  const own = emptySet(size);
  const used: number[] = [];
  for (let at = 0; at < rows.length; at++) {
    if (!own[rows[at] >>> 5]) used.push(rows[at] >>> 5);
    addRow(own, rows[at]);
  }
  return (sets) => {
    let count = 0;
    for (let at = 0; at < used.length; at++) {
      let held = 0;
      for (let each = 0; each < sets.length; each++) held |= sets[each][used[at]];
      count += bitCount(own[used[at]] & held);
    }
    return count;
  };
}
