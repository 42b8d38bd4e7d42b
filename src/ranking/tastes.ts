import type { DialogueState } from '../dialogue/state.ts';
import { gradeByFacts } from '../retrieval/fact-route.ts';
import { Grade } from '../retrieval/grade.ts';
import type { Lookups } from '../retrieval/lookups.ts';
import type { Rows } from '../retrieval/rows.ts';
import type { Concept } from '../analysis/concept.ts';
import { openAttributes } from './criteria.ts';
import weights from './data/weights.json';

/** Nudges products by long-term likes and dislikes. Returns how many of them applied. */
export function scoreTastes(
  score: Float32Array,
  lookups: Lookups,
  pool: Rows,
  state: DialogueState,
  { likes = [], dislikes = [] }: { likes?: Concept[]; dislikes?: Concept[] },
): number {
  const isOpen = openAttributes(state);
  const tastes = [
    ...likes.filter(isOpen).map((like) => [like, 1] as const),
    ...dislikes.filter(isOpen).map((dislike) => [dislike, -1] as const),
  ];
  // However many tastes agree, together they stay smaller than one stated wish.
  const step = weights.profile / Math.sqrt(tastes.length);
  for (const [taste, sign] of tastes) {
    const grades = gradeByFacts(lookups.catalog, taste);
    for (const row of pool) if (grades[row] >= Grade.Prose) score[row] += sign * step;
  }
  return tastes.length;
}
