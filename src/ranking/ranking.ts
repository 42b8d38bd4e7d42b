import { bestRows } from '../retrieval/rows.ts';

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

/** Moves some of a ranking's rows to its head. */
export function leadWith(leaders: readonly number[], ranking: Ranking): Ranking {
  return {
    ...ranking,
    top: (limit) =>
      [...leaders, ...ranking.top(limit).filter((row) => !leaders.includes(row))].slice(0, limit),
  };
}
