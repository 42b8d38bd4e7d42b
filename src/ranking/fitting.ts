import { rowsPassing, type Rows } from '../retrieval/rows.ts';
import { conceptOf } from './criteria.ts';
import type { Evidence } from './evidence.ts';
import { Verdict } from './verdict.ts';

export const isExclusion = ({ criterion }: Evidence) =>
  criterion.polarity === 'avoid' && criterion.strength === 'must';
export const isRequirement = ({ criterion }: Evidence) =>
  criterion.polarity === 'want' && criterion.strength === 'must';
/** A hedged wish or an occasion orders the results. Any other wish also decides which of them count as fitting. */
export const isLeaning = ({ criterion: { kind, strength, wishes } }: Evidence) =>
  strength === 'prefer' &&
  kind === 'wish' &&
  wishes.some((wish) => conceptOf(wish) || wish.polarity === 'avoid');
export const violates = ({ verdicts, grades }: Evidence, row: number) =>
  verdicts[grades[row]] === Verdict.Violates;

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
  return evidence
    .filter((each) => !isLeaning(each))
    .reduce((kept, { criterion, grades, verdicts }) => {
      const worst = criterion.polarity === 'want' ? Verdict.Match : Verdict.Unknown;
      return rowsPassing(
        kept,
        grades,
        verdicts.map((verdict) => Number(verdict <= worst)),
      );
    }, rows);
}
