import { lazy } from '../common/lazy.ts';
import { bestRows } from './rows.ts';

/** The list that the shopper sees. Only as much of it is sorted as is looked at. */
export interface Ranking {
  readonly total: number;
  top(limit: number): number[];
  scoreOf(row: number): number;
}

export function rankByScore(rows: ArrayLike<number>, score: ArrayLike<number>): Ranking {
  let head: number[] = [];
  return {
    total: rows.length,
    top(limit) {
      if (head.length < Math.min(limit, rows.length)) head = bestRows(rows, score, limit);
      return head.slice(0, limit);
    },
    scoreOf: (row) => score[row],
  };
}

/** One ranking after another. A later one is made only when the list reaches it. */
export function inTiers(
  total: number,
  tiers: readonly (() => Ranking)[],
  scoreOf: Ranking['scoreOf'],
): Ranking {
  const made = tiers.map(lazy);
  return {
    total,
    top: (limit) =>
      made.reduce<number[]>(
        (rows, tier) =>
          rows.length < Math.min(limit, total) ? rows.concat(tier().top(limit - rows.length)) : rows,
        [],
      ),
    scoreOf,
  };
}

/** Moves some of a ranking's rows to its head. */
export function leadWith(leaders: readonly number[], ranking: Ranking): Ranking {
  return {
    ...ranking,
    top: (limit) =>
      [...leaders, ...ranking.top(limit).filter((row) => !leaders.includes(row))].slice(0, limit),
  };
}
