import { ANALYSER_VERSION } from '../../../catalog/analysis/version.ts';
import { openShop } from '../../index.ts';
import { CatalogBytes } from '../../store/catalog-bytes.ts';
import type { Site } from '../../store/site.ts';
import type { Sqlite } from '../../store/sqlite.ts';
import { sha256 } from '../files.ts';
import { gzip } from '../gzip.ts';
import type { SiteFiles } from './output-folder.ts';

/** On a phone's network, a part of this size takes about as long to arrive as the request for it. */
const PART_BYTES = 2 ** 17;
/** Hosts limit the files of a site, some to a thousand. */
const MOST_PARTS = 600;
const DIGEST_LENGTH = 16;
const REHEARSALS = 4;

/** The opening screen, and the parts that SQLite reads for at least half of its examples. Those serve any first message. */
async function rehearse(sqlite: Sqlite, file: Uint8Array, partBytes: number) {
  const bytes = new CatalogBytes(new Uint8Array(file).buffer);
  // No build may depend on the clock.
  const open = () => openShop(bytes, { sqlite, now: () => 0 });
  const shop = await open();
  const opening = shop.page.info();
  shop.close();
  const reads: Set<number>[] = [];
  bytes.beforeRead = (from) => reads.at(-1)!.add(Math.floor(from / partBytes));
  for (const message of [...opening.examples, ''].slice(0, REHEARSALS)) {
    reads.push(new Set());
    const fresh = await open();
    await fresh.search(message);
    fresh.close();
  }
  const isFirst = (part: number) => 2 * reads.filter((parts) => parts.has(part)).length >= reads.length;
  return { opening, isFirst };
}

/** Adds the catalog file to the site as gzipped parts, each named for its contents, and describes them for `shop.json`. */
export async function addCatalogParts(
  files: SiteFiles,
  sqlite: Sqlite,
  bytes: Uint8Array,
  productCount: number,
): Promise<Site['catalog']> {
  let partBytes = PART_BYTES;
  while (bytes.length > MOST_PARTS * partBytes) partBytes *= 2;
  const { opening, isFirst } = await rehearse(sqlite, bytes, partBytes);
  const parts = Array.from({ length: Math.ceil(bytes.length / partBytes) }, (_, at) => {
    const contents = bytes.subarray(at * partBytes, (at + 1) * partBytes);
    const digest = sha256(contents).slice(0, DIGEST_LENGTH);
    const [file, packed] = [`catalog/${digest}.sqlite.gz`, gzip(contents)];
    files.set(file, packed);
    return { file, bytes: packed.length, digest, ...(isFirst(at) && { first: true }) };
  });
  return {
    sha256: sha256(bytes),
    bytes: bytes.length,
    productCount,
    partBytes,
    parts,
    opening: { ...opening, analyserVersion: ANALYSER_VERSION },
  };
}
