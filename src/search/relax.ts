import { withScratch } from '../common/scratch.ts';
import { bestRows, rowsWhere, type Rows } from './rows.ts';
import weights from './data/weights.json';
import type { Evidence } from './evidence/evidence.ts';
import { isRequirement, violates, withoutViolators } from './evidence/fitting.ts';
import { addByGrade } from './score/weigh.ts';

/** The rows that give up least, by the importance of the requirements that they miss. */
export function leastLacking(rows: Rows, requirements: readonly Evidence[], size: number): Rows {
  const { nearCost, unknownCost } = weights.relax;
  return withScratch(Float32Array, size, (costs) => {
    for (const { criterion, grades, verdicts } of requirements) {
      const table = Float32Array.from(
        verdicts,
        (verdict) => [0, nearCost, unknownCost, 1][verdict] * criterion.importance,
      );
      addByGrade(costs, rows, grades, table);
    }
    let lowest = Infinity;
    for (let at = 0; at < rows.length; at++) if (costs[rows[at]] < lowest) lowest = costs[rows[at]];
    return rowsWhere(rows, (row) => costs[row] === lowest);
  });
}

/** The requirements to set aside when no product meets them all: the least important that will do. Never an exclusion. */
export function chooseRelaxed(rows: Rows, evidence: readonly Evidence[], score: Float32Array): Evidence[] {
  const requirements = evidence.filter(isRequirement);
  if (!rows.length) return [];
  const [closest] = bestRows(leastLacking(rows, requirements, score.length), score, 1);
  return requirements
    .filter((each) => violates(each, closest))
    .sort((a, b) => a.criterion.importance - b.criterion.importance);
}

/**
 * The few products that go against a requirement still in force, yet suit the whole request about as well as any.
 * The type may always be missed so, as a shop's category can be wrong and shoppers name things loosely. A minor wish
 * may be only when nothing meets every requirement.
 */
export function chooseStrays(
  rows: Rows,
  evidence: readonly Evidence[],
  relaxed: readonly Evidence[],
  score: Float32Array,
  nothingFits: boolean,
): number[] {
  const { lookAhead, strayMargin, nearMissMargin, minorImportance } = weights.relax;
  const requirements = evidence.filter(isRequirement);
  // Where all are merely unconfirmed, a near miss costs the shopper little. After a relaxation, it would be a second.
  const margin = nothingFits && !relaxed.length ? nearMissMargin : strayMargin;
  const inForce = requirements.filter((each) => !relaxed.includes(each));
  const missable = inForce.filter(
    ({ criterion }) =>
      criterion.kind === 'category' || (nothingFits && criterion.importance <= minorImportance),
  );
  if (!missable.length) return [];
  const likeliest = bestRows(
    withoutViolators(
      rows,
      inForce.filter((each) => !missable.includes(each)),
    ),
    score,
    lookAhead,
  );
  return likeliest.filter(
    (row) => score[row] >= score[likeliest[0]] - margin && missable.some((each) => violates(each, row)),
  );
}
