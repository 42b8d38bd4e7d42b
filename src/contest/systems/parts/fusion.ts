import type { Hit } from '../../../store/text-index.ts';
import type { Noted } from '../system.ts';
import type { Candidates } from './candidates.ts';
import { relative } from './hits.ts';

/** The usual constant of reciprocal-rank fusion. The larger it is, the less a first place outweighs a tenth. */
const RANK_OFFSET = 60;

/** Each route gives a product `weight / (k + rank)`. Products that a route scores alike share a rank. */
export function fuse(routes: readonly { hits: readonly Hit[]; weight: number }[]): Hit[] {
  const scores = new Map<number, number>();
  for (const { hits, weight } of routes) {
    let rank = 0;
    hits.forEach(({ row, score }, place) => {
      if (score !== hits[place - 1]?.score) rank = place + 1;
      scores.set(row, (scores.get(row) ?? 0) + weight / (RANK_OFFSET + rank));
    });
  }
  return Array.from(scores, ([row, score]) => ({ row, score })).sort((a, b) => b.score - a.score);
}

/** A route with no weight of its own has 1. */
export function fuseRoutes(
  candidates: Candidates,
  weights: Record<string, number>,
  limit: number,
): Noted<Candidates> {
  const { routes } = candidates;
  const fused = fuse(Array.from(routes, ([name, hits]) => ({ hits, weight: weights[name] ?? 1 })));
  const hits = fused.length ? relative(fused.slice(0, limit)) : candidates.hits;
  return [
    { ...candidates, hits },
    { routes: routes.size, found: fused.length, kept: hits.length },
  ];
}
