import { WinnowError } from '../src/common/errors.ts';
import { gunzipIfNeeded } from '../src/common/gzip.ts';
import { CatalogBytes } from '../src/store/catalog-bytes.ts';

export function allocateCatalog(size: number): CatalogBytes {
  try {
    return new CatalogBytes(new ArrayBuffer(size));
  } catch (cause) {
    const advice = 'Close other tabs and try again, or use a device with more memory.';
    throw new WinnowError(`The catalog needs ${Math.ceil(size / 1e6)} MB of memory. ${advice}`, { cause });
  }
}

/** The file's contents, inflated if it is gzipped. */
export async function readInflated(file: Blob): Promise<CatalogBytes> {
  const bytes = await gunzipIfNeeded(new Uint8Array(await file.arrayBuffer()), 'The catalog');
  return new CatalogBytes(bytes.buffer);
}
