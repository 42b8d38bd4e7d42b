import wasmUrl from 'sql.js/dist/sql-wasm.wasm?url';
import { loadSqlite, type Sqlite } from '../src/store/sqlite.ts';
import { WinnowError } from '../src/common/errors.ts';

export async function loadBrowserSqlite(): Promise<Sqlite> {
  try {
    // Fetched here, as sql.js complains of a host that does not know the media type of WASM.
    const wasm = await WebAssembly.compile(await (await fetch(wasmUrl)).arrayBuffer());
    // Given the bytes, it would hold on to them.
    return await new Promise((resolve, reject) =>
      loadSqlite(
        (imports, done) => void WebAssembly.instantiate(wasm, imports).then(done).catch(reject),
      ).then(resolve, reject),
    );
  } catch (cause) {
    const advice = 'Check your connection and that this browser allows WebAssembly, then try again.';
    throw new WinnowError(`The search engine could not be loaded. ${advice}`, { cause });
  }
}
