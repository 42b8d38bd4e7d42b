import type { Hit } from '../../../store/text-index.ts';

/** The leader's share of a softmax over the scores: near 1 when it stands alone, and 1/n among n look-alikes. */
export function confidenceIn(hits: readonly Hit[], temperature: number): number {
  const total = hits.reduce((sum, { score }) => sum + Math.exp((score - hits[0].score) / temperature), 0);
  return total ? 1 / total : 0;
}
