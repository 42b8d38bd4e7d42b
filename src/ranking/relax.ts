import { bestRows, rowsWhere, type Rows } from '../retrieval/rows.ts';
import weights from './data/weights.json';
import type { Evidence } from './evidence.ts';
import { Verdict } from './verdict.ts';

export const isExclusion = ({ criterion }: Evidence) =>
  criterion.polarity === 'avoid' && criterion.strength === 'must';
export const isRequirement = ({ criterion }: Evidence) =>
  criterion.polarity === 'want' && criterion.strength === 'must';
export const violates = ({ verdicts, grades }: Evidence, row: number) =>
  verdicts[grades[row]] === Verdict.Violates;

function rowsPassing(rows: Rows, grades: Uint8Array, passes: Uint8Array): Rows {
  const kept = new Uint32Array(rows.length);
  let count = 0;
  for (let at = 0; at < rows.length; at++) {
    kept[count] = rows[at];
    count += passes[grades[rows[at]]];
  }
  return kept.subarray(0, count);
}

export function withoutViolators(rows: Rows, evidence: readonly Evidence[]): Rows {
  return evidence.reduce(
    (kept, { grades, verdicts }) =>
      rowsPassing(
        kept,
        grades,
        verdicts.map((verdict) => Number(verdict !== Verdict.Violates)),
      ),
    rows,
  );
}

/** The rows that are confirmed to have all that is wanted, and show no sign of what is avoided. */
export function fittingRows(rows: Rows, evidence: readonly Evidence[]): Rows {
  return evidence.reduce((kept, { criterion, grades, verdicts }) => {
    const worst = criterion.polarity === 'want' ? Verdict.Match : Verdict.Unknown;
    return rowsPassing(
      kept,
      grades,
      verdicts.map((verdict) => Number(verdict <= worst)),
    );
  }, rows);
}

/** The rows that give up least, by the importance of the requirements that they miss. */
function leastLacking(rows: Rows, requirements: readonly Evidence[], size: number): Rows {
  const { nearCost, unknownCost } = weights.relax;
  const costs = new Float32Array(size);
  for (const { criterion, grades, verdicts } of requirements) {
    const table = Float32Array.from(
      verdicts,
      (verdict) => [0, nearCost, unknownCost, 1][verdict] * criterion.importance,
    );
    for (let at = 0; at < rows.length; at++) costs[rows[at]] += table[grades[rows[at]]];
  }
  const lowest = rows.reduce((least, row) => Math.min(least, costs[row]), Infinity);
  return rowsWhere(rows, (row) => costs[row] === lowest);
}

/** The requirements to set aside when no product meets them all: the least important that will do. Never an exclusion. */
export function chooseRelaxed(rows: Rows, evidence: readonly Evidence[], score: Float32Array): Evidence[] {
  const requirements = evidence.filter(isRequirement);
  if (!rows.length || fittingRows(rows, requirements).length) return [];
  const [closest] = bestRows(leastLacking(rows, requirements, score.length), score, 1);
  // The products that suit the rest of the request best may each miss some other small thing.
  const likeliest = bestRows(rows, score, weights.relax.lookAhead);
  const isMinor = ({ criterion }: Evidence) => criterion.importance <= weights.relax.upTo;
  const minorMisses = likeliest.filter((row) =>
    requirements.every((each) => isMinor(each) || !violates(each, row)),
  );
  return requirements
    .filter((each) => [closest, ...minorMisses].some((row) => violates(each, row)))
    .sort((a, b) => a.criterion.importance - b.criterion.importance);
}
