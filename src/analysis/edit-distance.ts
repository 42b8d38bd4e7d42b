/** Insertions, deletions, substitutions and swaps of neighbours between two words, or `limit + 1` if there are more. */
export function editDistance(one: string, other: string, limit: number): number {
  let start = 0;
  while (start < one.length && one[start] === other[start]) start++;
  const [a, b] = [one.slice(start), other.slice(start)];
  if (!a || !b) return Math.min(a.length + b.length, limit + 1);
  if (limit === 0 || Math.abs(a.length - b.length) > limit) return limit + 1;
  const swapped = a[0] === b[1] && a[1] === b[0];
  return (
    1 +
    Math.min(
      editDistance(a.slice(1), b.slice(1), limit - 1),
      editDistance(a.slice(1), b, limit - 1),
      editDistance(a, b.slice(1), limit - 1),
      swapped ? editDistance(a.slice(2), b.slice(2), limit - 1) : limit,
    )
  );
}
