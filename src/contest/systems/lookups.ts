import type { Catalog } from '../../store/catalog.ts';
import type { Match } from '../../store/match.ts';
import { scopeKey, type Scope } from './scope.ts';

const RARE = 600;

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

  rows(match: Match, scope?: Scope): Uint32Array {
    return this.keep(`rows ${scopeKey(scope)} ${match}`, () => {
      const parts = (scope ?? [undefined]).map((range) => this.catalog.text.rows(match, range));
      const rows = new Uint32Array(parts.reduce((sum, { length }) => sum + length, 0));
      parts.reduce((at, part) => (rows.set(part, at), at + part.length), 0);
      return rows;
    });
  }

  /** The same rows, for a match that few have. FTS5 reads on to the next match past a range's end, so one range beats several. */
  rareRows(match: Match, scope?: Scope): Uint32Array {
    if (!scope || scope.length < 2) return this.rows(match, scope);
    const found = this.rows(match, [{ from: scope[0].from, to: scope.at(-1)!.to }]);
    return found.filter((row) => scope.some(({ from, to }) => row >= from && row < to));
  }

  /** A search for rare words is quick anywhere, and then also finds the products that are shelved far from their kind. */
  scopeFor(terms: readonly string[], scope: Scope | undefined): Scope | undefined {
    return terms.every((term) => this.catalog.text.frequency(term) <= RARE) ? undefined : scope;
  }
}
