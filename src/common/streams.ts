interface Peeked<Chunk> {
  head: Chunk[];
  /** Every chunk, those of the head included. */
  all: AsyncIterable<Chunk>;
}

/** Reads ahead until `weigh` adds up to `amount`, without using the stream up. */
export async function peek<Chunk>(
  stream: AsyncIterable<Chunk>,
  amount: number,
  weigh: (chunk: Chunk) => number,
): Promise<Peeked<Chunk>> {
  const iterator = stream[Symbol.asyncIterator]();
  const head: Chunk[] = [];
  for (let weight = 0; weight < amount;) {
    const next = await iterator.next();
    if (next.done) break;
    head.push(next.value);
    weight += weigh(next.value);
  }
  async function* all() {
    try {
      yield* head;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return { head, all: all() };
}

export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(chunks.reduce((sum, chunk) => sum + chunk.length, 0));
  let at = 0;
  for (const chunk of chunks) {
    joined.set(chunk, at);
    at += chunk.length;
  }
  return joined;
}

export async function peekBytes(stream: AsyncIterable<Uint8Array>, amount: number) {
  const { head, all } = await peek(stream, amount, (chunk) => chunk.length);
  return { head: joinBytes(head).subarray(0, amount), all };
}

export const startsWith = (bytes: Uint8Array, signature: readonly number[]): boolean =>
  signature.every((byte, index) => bytes[index] === byte);

const CHUNK_BYTES = 1 << 18;

export async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < blob.size; at += CHUNK_BYTES) {
    yield new Uint8Array(await blob.slice(at, at + CHUNK_BYTES).arrayBuffer());
  }
}
