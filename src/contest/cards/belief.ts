import { firstRows } from '../../common/sorted.ts';
import { bestRows, hasRow, placeOf, rowsWhere, withRows, type Rows } from '../../search/rows.ts';
import { rankByScore, type Ranking } from '../../search/ranking.ts';

/** One way of explaining the conversation: log-likelihoods, by row, of the rows that it allows. */
export interface Hypothesis {
  rows: Rows;
  score: Float32Array;
}

export interface Belief {
  ranking: Ranking;
  probabilityOf(row: number): number;
}

/** A product gets past a violation only on a strong fit: by being this likely, or nearly the likeliest. */
const ADMIT = { chance: 1e-4, most: 100 };
const NEGLIGIBLE = -20;

function logTotal({ rows, score }: Hypothesis): number {
  let highest = -Infinity;
  for (let at = 0; at < rows.length; at++) if (score[rows[at]] > highest) highest = score[rows[at]];
  let sum = 0;
  for (let at = 0; at < rows.length; at++) {
    const relative = score[rows[at]] - highest;
    if (relative > NEGLIGIBLE) sum += Math.exp(relative);
  }
  return highest + Math.log(sum);
}

/** `logChances` go by place among `rows`, so that a turn pays for its pool and not for the whole catalog. */
function beliefOver(rows: Rows, logChances: Float64Array): Belief {
  const byPlace = rankByScore(firstRows(rows.length), logChances);
  const scoreOf = (row: number) => logChances[placeOf(rows, row)] ?? -Infinity;
  return {
    ranking: { total: rows.length, top: (limit) => byPlace.top(limit).map((at) => rows[at]), scoreOf },
    probabilityOf: (row) => Math.exp(scoreOf(row)),
  };
}

function shifted(rows: Rows, score: Float32Array, shift: number): Float64Array {
  const logChances = new Float64Array(rows.length);
  for (let at = 0; at < rows.length; at++) logChances[at] = score[rows[at]] + shift;
  return logChances;
}

/** One belief over products: a mixture of a shopper who speaks in their own words and one who quotes a listing. */
export function believe(own: Hypothesis, quoted: Hypothesis, quoting: number): Belief {
  const ownShift = Math.log(1 - quoting) - logTotal(own);
  const shift = Math.log(quoting) - logTotal(quoted);
  const chanceOf = (row: number) => Math.exp(quoted.score[row] + shift);
  const outside = rowsWhere(quoted.rows, (row) => chanceOf(row) > ADMIT.chance && !hasRow(own.rows, row));
  const admitted = bestRows(outside, quoted.score, ADMIT.most);
  const rows = withRows(own.rows, admitted);
  const logChances = shifted(rows, own.score, ownShift);
  for (let at = 0, place = 0; at < quoted.rows.length; at++) {
    const row = quoted.rows[at];
    while (place < rows.length && rows[place] < row) place++;
    if (rows[place] !== row) continue;
    const alone = logChances[place];
    logChances[place] = Math.max(alone, Math.log(Math.exp(alone) + chanceOf(row)));
  }
  for (const row of admitted) logChances[placeOf(rows, row)] = quoted.score[row] + shift;
  return beliefOver(rows, logChances);
}
