import type { Hit } from '../../../store/text-index.ts';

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
