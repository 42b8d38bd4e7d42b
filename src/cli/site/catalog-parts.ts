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

/** The opening screen, and the parts that SQLite reads to answer its first example. Most of them serve any first message. */
async function rehearse(sqlite: Sqlite, file: Uint8Array, partBytes: number) {
  const first = new Set([0]);
  const bytes = new CatalogBytes(new Uint8Array(file).buffer);
  // No build may depend on the clock.
  const open = () => openShop(bytes, { sqlite, now: () => 0 });
  const shop = await open();
  const opening = shop.page.info();
  shop.close();
  bytes.beforeRead = (from) => first.add(Math.floor(from / partBytes));
  const fresh = await open();
  await fresh.search(opening.examples[0] ?? '');
  // Any answer's products lie all over this table, and one request after another is slower than fetching it whole.
  for (let row = 0; row < fresh.size; row++) fresh.catalog.rowOf(fresh.catalog.idOf(row));
  fresh.close();
  return { opening, first };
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
  const { opening, first } = await rehearse(sqlite, bytes, partBytes);
  const parts = Array.from({ length: Math.ceil(bytes.length / partBytes) }, (_, at) => {
    const contents = bytes.subarray(at * partBytes, (at + 1) * partBytes);
    const digest = sha256(contents).slice(0, DIGEST_LENGTH);
    const [file, packed] = [`catalog/${digest}.sqlite.gz`, gzip(contents)];
    files.set(file, packed);
    return { file, bytes: packed.length, digest, ...(first.has(at) && { first: true }) };
  });
  return {
    sha256: sha256(bytes),
    bytes: bytes.length,
    productCount,
    partBytes,
    parts,
    opening: { ...opening },
  };
}
