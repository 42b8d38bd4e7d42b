import { openIfCurrent } from '../catalog/open.ts';
import type { Catalog } from '../src/store/catalog.ts';
import type { Sqlite } from '../src/store/sqlite.ts';

/** The builder and its word vectors are larger than the whole agent, so only a file that needs them loads them. */
export async function openCatalogFile(sqlite: Sqlite, bytes: Uint8Array): Promise<Catalog> {
  return openIfCurrent(sqlite, bytes) ?? (await import('../catalog/load.ts')).loadCatalog(sqlite, bytes);
}
