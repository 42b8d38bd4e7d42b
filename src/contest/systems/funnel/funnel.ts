import type { Constraint } from '../../../dialogue/state.ts';
import { gatherEvidence } from '../../../search/evidence/evidence.ts';
import type { FeatureSource } from '../learned/features.ts';
import { passedOver } from '../../cards/passed-over.ts';
import { rankByScore, type Ranking } from '../../../search/ranking.ts';
import type { Intent } from '../request/intent.ts';
import { queryOf, type Query } from '../request/query.ts';
import { latestRequest, type Request } from '../request/request.ts';
import { backfilled, closestHits } from '../shortlist/backfill.ts';
import { sortKeys } from '../../../search/sorting.ts';
import type { SearchArea } from '../routes/bm25.ts';
import { relative, rowsOf } from '../routes/hits.ts';
import { allRows, rowsOfIds, rowsWhere, type Rows } from '../../../search/rows.ts';
import { lazy, oncePer } from '../../../common/lazy.ts';
import type { Hit } from '../../../store/text-index.ts';
import type { StageTrace } from '../../../assistant/trace.ts';
import type { Stage, Turn } from '../turn.ts';
import settings from './settings.json';

/** How deep each route reads, how much it counts in the fusion, and how many products come out of that. */
export interface RetrievalPolicy {
  depth: number;
  shortlist: number;
  weights: Partial<Record<string, number>>;
}

/**
 * What the stages of the five contest systems share within a turn: request, query, scope, routes, shortlist.
 * Each part has a plain default, so that any stage can be left out.
 */
export class Funnel {
  /** Stages may change it until the query is first read. */
  request: Request;
  intent: Intent = 'unknown';
  policy: RetrievalPolicy = settings.policy;
  readonly routes = new Map<string, readonly Hit[]>();
  /** Null unless the shopper quotes listings and a stage has compared the cards. */
  cardMatches: ReadonlySet<number> | null = null;
  /** Set once the shopper is known to have nothing to add to an open question. */
  isSpent = false;
  /** The scope before any wish narrowed it. */
  unfiltered: SearchArea | null = null;
  private narrowed: SearchArea | null = null;
  private hits: readonly Hit[] | null = null;
  private completed: Omit<Ranking, 'scoreOf'> | null = null;

  constructor(private readonly turn: Turn) {
    this.request = latestRequest(turn.state);
    const complete = () => (this.completed ??= this.complete());
    turn.ranking = {
      get total() {
        return complete().total;
      },
      top: (limit) => complete().top(limit),
      scoreOf: (row) => this.hits?.find((hit) => hit.row === row)?.score ?? 0,
    };
  }

  readonly query = lazy((): Query => {
    const { lookups, state } = this.turn;
    const { wishes } = this.request;
    const isWhole =
      wishes.length === state.constraints.length && wishes.every((wish) => state.constraints.includes(wish));
    const findings = isWhole
      ? this.turn.findings()
      : gatherEvidence(lookups.catalog, { ...state, constraints: wishes });
    return queryOf(lookups, state, this.request, findings);
  });

  /** Someone who is only describing what they want has not turned a product down by going on. */
  readonly passedOver = lazy(
    () => new Set(this.query().quoting ? passedOver(this.turn.catalog, this.turn.state) : []),
  );

  readonly everything = lazy(() => this.offered(allRows(this.turn.catalog)));
  private readonly skipped = lazy(() => new Set(rowsOfIds(this.turn.catalog, this.turn.state.skipped)));

  /** Where the routes search. It never holds a product that may not be shown. */
  get scope(): SearchArea {
    return (this.narrowed ??= { rows: this.offered(this.query().pool), within: null });
  }

  set scope(scope: SearchArea) {
    this.narrowed = scope;
    this.completed = null;
  }

  /** The candidates, best first. Until a route finds some, they are the scope's closest products. */
  get shortlist(): readonly Hit[] {
    return (
      this.hits ??
      closestHits(this.turn.catalog, this.query().clauses, this.scope.rows, this.policy.shortlist)
    );
  }

  set shortlist(hits: readonly Hit[]) {
    this.hits = hits;
    this.completed = null;
  }

  /** The first route to find anything is the shortlist, until the routes are fused. */
  addRoute(name: string, hits: readonly Hit[]): void {
    this.routes.set(name, hits);
    this.turn.routes.set(name, rowsOf(hits));
    if (!this.hits && hits.length) this.shortlist = relative(hits);
  }

  /** Hides wishes from retrieval, and gives their values for the trace. */
  forget(wishes: readonly Constraint[]): string {
    const isForgotten = ({ id }: Constraint) => wishes.some((wish) => wish.id === id);
    const forgotten = this.request.wishes.filter(isForgotten);
    this.request.wishes = this.request.wishes.filter((wish) => !isForgotten(wish));
    return namesOf(forgotten.map(({ value }) => value));
  }

  /** The rows that may be shown, less those that "show more" has moved on from. */
  offered(rows: Rows): Rows {
    const showable = this.turn.showable(rows);
    return this.skipped().size ? rowsWhere(showable, (row) => !this.skipped().has(row)) : showable;
  }

  featureSource(): FeatureSource {
    const { routes, cardMatches } = this;
    return {
      catalog: this.turn.catalog,
      query: this.query(),
      routes,
      cardMatches,
      passedOver: this.passedOver(),
    };
  }

  private complete(): Omit<Ranking, 'scoreOf'> {
    const { catalog, state } = this.turn;
    const { clauses } = this.query();
    const showable = () => this.turn.showable(allRows(catalog));
    const ranking = backfilled(catalog, this.shortlist, clauses, this.scope.rows, showable);
    if (state.sort === 'relevance') return ranking;
    const rows = Uint32Array.from(ranking.top(ranking.total));
    return rankByScore(rows, sortKeys(catalog, this.turn.findings(), state.sort, rows));
  }
}

export const funnelOf = oncePer((turn: Turn) => new Funnel(turn));

export function funnelStage(
  name: string,
  description: string,
  run: (funnel: Funnel, turn: Turn) => StageTrace['notes'],
): Stage {
  return { name, description, run: (turn) => run(funnelOf(turn), turn) };
}

const LONGEST_NAME = 40;

/** A short list for a trace's notes. */
export function namesOf(names: readonly string[]): string {
  const short = names.map((name) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name));
  return short.join(', ') || 'nothing';
}

export const rounded = (figure: number) => Number(figure.toFixed(3));
