import { BUILD_PACKS } from '../src/build-plugins.ts';
import type { Catalog } from '../src/store/catalog.ts';
import { readProducts } from '../src/store/listings.ts';
import type { Sqlite } from '../src/store/sqlite.ts';
import { buildCatalog } from './build/build.ts';
import { catalogIn, closingOnFault, currentDatabase, settingsOf } from './open.ts';

export { isCatalogFile } from './open.ts';

function indexAgain(sqlite: Sqlite, bytes: Uint8Array, packs = BUILD_PACKS): Uint8Array {
  const database = sqlite.open(bytes);
  const rebuilt = closingOnFault(database, () =>
    buildCatalog(sqlite, readProducts(database), { ...settingsOf(database), packs }),
  );
  database.close();
  return rebuilt;
}

/** Opens the file, or, if another version of Winnow indexed it, a new one made from the products that it holds. */
export function loadCatalog(
  sqlite: Sqlite,
  bytes: Uint8Array,
  now?: () => number,
  packs = BUILD_PACKS,
): Catalog {
  const database = currentDatabase(sqlite, bytes) ?? sqlite.open(indexAgain(sqlite, bytes, packs));
  return catalogIn(database, now, packs);
}

/** The same bytes, or those of the file indexed afresh, so that shoppers need not do that at every start. */
export function currentCatalogFile(sqlite: Sqlite, bytes: Uint8Array): Uint8Array {
  const database = currentDatabase(sqlite, bytes);
  database?.close();
  return database ? bytes : indexAgain(sqlite, bytes);
}
