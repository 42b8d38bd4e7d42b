import type { Site } from '../../store/site.ts';
import { sha256, shortHash } from '../files.ts';
import { gzip } from '../gzip.ts';
import type { SiteFiles } from './output-folder.ts';

/** Some hosts take no file of 25 MiB. This stays under that even where gzip saves nothing, or a host inflates it. */
const PART_BYTES = 24 * 2 ** 20;

/** Adds the catalog file to the site as gzipped parts, and describes them for `shop.json`. */
export function addCatalogParts(files: SiteFiles, bytes: Uint8Array, productCount: number): Site['catalog'] {
  const parts: Site['catalog']['parts'] = [];
  for (let start = 0; start < bytes.length; start += PART_BYTES) {
    const packed = gzip(bytes.subarray(start, start + PART_BYTES));
    const file = `catalog/${parts.length + 1}-${shortHash(packed)}.sqlite.gz`;
    files.set(file, packed);
    parts.push({ file, bytes: packed.length });
  }
  return { sha256: sha256(bytes), bytes: bytes.length, productCount, parts };
}
