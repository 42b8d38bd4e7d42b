/** In ascending numbers, the place of the first that is at least `value`, or their length. */
export function firstAtLeast(sorted: ArrayLike<number>, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Rows come in clusters, so long stretches of one list are passed over at a time. */
const STRIDE = 16;

/** Visits each number that two ascending lists share, by its place in both. */
export function eachSharedRow(
  some: Uint32Array,
  others: Uint32Array,
  visit: (at: number, other: number) => void,
): void {
  for (let at = 0, other = 0; at < some.length && other < others.length;) {
    const row = some[at];
    const otherRow = others[other];
    if (row === otherRow) visit(at++, other++);
    else if (row < otherRow) at += at + STRIDE < some.length && some[at + STRIDE] <= otherRow ? STRIDE : 1;
    else other += other + STRIDE < others.length && others[other + STRIDE] <= row ? STRIDE : 1;
  }
}

let counted = new Uint32Array();

/** The rows from 0 up to `count`. The list is shared: don't change it. */
export function firstRows(count: number): Uint32Array {
  if (counted.length < count) {
    counted = new Uint32Array(count);
    for (let row = 0; row < count; row++) counted[row] = row;
  }
  return counted.subarray(0, count);
}
