import { BoundedCache } from '../common/lazy.ts';
import { eachSharedRow } from '../common/sorted.ts';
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
    for (let offset = 0; this.at < bytes.length;) this.terms.push((offset += this.varint()));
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

/** For the places of the longest doclist so far. */
let room = new Uint16Array(1024);

/** How far a doclist has been read. A row's places may run on into the next leaf. */
class Progress {
  count = 0;
  placeCount = 0;
  row = 0;
  place = 0;
  /** Of the row's places. Zero before a row, and -1 before its size. */
  bytesLeft = 0;
  awaitsColumn = false;

  constructor(
    readonly rows: Uint32Array,
    readonly start: Uint32Array,
  ) {}
}

function readLeaf({ bytes, at, firstRow }: Leaf, end: number, progress: Progress): void {
  const { rows, start } = progress;
  const places = room;
  let { count, placeCount, row, place, bytesLeft, awaitsColumn } = progress;
  while (at < end) {
    const from = at;
    let value = bytes[at] & 127;
    while (bytes[at++] & 128) value = (value << 7) | (bytes[at] & 127);
    if (bytesLeft === 0) {
      row = from === firstRow ? value : row + value;
      rows[count] = row;
      start[count++] = placeCount;
      bytesLeft = -1;
      place = 0;
      // Nearly every entry is whole on its leaf, and is read here for as long as its numbers take one byte each.
      if (at === end || bytes[at] > 127) continue;
      const last = at + (bytes[at] >>> 1);
      if (last >= end) continue;
      while (at < last && bytes[at + 1] < 128) {
        const byte = bytes[++at];
        if (byte === NEXT_COLUMN) place = bytes[++at] * COLUMN;
        else places[placeCount++] = place += byte - 2;
      }
      bytesLeft = last - at++;
    } else if (bytesLeft < 0) bytesLeft = value >>> 1;
    else {
      bytesLeft -= at - from;
      if (awaitsColumn) place = value * COLUMN;
      else if (value !== NEXT_COLUMN) places[placeCount++] = place += value - 2;
      awaitsColumn = !awaitsColumn && value === NEXT_COLUMN;
    }
  }
  Object.assign(progress, { count, placeCount, row, place, bytesLeft, awaitsColumn });
}

function readDoclist(first: Leaf, stop: number, count: number, nextLeaf: () => Leaf | undefined): Postings {
  const progress = new Progress(new Uint32Array(count), new Uint32Array(count + 1));
  for (let leaf: Leaf | undefined = first; leaf;) {
    const end = Math.min(stop, leaf.end);
    if (room.length < progress.placeCount + end) {
      const larger = new Uint16Array(2 * (progress.placeCount + end));
      larger.set(room);
      room = larger;
    }
    readLeaf(leaf, end, progress);
    leaf = stop === Infinity ? nextLeaf() : undefined;
    stop = leaf?.terms[0] ?? Infinity;
  }
  const { rows, start, placeCount } = progress;
  start[count] = placeCount;
  return { rows, start, places: room.slice(0, placeCount) };
}

/**
 * Reads a term's postings from the leaves of an FTS5 index of one segment, as `optimize` leaves it. SQL gives the same
 * through `fts5vocab`, one row for each place, which is too slow for a common word. The layout is part of SQLite's file
 * format, and is described at the top of its `fts5_index.c`.
 */
export function postingsReader(
  database: Database,
  table: string,
): (term: string, holders: number) => Postings {
  const encoder = new TextEncoder();
  const leafAt = (id: number) => {
    const [found] = database.rows<[Uint8Array]>(`SELECT block FROM ${table}_data WHERE id = ?`, [id]);
    return found && new Leaf(found[0]);
  };
  const [[segment]] = database.rows<[number | null]>(`SELECT max(segid) FROM ${table}_idx`);
  return (term, holders) => {
    const key = encoder.encode(MAIN_INDEX + term);
    const [page] = database.rows<[number]>(
      `SELECT pgno >> 1 FROM ${table}_idx WHERE segid = ? AND term <= ? ORDER BY term DESC LIMIT 1`,
      [segment, key],
    );
    let id = (segment ?? 0) * PAGES_PER_SEGMENT + (page?.[0] ?? 1);
    const leaf = segment === null ? undefined : leafAt(id);
    const stop = leaf?.seek(key);
    if (!leaf || !stop) return NO_POSTINGS;
    return readDoclist(leaf, stop, holders, () => leafAt(++id));
  };
}

/** The places where one run of terms is followed, `gap` places on from its start, by another. */
export function followedBy(first: Postings, second: Postings, gap: number): Postings {
  const found = { rows: [] as number[], start: [0], places: [] as number[] };
  eachSharedRow(first.rows, second.rows, (at, other) => {
    const before = found.places.length;
    for (let own = first.start[at], next = second.start[other]; own < first.start[at + 1]; own++) {
      const wanted = first.places[own] + gap;
      while (next < second.start[other + 1] && second.places[next] < wanted) next++;
      if (next < second.start[other + 1] && second.places[next] === wanted)
        found.places.push(first.places[own]);
    }
    if (found.places.length === before) return;
    found.rows.push(first.rows[at]);
    found.start.push(found.places.length);
  });
  if (!found.rows.length) return NO_POSTINGS;
  return {
    rows: new Uint32Array(found.rows),
    start: new Uint32Array(found.start),
    places: new Uint16Array(found.places),
  };
}

export const bytesOf = ({ rows, start, places }: Postings) =>
  rows.byteLength + start.byteLength + places.byteLength;

const CACHED_BYTES = { least: 500_000, perEntry: 2000 };

/** A word that every listing has takes ten bytes a row. */
export const postingsCache = <Value>(bytes: number, bytesIn: (value: Value) => number) =>
  new BoundedCache<string, Value>(
    Math.max(CACHED_BYTES.least, bytes),
    (value) => CACHED_BYTES.perEntry + bytesIn(value),
  );
