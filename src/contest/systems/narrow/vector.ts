export const DIMENSIONS = 64;
/** The length of a stored vector. Its parts then seldom pass 64, which leaves the bytes easy to compress. */
const LENGTH = 127;

/** A direction, in `DIMENSIONS` bytes. Nothing gives zeros. */
export function quantize(vector: Float32Array): Int8Array {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0)) || 1;
  return new Int8Array(DIMENSIONS).map((_, at) => Math.round((vector[at] * LENGTH) / length));
}

/** The cosine between a vector and the one at `index` of a table. */
export function cosine(vector: Int8Array, table: Int8Array, index: number): number {
  let sum = 0;
  for (let at = 0, from = index * DIMENSIONS; at < DIMENSIONS; at++) sum += vector[at] * table[from + at];
  return sum / (LENGTH * LENGTH);
}
