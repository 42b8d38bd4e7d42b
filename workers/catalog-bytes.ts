import { WinnowError } from '../src/text/errors.ts';

/** Browsers allocate no larger buffer with any reliability. */
const MAX_CATALOG_BYTES = 2 ** 31 - 2 ** 21;

/** sql.js takes its own `slice` of a file that it opens. As that is a view here, the file is in memory only once. */
export class CatalogBytes extends Uint8Array<ArrayBuffer> {
  override slice(start?: number, end?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, this.byteOffset, this.length).subarray(start, end);
  }
}

export function allocateCatalog(size: number): CatalogBytes {
  try {
    if (size > MAX_CATALOG_BYTES) throw new RangeError('Too large for one buffer');
    return new CatalogBytes(new ArrayBuffer(size));
  } catch (cause) {
    const advice = 'Close other tabs and try again, or use a device with more memory.';
    throw new WinnowError(`The catalog needs ${Math.ceil(size / 1e6)} MB of memory. ${advice}`, { cause });
  }
}

export function isGzip(head: Uint8Array): boolean {
  return head[0] === 0x1f && head[1] === 0x8b && head[2] === 0x08;
}

export async function sha256(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  // Pages on plain http have no Web Crypto.
  const digest = crypto.subtle
    ? new Uint8Array(await crypto.subtle.digest('SHA-256', bytes))
    : (await import('@noble/hashes/sha2.js')).sha256(bytes);
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, '0')).join('');
}

/** The file's contents, inflated if it is gzipped. */
export async function readInflated(file: Blob): Promise<CatalogBytes> {
  const head = new Uint8Array(await file.slice(0, 3).arrayBuffer());
  if (!isGzip(head)) return new CatalogBytes(await file.arrayBuffer());
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > MAX_CATALOG_BYTES) throw new RangeError('Too large for one buffer');
      output.enqueue(chunk);
    },
  });
  try {
    const inflated = file.stream().pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit);
    return new CatalogBytes(await new Response(inflated).arrayBuffer());
  } catch (cause) {
    const fault = size > MAX_CATALOG_BYTES ? 'inflates to more than 2 GB' : 'is damaged or cut short';
    throw new WinnowError(`This gzip file ${fault}. Make it again, and try the new one.`, { cause });
  }
}
