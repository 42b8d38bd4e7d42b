import wasmUrl from 'sql.js/dist/sql-wasm.wasm?url';
import { loadSqlite, type Sqlite } from '../src/store/sqlite.ts';
import { WinnowError } from '../src/text/errors.ts';

export async function loadBrowserSqlite(): Promise<Sqlite> {
  try {
    return await loadSqlite(wasmUrl);
  } catch (cause) {
    const advice = 'Check your connection and that this browser allows WebAssembly, then try again.';
    throw new WinnowError(`The search engine could not be loaded. ${advice}`, { cause });
  }
}
