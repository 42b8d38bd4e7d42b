import type { Database } from './sqlite.ts';

/** Where a term stands in the listings. */
export interface Postings {
  /** Ascending. */
  readonly rows: Uint32Array;
  /** The places of `rows[at]` are `places[start[at]]` up to `places[start[at + 1]]`. */
  readonly start: Uint32Array;
  /** A column times `COLUMN`, plus the term's offset in it. Ascending within a row. */
  readonly places: Uint16Array;
}

export const COLUMN_BITS = 13;
export const COLUMN = 1 << COLUMN_BITS;
export const NO_POSTINGS: Postings = {
  rows: new Uint32Array(),
  start: new Uint32Array(1),
  places: new Uint16Array(),
};

const PAGES_PER_SEGMENT = 2 ** 37;
const PAGE_HEADER = 4;
const NEXT_COLUMN = 1;
/** FTS5 files each term under this prefix. */
const MAIN_INDEX = '0';

/** One leaf of the index: terms and their doclists, then a footer with the offset of each term. */
class Leaf {
  at = PAGE_HEADER;
  readonly end: number;
  /** Where the first row of a doclist that began on an earlier leaf is written whole. Zero if there is none. */
  readonly firstRow: number;
  readonly terms: number[] = [];

  constructor(readonly bytes: Uint8Array) {
    this.firstRow = (bytes[0] << 8) | bytes[1];
    this.end = this.at = (bytes[2] << 8) | bytes[3];
    while (this.at < bytes.length) this.terms.push((this.terms.at(-1) ?? 0) + this.varint());
    this.at = PAGE_HEADER;
  }

  varint(): number {
    let value = 0;
    let byte;
    do value = value * 128 + ((byte = this.bytes[this.at++]) & 127);
    while (byte & 128);
    return value;
  }

  /** Moves to the doclist of a key, and gives the offset at which the next term starts. */
  seek(key: Uint8Array): number | null {
    // Each term is written as the length that it shares with the one before, and then the rest.
    for (let index = 0, matched = 0; index < this.terms.length; index++) {
      this.at = this.terms[index];
      const shared = index ? this.varint() : 0;
      const length = this.varint();
      if (shared > matched) continue;
      for (matched = shared; matched < shared + length; matched++)
        if (this.bytes[this.at + matched - shared] !== key[matched]) break;
      this.at += length;
      if (matched === key.length && matched === shared + length) return this.terms[index + 1] ?? Infinity;
    }
    return null;
  }
}

let [rows, start, places] = [new Uint32Array(1), new Uint32Array(2), new Uint16Array(1024)];

function readDoclist(first: Leaf, stop: number, nextLeaf: () => Leaf | undefined): Postings {
  let [count, placeCount, row, place, bytesLeft, awaitsColumn] = [0, 0, 0, 0, 0, false];
  for (let leaf: Leaf | undefined = first; leaf;) {
    const end = Math.min(stop, leaf.end);
    if (places.length < placeCount + end) {
      const larger = new Uint16Array(2 * (placeCount + end));
      larger.set(places);
      places = larger;
    }
    while (leaf.at < end) {
      const from = leaf.at;
      const value = leaf.varint();
      if (bytesLeft === 0) {
        row = from === leaf.firstRow ? value : row + value;
        rows[count] = row;
        start[count++] = placeCount;
        [bytesLeft, place] = [-1, 0];
      } else if (bytesLeft < 0) bytesLeft = value >>> 1;
      else {
        bytesLeft -= leaf.at - from;
        if (awaitsColumn) [place, awaitsColumn] = [value * COLUMN, false];
        else if (value === NEXT_COLUMN) awaitsColumn = true;
        else places[placeCount++] = place += value - 2;
      }
    }
    leaf = stop === Infinity ? nextLeaf() : undefined;
    stop = leaf?.terms[0] ?? Infinity;
  }
  start[count] = placeCount;
  return {
    rows: rows.slice(0, count),
    start: start.slice(0, count + 1),
    places: places.slice(0, placeCount),
  };
}

/**
 * Reads a term's postings from the leaves of an FTS5 index of one segment, as `optimize` leaves it. SQL gives the same
 * through `fts5vocab`, one row for each place, which is too slow for a common word. The layout is part of SQLite's file
 * format, and is described at the top of its `fts5_index.c`.
 */
export function postingsReader(
  database: Database,
  table: string,
  rowCount: number,
): (term: string) => Postings {
  const encoder = new TextEncoder();
  const leafAt = (id: number) => {
    const [found] = database.rows<[Uint8Array]>(`SELECT block FROM ${table}_data WHERE id = ?`, [id]);
    return found && new Leaf(found[0]);
  };
  const [[segment]] = database.rows<[number | null]>(`SELECT max(segid) FROM ${table}_idx`);
  return (term) => {
    const key = encoder.encode(MAIN_INDEX + term);
    const [page] = database.rows<[number]>(
      `SELECT pgno >> 1 FROM ${table}_idx WHERE segid = ? AND term <= ? ORDER BY term DESC LIMIT 1`,
      [segment, key],
    );
    let id = (segment ?? 0) * PAGES_PER_SEGMENT + (page?.[0] ?? 1);
    const leaf = segment === null ? undefined : leafAt(id);
    const stop = leaf?.seek(key);
    if (!leaf || !stop) return NO_POSTINGS;
    if (rows.length < rowCount) [rows, start] = [new Uint32Array(rowCount), new Uint32Array(rowCount + 1)];
    return readDoclist(leaf, stop, () => leafAt(++id));
  };
}

/** The places where one run of terms is followed, `gap` places on from its start, by another. */
export function followedBy(first: Postings, second: Postings, gap: number): Postings {
  const found = { rows: [] as number[], start: [0], places: [] as number[] };
  for (let at = 0, other = 0; at < first.rows.length && other < second.rows.length; at++) {
    while (second.rows[other] < first.rows[at]) other++;
    if (second.rows[other] !== first.rows[at]) continue;
    for (let own = first.start[at], next = second.start[other]; own < first.start[at + 1]; own++) {
      const wanted = first.places[own] + gap;
      while (next < second.start[other + 1] && second.places[next] < wanted) next++;
      if (next < second.start[other + 1] && second.places[next] === wanted)
        found.places.push(first.places[own]);
    }
    if (found.places.length === found.start.at(-1)) continue;
    found.rows.push(first.rows[at]);
    found.start.push(found.places.length);
  }
  return {
    rows: Uint32Array.from(found.rows),
    start: Uint32Array.from(found.start),
    places: Uint16Array.from(found.places),
  };
}
