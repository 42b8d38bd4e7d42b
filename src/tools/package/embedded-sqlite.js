// Stands in for sql.js in the library. The WebAssembly is a script here, so that no bundler need be told of a file.
export default async function initSqlJs() {
  const [{ default: init }, { default: address }] = await Promise.all([
    import('sql.js/dist/sql-wasm.js'),
    import('sql.js/dist/sql-wasm.wasm?url'),
  ]);
  const text = atob(address.slice(address.indexOf(',') + 1));
  const wasmBinary = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) wasmBinary[at] = text.charCodeAt(at);
  return init({ wasmBinary });
}
