import { openCatalog, type Catalog } from '../src/store/catalog.ts';
import {
  APPLICATION_ID,
  CATALOG_FORMAT_VERSION,
  readMeta,
  type CatalogSettings,
} from '../src/store/format.ts';
import { readProducts } from '../src/store/listings.ts';
import type { Database, Sqlite } from '../src/store/sqlite.ts';
import { messageOf, WinnowError } from '../src/text/errors.ts';
import { ANALYSER_VERSION } from './analysis/analyse.ts';
import { buildCatalog } from './build/build.ts';

const SQLITE_MAGIC = 'SQLite format 3\0';
const HEADER = { bytes: 100, pageSize: 16, pageCount: 28, userVersion: 60, applicationId: 68 };

/** Whether the bytes start as a SQLite file does. The first 16 are enough. */
export function isCatalogFile(bytes: Uint8Array): boolean {
  return [...SQLITE_MAGIC].every((character, at) => bytes[at] === character.charCodeAt(0));
}

function formatVersionOf(bytes: Uint8Array): number {
  if (!isCatalogFile(bytes))
    throw new WinnowError('This is not a catalog file. Make one with "winnow catalog".');
  const cutShort = new WinnowError('The catalog file is cut short. Download or build it again.');
  if (bytes.length < HEADER.bytes) throw cutShort;
  const header = new DataView(bytes.buffer, bytes.byteOffset, HEADER.bytes);
  if (header.getUint32(HEADER.applicationId) !== APPLICATION_ID) {
    throw new WinnowError(
      'This SQLite file is not a Winnow catalog. Export its products as CSV or JSON, and import that.',
    );
  }
  const version = header.getUint32(HEADER.userVersion);
  if (version > CATALOG_FORMAT_VERSION) {
    throw new WinnowError(
      `The catalog file is of a newer format (${version}) than this Winnow reads (${CATALOG_FORMAT_VERSION}). Update Winnow to open it.`,
    );
  }
  if (bytes.length < header.getUint16(HEADER.pageSize) * header.getUint32(HEADER.pageCount)) throw cutShort;
  return version;
}

function whileOpen<T>(database: Database, work: () => T): T {
  try {
    return work();
  } catch (error) {
    database.close();
    throw new WinnowError(`The catalog file is damaged (${messageOf(error)}). Download or build it again.`);
  }
}

/** Opens the file, or, if another version of Winnow indexed it, a new one made from the products that it holds. */
function openCurrent(sqlite: Sqlite, bytes: Uint8Array): { database: Database; bytes: Uint8Array } {
  const version = formatVersionOf(bytes);
  const database = sqlite.open(bytes);
  const rebuilt = whileOpen(database, () => {
    const settings = readMeta<CatalogSettings>(database, 'settings')!;
    const isCurrent = version === CATALOG_FORMAT_VERSION && settings.analyserVersion === ANALYSER_VERSION;
    return isCurrent ? null : buildCatalog(sqlite, readProducts(database), settings);
  });
  if (!rebuilt) return { database, bytes };
  database.close();
  return { database: sqlite.open(rebuilt), bytes: rebuilt };
}

export function loadCatalog(sqlite: Sqlite, bytes: Uint8Array, now?: () => number): Catalog {
  const { database } = openCurrent(sqlite, bytes);
  return whileOpen(database, () => openCatalog(database, now));
}

/** The same bytes, or those of the file indexed afresh, so that shoppers need not do that at every start. */
export function currentCatalogFile(sqlite: Sqlite, bytes: Uint8Array): Uint8Array {
  const current = openCurrent(sqlite, bytes);
  current.database.close();
  return current.bytes;
}

/** Reads every page, which takes too long for each start but is worth it before a file is passed on. */
export function checkCatalogFile(sqlite: Sqlite, bytes: Uint8Array): void {
  const database = sqlite.open(bytes);
  whileOpen(database, () => {
    const [[verdict]] = database.rows<[string]>('PRAGMA quick_check(1)');
    if (verdict !== 'ok') throw new Error(verdict.split('\n').at(-1));
  });
  database.close();
}
