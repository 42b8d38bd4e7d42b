import { BoundedCache, oncePer } from '../../../common/lazy.ts';
import type { Catalog } from '../../../store/catalog.ts';
import type { Match } from '../../../store/match.ts';
import type { RowRange } from '../../../store/text-index.ts';
import { spanOf, type Rows } from '../../../search/rows.ts';

/** The stretches of the catalog in which to look for a common word. */
export type Stretches = readonly RowRange[];

/** Rows further apart than this belong to different stretches. */
const MAX_GAP = 16;
const MAX_STRETCHES = 4;
const LEAST_COVERAGE = 0.85;

/** Rows are clustered by type, so nearly all of one kind of item lies in a few stretches. If not, it is their whole span. */
export function stretchesOf(rows: Rows): Stretches {
  const stretches: (RowRange & { count: number })[] = [];
  for (let first = 0, at = 1; at <= rows.length; at++) {
    if (at < rows.length && rows[at] - rows[at - 1] <= MAX_GAP) continue;
    stretches.push({ from: rows[first], to: rows[at - 1] + 1, count: at - first });
    first = at;
  }
  const largest = stretches.sort((a, b) => b.count - a.count).slice(0, MAX_STRETCHES);
  const covered = largest.reduce((sum, { count }) => sum + count, 0);
  if (covered < LEAST_COVERAGE * rows.length) return [spanOf(rows)];
  return largest.map(({ from, to }) => ({ from, to })).sort((a, b) => a.from - b.from);
}

const KEPT_READS = 64;
const readsOf = oncePer((_: Catalog) => new BoundedCache<string, unknown>(KEPT_READS));

/** Most wishes stand from one turn to the next, so the latest reads are kept. They must not be changed. */
export function kept<Value>(catalog: Catalog, key: unknown[], read: () => Value): Value {
  return readsOf(catalog).get(JSON.stringify(key), read) as Value;
}

export function rowsMatching(catalog: Catalog, match: Match, stretches?: Stretches): Rows {
  return kept(catalog, ['rows', match, stretches], () =>
    Uint32Array.from((stretches ?? [undefined]).flatMap((range) => [...catalog.text.rows(match, range)])),
  );
}
