import * as v from 'valibot';
import type { Agent } from '../contest/protocol.ts';
import { pairedDifference, type Estimate } from './bootstrap.ts';
import { formatChange, formatInterval } from './format.ts';
import { parseRows } from '../common/checked.ts';
import { mean, sixDecimals, TOP_K } from './score.ts';
import { idSchema } from '../contest/simulator/sessions.ts';
import type { Table } from './tables.ts';
import { searchTerms, type WordIndex } from './word-index.ts';

const searchSchema = v.object({
  id: idSchema,
  catalog: v.optional(v.string(), 'default'),
  target: idSchema,
  kind: v.optional(v.string(), 'unlabelled'),
  turns: v.pipe(v.array(v.string()), v.nonEmpty('must have a length of 1 or more')),
});

/** A few messages in a shopper's own words, in search of one known product. */
export type Search = v.InferOutput<typeof searchSchema>;

export interface SearchResult extends Search {
  /** The target's place in the whole ranking, or null beyond the first 100. */
  rank: number | null;
  bm25_rank: number | null;
  /** The id of the product ranked first. */
  first: string | null;
}

interface RankMetrics {
  hit_rate_at_10: number;
  mrr: number;
}

export interface SearchMetrics extends RankMetrics {
  count: number;
  bm25: RankMetrics;
}

export interface SearchReport extends SearchMetrics {
  lead_over_bm25: Record<keyof RankMetrics, Estimate>;
  by_catalog: Record<string, SearchMetrics>;
  by_kind: Record<string, SearchMetrics>;
  searches: SearchResult[];
}

export function parseSearches(source: string | readonly unknown[]): Search[] {
  return parseRows(source, searchSchema, 'searches');
}

/** Puts a search to the agent turn by turn, and to the baseline, a stemmed index, as one query. */
export function runSearch(agent: Agent, baseline: WordIndex, search: Search): SearchResult {
  const sessionId = 'search';
  agent.reset(sessionId, {});
  search.turns.forEach((message, index) => agent.respond(sessionId, message, index + 1, TOP_K));
  const { ranking } = agent.state(sessionId);
  agent.forget(sessionId);
  const found = baseline.search(searchTerms(search.turns.join(' ')));
  return {
    ...search,
    rank: ranking.indexOf(search.target) + 1 || null,
    bm25_rank: found.findIndex(({ id }) => id === search.target) + 1 || null,
    first: ranking[0] ?? null,
  };
}

export function isHit(rank: number | null): rank is number {
  return rank !== null && rank <= TOP_K;
}

const hitValue = (rank: number | null) => Number(isHit(rank));
const reciprocal = (rank: number | null) => (isHit(rank) ? 1 / rank : 0);

function rankMetrics(ranks: (number | null)[]): RankMetrics {
  return {
    hit_rate_at_10: sixDecimals(mean(ranks.map(hitValue))),
    mrr: sixDecimals(mean(ranks.map(reciprocal))),
  };
}

function metricsOf(results: SearchResult[]): SearchMetrics {
  return {
    count: results.length,
    ...rankMetrics(results.map((result) => result.rank)),
    bm25: rankMetrics(results.map((result) => result.bm25_rank)),
  };
}

export function searchReport(results: SearchResult[]): SearchReport {
  const by = (field: 'catalog' | 'kind') => {
    const names = [...new Set(results.map((result) => result[field]))].sort();
    return Object.fromEntries(
      names.map((name) => [name, metricsOf(results.filter((result) => result[field] === name))]),
    );
  };
  const lead = (value: (rank: number | null) => number) =>
    pairedDifference(
      results.map((result) => value(result.rank)),
      results.map((result) => value(result.bm25_rank)),
    );
  return {
    ...metricsOf(results),
    lead_over_bm25: { hit_rate_at_10: lead(hitValue), mrr: lead(reciprocal) },
    by_catalog: by('catalog'),
    by_kind: by('kind'),
    searches: results,
  };
}

export function searchTable(report: SearchReport): Table {
  const rows = (prefix: string, groups: Record<string, SearchMetrics>) =>
    Object.entries(groups).map(([name, { count, hit_rate_at_10, mrr, bm25 }]) => [
      prefix + name,
      {
        searches: count,
        'hit@10': hit_rate_at_10.toFixed(3),
        MRR: mrr.toFixed(3),
        'BM25 hit@10': bm25.hit_rate_at_10.toFixed(3),
        'BM25 MRR': bm25.mrr.toFixed(3),
      },
    ]);
  return Object.fromEntries([
    ...rows('catalog ', report.by_catalog),
    ...rows('kind ', report.by_kind),
    ...rows('', { all: report }),
  ]) as Table;
}

export function describeLead({ lead_over_bm25: lead }: SearchReport): string {
  const told = (each: Estimate) => `${formatChange(each.mean)} (${formatInterval(each, formatChange)})`;
  return `Against BM25, with 95% intervals: hit@10 ${told(lead.hit_rate_at_10)}, MRR ${told(lead.mrr)}.`;
}
