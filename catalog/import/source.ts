/** A file that the importer can read from its start. */
export interface SourceFile {
  name: string;
  /** 0 if it is unknown, as for a pipe. */
  size: number;
  /** In Node, `() => createReadStream(path)` will do. */
  stream(): AsyncIterable<Uint8Array>;
}

const CHUNK_BYTES = 1 << 18;

/** A browser's `File`, or any other blob. */
export function sourceFromBlob(name: string, blob: Blob): SourceFile {
  return {
    name,
    size: blob.size,
    async *stream() {
      for (let at = 0; at < blob.size; at += CHUNK_BYTES) {
        yield new Uint8Array(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer());
      }
    },
  };
}
