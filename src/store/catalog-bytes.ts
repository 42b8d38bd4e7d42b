/** A catalog file in memory, which sql.js reads where it lies. */
export class CatalogBytes extends Uint8Array<ArrayBuffer> {
  /** Is told of each range before SQLite reads it, and may fill it in. */
  beforeRead?: (from: number, to: number) => void;

  /** sql.js keeps its own `slice` of a file that it opens, and takes a `subarray` of that for each page. */
  override slice(start = 0, end?: number): Uint8Array<ArrayBuffer> {
    const viewOf = () => new Uint8Array(this.buffer, this.byteOffset, this.length).subarray(start, end);
    const [kept, plain] = [viewOf(), viewOf()];
    kept.subarray = (from = 0, to = plain.length) => {
      this.beforeRead?.(start + from, start + to);
      return plain.subarray(from, to);
    };
    return kept;
  }
}
