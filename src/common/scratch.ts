interface ArrayType<T> {
  new (buffer: ArrayBuffer, offset: number, length: number): T;
  BYTES_PER_ELEMENT: number;
}

const spare: ArrayBuffer[] = [];

/**
 * Lends an array of zeros, of which `use` must keep nothing. A new array as long as the catalog comes from the system
 * page by page, which takes longer than most of the work that is done in it.
 */
export function withScratch<T, Result>(
  Type: ArrayType<T>,
  length: number,
  use: (zeros: T) => Result,
): Result {
  const bytes = length * Type.BYTES_PER_ELEMENT;
  const last = spare.pop();
  const buffer = last && last.byteLength >= bytes ? last : new ArrayBuffer(bytes);
  new Uint8Array(buffer, 0, bytes).fill(0);
  const result = use(new Type(buffer, 0, length));
  spare.push(buffer);
  return result;
}
