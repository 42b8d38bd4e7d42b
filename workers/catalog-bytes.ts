import { WinnowError } from '../src/common/errors.ts';
import { gunzipIfNeeded } from '../src/common/gzip.ts';

/** sql.js takes its own `slice` of a file that it opens. As that is a view here, the file is in memory only once. */
export class CatalogBytes extends Uint8Array<ArrayBuffer> {
  override slice(start?: number, end?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.buffer, this.byteOffset, this.length).subarray(start, end);
  }
}

export function allocateCatalog(size: number): CatalogBytes {
  try {
    return new CatalogBytes(new ArrayBuffer(size));
  } catch (cause) {
    const advice = 'Close other tabs and try again, or use a device with more memory.';
    throw new WinnowError(`The catalog needs ${Math.ceil(size / 1e6)} MB of memory. ${advice}`, { cause });
  }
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
  const bytes = await gunzipIfNeeded(new Uint8Array(await file.arrayBuffer()), 'The catalog');
  return new CatalogBytes(bytes.buffer);
}
