/** The contest's terms, which serve for any shopper: finding it counts most, then its place in the list, then how soon. */
export const LAST_TURN = 10;
export const LONGEST_LIST = 10;

export function reward(turn: number, rank: number): number {
  return 0.5 + 0.3 / rank + 0.02 * (LAST_TURN + 1 - turn);
}
