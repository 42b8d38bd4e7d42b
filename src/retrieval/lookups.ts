import type { Catalog } from '../store/catalog.ts';
import type { Match } from '../store/match.ts';
import type { RowRange } from '../store/text-index.ts';

/**
 * One conversation's reads of the catalog. Most wishes stand from one turn to the next, so what the last turn
 * read is kept for this one. Nothing older is, which keeps memory flat.
 */
export class Lookups {
  private previous = new Map<string, unknown>();
  private current = new Map<string, unknown>();

  constructor(readonly catalog: Catalog) {}

  nextTurn(): void {
    this.previous = this.current;
    this.current = new Map();
  }

  /** The value is shared with later turns, so it must not be changed. */
  keep<T>(key: string, read: () => T): T {
    if (!this.current.has(key))
      this.current.set(key, this.previous.has(key) ? this.previous.get(key) : read());
    return this.current.get(key) as T;
  }

  rows(match: Match, range?: RowRange): Uint32Array {
    return this.keep(`rows ${range?.from} ${range?.to} ${match}`, () => this.catalog.text.rows(match, range));
  }
}
