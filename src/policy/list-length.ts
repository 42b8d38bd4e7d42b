import { reward, type Candidate } from './reward.ts';

/** The chance that someone speaking in their own words stays for another turn. */
const PATIENCE = 0.72;
/** A pick must be worth at least this share of the first, or it only crowds the list. */
const LEAST_SHARE = 0.03;

/** How many of the likeliest products to commit to, for a shopper who may leave at any turn. */
export function listLength(candidates: readonly Candidate[], longest: number): number {
  const ifKeptBack = PATIENCE * reward(2, 1);
  const gains = candidates
    .slice(0, longest)
    .map(({ chance }, place) => chance * (reward(1, place + 1) - ifKeptBack));
  return gains.filter(
    (gain, place) => gain > 0 && candidates[place].chance >= LEAST_SHARE * candidates[0].chance,
  ).length;
}
