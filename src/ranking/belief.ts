import { bestRows, withRows, type Rows } from '../retrieval/rows.ts';
import { rankByScore, type Ranking } from './ranking.ts';

/** One way of explaining the conversation: log-likelihoods, by row, of the rows that it allows. */
export interface Hypothesis {
  rows: ArrayLike<number>;
  score: Float32Array;
}

export interface Belief {
  ranking: Ranking;
  probabilityOf(row: number): number;
  /** The rows that only the quoting shopper's hypothesis brought into the ranking. */
  admitted: number[];
}

/** A product gets past a violation only on a strong fit: by being this likely, or nearly the likeliest. */
const ADMIT = { chance: 1e-4, most: 100 };
const NEGLIGIBLE = -20;

export function logTotal({ rows, score }: Hypothesis): number {
  let highest = -Infinity;
  for (let at = 0; at < rows.length; at++) if (score[rows[at]] > highest) highest = score[rows[at]];
  let sum = 0;
  for (let at = 0; at < rows.length; at++) {
    const relative = score[rows[at]] - highest;
    if (relative > NEGLIGIBLE) sum += Math.exp(relative);
  }
  return highest + Math.log(sum);
}

/** One belief over products: a mixture of a shopper who speaks in their own words and one who quotes a listing. */
export function believe(
  own: Hypothesis & { rows: Rows },
  quoted: Hypothesis | null,
  quoting: number,
): Belief {
  const logChance = new Float64Array(own.score.length).fill(-Infinity);
  const ownShift = Math.log(1 - quoting) - logTotal(own);
  for (let at = 0; at < own.rows.length; at++) logChance[own.rows[at]] = own.score[own.rows[at]] + ownShift;
  let admitted: number[] = [];
  if (quoted) {
    const shift = Math.log(quoting) - logTotal(quoted);
    const outside: number[] = [];
    for (let at = 0; at < quoted.rows.length; at++) {
      const row = quoted.rows[at];
      const chance = Math.exp(quoted.score[row] + shift);
      if (logChance[row] > -Infinity)
        logChance[row] = Math.max(logChance[row], Math.log(Math.exp(logChance[row]) + chance));
      else if (quoting > 0.5 && chance > ADMIT.chance) outside.push(row);
    }
    admitted = bestRows(outside, quoted.score, ADMIT.most);
    for (const row of admitted) logChance[row] = quoted.score[row] + shift;
  }
  const rows = withRows(own.rows, admitted);
  return {
    ranking: rankByScore(rows, logChance),
    probabilityOf: (row) => Math.exp(logChance[row]),
    admitted,
  };
}
