import type { Candidate } from './reward.ts';

/** A pick must be at least this share as likely as the first, or it only crowds the list. */
const LEAST_SHARE = 0.03;

/** How many of the likeliest products to commit to. A shopper who may leave at any turn gains nothing by waiting. */
export function listLength(candidates: readonly Candidate[], longest: number): number {
  return candidates.slice(0, longest).filter(({ chance }) => chance >= LEAST_SHARE * candidates[0].chance)
    .length;
}
