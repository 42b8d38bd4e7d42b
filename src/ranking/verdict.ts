import { Grade, GRADE_COUNT } from '../retrieval/grade.ts';
import type { Criterion } from './criteria.ts';

/** What a product's grade means for a criterion. Silence is never a violation. */
export const Verdict = { Match: 0, Near: 1, Unknown: 2, Violates: 3 } as const;

/** Passing prose on one of these is no violation where the title or a detail says otherwise. */
const MIXABLE = new Set(['color', 'fit', 'closure', 'pattern']);

function verdictOnWant({ kind }: Criterion, grade: number): number {
  if (grade >= Grade.Prose) return Verdict.Match;
  if (grade === Grade.Near) return Verdict.Near;
  if (kind === 'category') return grade === Grade.Broader ? Verdict.Unknown : Verdict.Violates;
  return grade === Grade.Lacks ? Verdict.Violates : Verdict.Unknown;
}

function verdictOnAvoid({ attribute }: Criterion, grade: number): number {
  // Black buttons don't make a coat black, but a little wool is still wool to someone who can't wear it.
  if (grade >= Grade.Prose || (grade === Grade.Contested && !MIXABLE.has(attribute))) return Verdict.Violates;
  return grade <= Grade.Doubtful ? Verdict.Match : Verdict.Unknown;
}

/** The verdict for each grade. */
export function verdictTable(criterion: Criterion): Uint8Array {
  const verdictOn = criterion.polarity === 'want' ? verdictOnWant : verdictOnAvoid;
  return new Uint8Array(GRADE_COUNT).map((_, grade) => verdictOn(criterion, grade));
}
