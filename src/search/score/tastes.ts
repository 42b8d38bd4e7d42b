import type { DialogueState } from '../../dialogue/state.ts';
import { holderSet } from '../evidence/holders.ts';
import { holds } from '../row-set.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Rows } from '../rows.ts';
import type { Concept } from '../../analysis/concept.ts';
import { openAttributes } from '../evidence/criteria.ts';
import weights from '../data/weights.json';

export interface Tastes {
  likes?: Concept[];
  dislikes?: Concept[];
}

/** Nudges products by long-term likes and dislikes. Returns how many of them applied. */
export function scoreTastes(
  score: Float32Array,
  catalog: Catalog,
  pool: Rows,
  state: DialogueState,
  { likes = [], dislikes = [] }: Tastes,
): number {
  const isOpen = openAttributes(state);
  const tastes = [
    ...likes.filter(isOpen).map((like) => [like, 1] as const),
    ...dislikes.filter(isOpen).map((dislike) => [dislike, -1] as const),
  ];
  // However many tastes agree, together they stay smaller than one stated wish.
  const step = weights.profile / Math.sqrt(tastes.length);
  for (const [taste, sign] of tastes) {
    const holders = holderSet(catalog, taste);
    for (const row of pool) if (holds(holders, row)) score[row] += sign * step;
  }
  return tastes.length;
}
