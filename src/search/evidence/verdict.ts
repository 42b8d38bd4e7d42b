import type { Catalog } from '../../store/catalog.ts';
import type { Criterion } from './criteria.ts';
import { Grade, GRADE_COUNT } from './grade.ts';

/** What a product's grade means for a criterion. Silence is never a violation. */
export const Verdict = { Match: 0, Near: 1, Unknown: 2, Violates: 3 } as const;

function verdictOnWant(grade: number, violatesUpTo: number): number {
  if (grade >= Grade.Prose) return Verdict.Match;
  if (grade === Grade.Near) return Verdict.Near;
  return grade <= violatesUpTo && grade !== Grade.Broader ? Verdict.Violates : Verdict.Unknown;
}

function verdictOnAvoid(grade: number, violatesFrom: number): number {
  if (grade >= Grade.Prose || grade === violatesFrom) return Verdict.Violates;
  return grade <= Grade.Doubtful ? Verdict.Match : Verdict.Unknown;
}

/** The verdict for each grade. */
export function verdictTable(
  { kind, attribute, polarity }: Criterion,
  { lexicon }: Catalog,
  inPack: boolean,
): Uint8Array {
  const { nature } = lexicon.traits(attribute);
  // Black buttons don't make a coat black, but a little wool is still wool to someone who can't wear it.
  const mixes = nature === 'hue' || nature === 'motif' || nature === 'shape' || nature === 'part';
  return new Uint8Array(GRADE_COUNT).map((_, grade) =>
    polarity === 'avoid'
      ? verdictOnAvoid(grade, mixes ? Grade.Prose : Grade.Contested)
      : verdictOnWant(grade, kind === 'category' && inPack ? Grade.Contested : Grade.Lacks),
  );
}
