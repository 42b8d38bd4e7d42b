import { bestHits, membersOf, rowsOf } from '../routes/hits.ts';
import { rowsWhere, type Rows } from '../../../search/rows.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { lazy } from '../../../common/lazy.ts';
import type { Hit } from '../../../store/text-index.ts';
import { appeal } from '../../../search/score/priors.ts';
import type { Ranking } from '../../../search/ranking.ts';
import type { Clause } from '../request/clauses.ts';

/** A ranking is made up to this length from outside its scope. */
const LEAST_LENGTH = 100;
/** So slight that it only settles ties. */
const APPEAL_WEIGHT = 1e-3;

/** Products by how much of the request they bear out, the important parts counting most. */
export function closestHits(catalog: Catalog, clauses: readonly Clause[], rows: Rows, limit: number): Hit[] {
  const prior = appeal(catalog);
  const total = clauses.reduce((sum, { importance }) => sum + importance, 0) || 1;
  const closeness = (row: number) => {
    let sum = 0;
    for (const clause of clauses) sum += clause.importance * clause.credit(row);
    return sum / total + APPEAL_WEIGHT * prior[row];
  };
  return bestHits(rows, closeness, limit);
}

/** A shortlist, then the rest of its scope, then if that is still short the closest of all other products. */
export function backfilled(
  catalog: Catalog,
  shortlist: readonly Hit[],
  clauses: readonly Clause[],
  scope: Rows,
  everything: () => Rows,
): Omit<Ranking, 'scoreOf'> {
  const listed = rowsOf(shortlist);
  const isTaken = membersOf(listed, catalog.size);
  const rest = rowsWhere(scope, (row) => !isTaken[row]);
  for (const row of rest) isTaken[row] = 1;
  const closest = (rows: Rows, limit: number) => rowsOf(closestHits(catalog, clauses, rows, limit));
  const lacking = LEAST_LENGTH - listed.length - rest.length;
  const others = lacking > 0 ? rowsWhere(everything(), (row) => !isTaken[row]) : new Uint32Array();
  const padding = lazy(() => closest(others, Math.max(0, lacking)));
  let head = listed;
  return {
    total: listed.length + rest.length + Math.min(others.length, Math.max(0, lacking)),
    top(limit) {
      if (head.length < limit) head = [...listed, ...closest(rest, limit - listed.length)];
      if (head.length < limit) head = [...head, ...padding()];
      return head.slice(0, limit);
    },
  };
}
