/** Insertions, deletions, substitutions and swaps of neighbours between two words, or `limit + 1` if there are more. */
export const editDistance = (one: string, other: string, limit: number): number =>
  distanceFrom(one, 0, other, 0, limit);

function distanceFrom(one: string, at: number, other: string, its: number, limit: number): number {
  for (; at < one.length && its < other.length && one[at] === other[its]; at++) its++;
  const left = one.length - at;
  const otherLeft = other.length - its;
  if (!left || !otherLeft) return Math.min(left + otherLeft, limit + 1);
  if (limit === 0 || Math.abs(left - otherLeft) > limit) return limit + 1;
  const swapped = one.charAt(at + 1) === other[its] && other.charAt(its + 1) === one[at];
  return (
    1 +
    Math.min(
      distanceFrom(one, at + 1, other, its + 1, limit - 1),
      distanceFrom(one, at + 1, other, its, limit - 1),
      distanceFrom(one, at, other, its + 1, limit - 1),
      swapped ? distanceFrom(one, at + 2, other, its + 2, limit - 1) : limit,
    )
  );
}
