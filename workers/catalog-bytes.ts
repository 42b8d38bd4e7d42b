import { gunzip } from '../catalog/formats/containers/gzip.ts';
import { joinBytes } from '../catalog/formats/containers/streams.ts';
import { sourceFromBlob } from '../catalog/import/source.ts';
import { isGzip } from '../src/common/decode.ts';
import { WinnowError } from '../src/common/errors.ts';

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
  const head = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (!isGzip(head)) return new CatalogBytes(await file.arrayBuffer());
  const chunks: Uint8Array[] = [];
  for await (const chunk of gunzip(sourceFromBlob('', file).stream(), file.size)) chunks.push(chunk);
  return new CatalogBytes(joinBytes(chunks).buffer);
}
