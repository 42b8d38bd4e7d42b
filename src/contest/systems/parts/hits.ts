import type { Hit } from '../../../store/text-index.ts';
import { bestRows } from '../../../search/rows.ts';

export const rowsOf = (hits: readonly Hit[]) => hits.map(({ row }) => row);

export const scoreIn = (hits: readonly Hit[], row: number) => hits.find((hit) => hit.row === row)?.score ?? 0;

/** By row: 1 for each of these rows. */
export function membersOf(rows: ArrayLike<number>, size: number): Uint8Array {
  const members = new Uint8Array(size);
  for (let at = 0; at < rows.length; at++) members[rows[at]] = 1;
  return members;
}

/** The best of some rows by a score. A tie goes to the row that comes first. */
export function bestHits(rows: ArrayLike<number>, scoreOf: (row: number) => number, limit: number): Hit[] {
  const places = new Uint32Array(rows.length);
  const scores = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) {
    places[at] = at;
    scores[at] = scoreOf(rows[at]);
  }
  return bestRows(places, scores, limit).map((at) => ({ row: rows[at], score: scores[at] }));
}

/** Gives each hit a new score, and sorts by it. Ties keep their order. */
export function rescored(hits: readonly Hit[], scoreOf: (hit: Hit, place: number) => number): Hit[] {
  return hits
    .map((hit, place) => ({ row: hit.row, score: scoreOf(hit, place) }))
    .sort((a, b) => b.score - a.score);
}

/** Scores as shares of the best one. */
export function relative(hits: readonly Hit[]): Hit[] {
  const best = hits[0]?.score > 0 ? hits[0].score : 1;
  return hits.map(({ row, score }) => ({ row, score: score / best }));
}

/** Puts rows in the places of some hits, so that a new order keeps the old scores. */
export function reordered(hits: readonly Hit[], rows: readonly number[]): Hit[] {
  return rows.map((row, place) => ({ row, score: hits[place].score }));
}
