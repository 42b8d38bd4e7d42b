import { buildWithHelper } from '../../../catalog/build/build.ts';
import { openShop } from '../../index.ts';
import type { Catalog } from '../../store/catalog.ts';
import { loadSqlite, type Sqlite } from '../../store/sqlite.ts';
import type { CommandOptions } from '../options.ts';
import { resolveSettings } from '../settings/resolve.ts';
import { progress } from '../terminal.ts';
import { readSource, type Source } from './read.ts';
import { startHelper } from './start-helper.ts';

export async function sourceFor(options: CommandOptions): Promise<{ source: Source; sqlite: Sqlite }> {
  const settings = resolveSettings(options);
  const sqlite = await loadSqlite();
  return { source: await readSource(sqlite, settings), sqlite };
}

export async function catalogBytes(sqlite: Sqlite, source: Source): Promise<Uint8Array> {
  if (source.built) return source.built.bytes;
  const { currency, synonyms, demo, owner } = source;
  const options = { currency, synonyms, demo, owner, onProgress: progress('Indexing') };
  return buildWithHelper(sqlite, source.products(), options, startHelper);
}

/** The catalog that a command's options name, ready to search. */
export async function openCatalogSource(
  options: CommandOptions,
): Promise<{ catalog: Catalog; sqlite: Sqlite }> {
  const { source, sqlite } = await sourceFor(options);
  const { catalog } = await openShop(await catalogBytes(sqlite, source), { sqlite });
  return { catalog, sqlite };
}
