import { lazy } from '../../../common/lazy.ts';
import { fittingRows } from '../../../search/evidence/fitting.ts';
import { rankByScore, type Ranking } from '../../../search/ranking.ts';
import { allRows, rowsWhere, type Rows } from '../../../search/rows.ts';
import { appeal } from '../../../search/score/priors.ts';
import { sortKeys } from '../../../search/sorting.ts';
import type { Hit } from '../../../store/text-index.ts';
import settings from '../settings.json';
import { idle, type Noted, type Stage } from '../system.ts';
import { bestHits, membersOf, relative, rowsOf, scoreIn } from './hits.ts';
import type { Query, Scope } from './query.ts';

/** A ranking is made up to this length from outside its scope. */
const LEAST_LENGTH = 100;
/** So slight that it only settles ties. */
const APPEAL_WEIGHT = 1e-3;
const HEAD = 10;

/** What each way of finding products found, by the name of its stage. */
export type Routes = ReadonlyMap<string, readonly Hit[]>;

/** A shortlist, and how it was come by. */
export interface Candidates {
  query: Query;
  scope: Scope;
  routes: Routes;
  /** Best first. */
  hits: readonly Hit[];
  /** The products whose cards fit the dialogue, once a stage has compared them. */
  cardMatches?: ReadonlySet<number>;
  /** How many products are still in the running, once a stage has counted them. */
  running?: number;
}

export const found = (scope: Scope, hits: Hit[]): Noted<Hit[]> => [
  hits,
  { searched: scope.rows.length, found: hits.length },
];

/** Runs each route as a stage. `false` stands for one that is not for this turn. */
export function runRoutes<Name extends string>(
  stage: Stage<Name>,
  finders: Partial<Record<NoInfer<Name>, false | (() => Noted<Hit[]>)>>,
): Routes {
  const routes = new Map<string, Hit[]>();
  for (const name of Object.keys(finders) as Name[]) {
    const [hits] = stage<Hit[][]>(name, [], (none) => {
      const result = finders[name] && finders[name]();
      return result ? [[result[0]], result[1]] : idle(none);
    });
    if (hits) routes.set(name, hits);
  }
  return routes;
}

/** Products by how much of the request they bear out, the important parts counting most. */
export function closestHits({ catalog, clauses }: Query, rows: Rows, limit: number): Hit[] {
  const prior = appeal(catalog);
  const total = clauses.reduce((sum, { importance }) => sum + importance, 0) || 1;
  const closeness = (row: number) => {
    let sum = 0;
    for (const clause of clauses) sum += clause.importance * clause.credit(row);
    return sum / total + APPEAL_WEIGHT * prior[row];
  };
  return bestHits(rows, closeness, limit);
}

/** The first route to find anything is the shortlist. If none did, it is the scope's closest products. */
export function candidatesOf(query: Query, scope: Scope, routes: Routes, size = settings.depth): Candidates {
  const first = [...routes.values()].find(({ length }) => length);
  return { query, scope, routes, hits: first ? relative(first) : closestHits(query, scope.rows, size) };
}

/** A new order, and for the trace how many of the first places changed hands. */
export function rerank(
  candidates: Candidates,
  hits: readonly Hit[],
  notes: Noted<Candidates>[1] = {},
): Noted<Candidates> {
  const moved = hits.slice(0, HEAD).filter(({ row }, place) => row !== candidates.hits[place]?.row).length;
  return [
    { ...candidates, hits },
    { ...notes, moved },
  ];
}

/** The shortlist, then the rest of its scope, then if that is still short the closest of all other products. */
export function rankingOf({ query, scope, hits }: Candidates): Ranking {
  const { catalog, state, findings } = query;
  const listed = rowsOf(hits);
  const isTaken = membersOf(listed, catalog.size);
  const rest = rowsWhere(scope.rows, (row) => !isTaken[row]);
  for (const row of rest) isTaken[row] = 1;
  const closest = (rows: Rows, limit: number) => rowsOf(closestHits(query, rows, limit));
  const lacking = Math.max(0, LEAST_LENGTH - listed.length - rest.length);
  const others = lacking
    ? rowsWhere(query.showable(allRows(catalog)), (row) => !isTaken[row])
    : new Uint32Array();
  const padding = lazy(() => closest(others, lacking));
  const total = listed.length + rest.length + Math.min(others.length, lacking);
  let head = listed;
  function top(limit: number): number[] {
    if (head.length < limit) head = [...listed, ...closest(rest, limit - listed.length)];
    if (head.length < limit) head = [...head, ...padding()];
    return head.slice(0, limit);
  }
  const scoreOf = (row: number) => scoreIn(hits, row);
  if (state.sort === 'relevance') return { total, top, scoreOf };
  const rows = Uint32Array.from(top(total)).sort();
  const sorted = rankByScore(rows, sortKeys(catalog, findings, state.sort, rows)).top(total);
  const fitting = new Set(fittingRows(rows, findings.evidence));
  sorted.sort((a, b) => Number(fitting.has(b)) - Number(fitting.has(a)));
  return { total, top: (limit) => sorted.slice(0, limit), scoreOf };
}
