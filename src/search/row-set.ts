import { oncePer } from '../common/lazy.ts';
import { arrayFor, type Integers } from '../store/arrays.ts';
import type { Rows } from './rows.ts';

/** A bit for each row of the catalog, 32 to a word. */
export type RowSet = Int32Array;

export const emptySet = (size: number): RowSet => new Int32Array(Math.ceil(size / 32));

export function addRow(set: RowSet, row: number): void {
  set[row >>> 5] |= 1 << row;
}

export const holds = (set: RowSet, row: number): number => (set[row >>> 5] >>> row) & 1;

function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function addRows(set: RowSet, rows: Integers): RowSet {
  for (let at = 0; at < rows.length; at++) addRow(set, rows[at]);
  return set;
}

function countOf(set: RowSet): number {
  let count = 0;
  for (let at = 0; at < set.length; at++) count += bitCount(set[at]);
  return count;
}

function listInto<List extends Integers>(rows: List, set: RowSet): List {
  for (let at = 0, count = 0; at < set.length; at++) {
    for (let word = set[at]; word; word &= word - 1) rows[count++] = 32 * at + 31 - Math.clz32(word & -word);
  }
  return rows;
}

export const rowsOfSet = (set: RowSet): Rows => listInto(new Uint32Array(countOf(set)), set);

/** A set, or the list of its rows where that is smaller. */
export type Packed = RowSet | Integers;

export function pack(set: RowSet, size: number): Packed {
  const [List, count] = [arrayFor(size), countOf(set)];
  return count * List.BYTES_PER_ELEMENT < set.byteLength ? listInto(new List(count), set) : set;
}

export const unpack = (packed: Packed, size: number): RowSet =>
  packed instanceof Int32Array ? packed : addRows(emptySet(size), packed);

function countListed(own: RowSet, listed: Integers): number {
  let count = 0;
  for (let at = 0; at < listed.length; at++) count += holds(own, listed[at]);
  return count;
}

/** Counts how many of some rows are in any of some sets. Only the words in which those rows lie are read. */
export function overlapCounter(rows: Rows, size: number): (sets: readonly Packed[]) => number {
  const own = emptySet(size);
  const used: number[] = [];
  for (let at = 0; at < rows.length; at++) {
    if (!own[rows[at] >>> 5]) used.push(rows[at] >>> 5);
    addRow(own, rows[at]);
  }
  const unpacked = oncePer((packed: Packed) => unpack(packed, size));
  return (packed) => {
    if (packed.length === 1 && !(packed[0] instanceof Int32Array)) return countListed(own, packed[0]);
    const sets = packed.map(unpacked);
    let count = 0;
    for (let at = 0; at < used.length; at++) {
      let held = 0;
      for (let each = 0; each < sets.length; each++) held |= sets[each][used[at]];
      count += bitCount(own[used[at]] & held);
    }
    return count;
  };
}
