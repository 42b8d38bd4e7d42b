import { createLexicon } from '../src/analysis/lexicon/lexicon.ts';
import { PACKS } from '../src/plugins.ts';
import { inflateAhead } from '../src/store/arrays.ts';
import { openCatalog, type Catalog } from '../src/store/catalog.ts';
import {
  APPLICATION_ID,
  CATALOG_FORMAT_VERSION,
  readMeta,
  type CatalogSettings,
} from '../src/store/format.ts';
import type { Database, Sqlite } from '../src/store/sqlite.ts';
import { messageOf, WinnowError } from '../src/common/errors.ts';
import { ANALYSER_VERSION } from './analysis/version.ts';

const SQLITE_MAGIC = 'SQLite format 3\0';
const HEADER = { bytes: 100, pageSize: 16, pageCount: 28, userVersion: 60, applicationId: 68 };

/** Whether the bytes start as a SQLite file does. The first 16 are enough. */
export function isCatalogFile(bytes: Uint8Array): boolean {
  return [...SQLITE_MAGIC].every((character, at) => bytes[at] === character.charCodeAt(0));
}

export function formatVersionOf(bytes: Uint8Array): number {
  if (!isCatalogFile(bytes))
    throw new WinnowError('This is not a catalog file. Make one with "winnow catalog".');
  const cutShort = () => new WinnowError('The catalog file is cut short. Download or build it again.');
  if (bytes.length < HEADER.bytes) throw cutShort();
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
  if (bytes.length < header.getUint16(HEADER.pageSize) * header.getUint32(HEADER.pageCount)) throw cutShort();
  return version;
}

export function closingOnFault<T>(database: Database, work: () => T): T {
  try {
    return work();
  } catch (error) {
    database.close();
    throw new WinnowError(`The catalog file is damaged (${messageOf(error)}). Download or build it again.`);
  }
}

export const settingsOf = (database: Database) => readMeta<CatalogSettings>(database, 'settings')!;

/** The file's database, or null if another version of Winnow indexed it. */
export function currentDatabase(sqlite: Sqlite, bytes: Uint8Array): Database | null {
  const version = formatVersionOf(bytes);
  const database = sqlite.open(bytes);
  const analyser = closingOnFault(database, () => settingsOf(database).analyserVersion);
  if (version === CATALOG_FORMAT_VERSION && analyser === ANALYSER_VERSION) return database;
  database.close();
  return null;
}

export const catalogIn = (database: Database, now?: () => number, packs = PACKS): Catalog =>
  closingOnFault(database, () => openCatalog(database, createLexicon(packs), now));

/** Null for a file that must be indexed again, which takes `loadCatalog` and all of the builder. */
export async function openIfCurrent(
  sqlite: Sqlite,
  bytes: Uint8Array,
  now?: () => number,
): Promise<Catalog | null> {
  const database = currentDatabase(sqlite, bytes);
  if (database) await closingOnFault(database, () => inflateAhead(database));
  return database && catalogIn(database, now);
}
