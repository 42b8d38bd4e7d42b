import fs from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { serveFolder } from '../../src/cli/serve/static-server.ts';
import { CATALOG, startWinnow, winnow, workspace } from './helpers.ts';

async function serving(folder, options = {}) {
  const server = await serveFolder(folder, options);
  onTestFinished(server.close);
  return server.url;
}

describe('winnow serve', () => {
  test('prints a loopback address that is already serving, and clears up when stopped', async () => {
    const at = workspace({ 'a.jsonl': CATALOG });
    const args = ['serve', '--catalog', 'a.jsonl', '--port', '0', '--name', 'Fenwick Lane'];
    const { child, nextLine, done } = startWinnow(at, args, { TMPDIR: at() });
    const [url] = /http:\/\/127\.0\.0\.1:\d+\/$/.exec(await nextLine())!;
    expect(await (await fetch(url)).text()).toContain('<title>Fenwick Lane</title>');
    const [part] = ((await (await fetch(`${url}shop.json`)).json()) as any).catalog.parts;
    expect((await (await fetch(url + part.file)).arrayBuffer()).byteLength).toBe(part.bytes);
    child.kill('SIGINT');
    expect((await done).code).toBe(0);
    expect(fs.readdirSync(at()).filter((name) => name.startsWith('winnow-'))).toEqual([]);
  });

  test('says that a chosen port is taken, before it builds anything', async () => {
    const at = workspace();
    const { port } = new URL(await serving(at()));
    const { code, stderr } = await winnow(at, 'serve', '--port', port);
    expect([code, stderr]).toEqual([
      1,
      expect.stringMatching(new RegExp(`^error: Port ${port} is already in use.*--port`)),
    ]);
  });
});

test('the static server keeps to its folder and sub-path, and outlives odd requests', async () => {
  const at = workspace({ 'private.txt': 'private', 'site/index.html': 'the page', 'site/a.wasm': '' });
  const url = await serving(at('site'), { base: 'my/shop' });
  for (const odd of ['..%2fprivate.txt', '%2e%2e%5cprivate.txt', '%00', '%E0%A4%A', '../', 'absent.js']) {
    expect((await fetch(url + odd)).status, odd).toBe(404);
  }
  expect(await (await fetch(url, { headers: { range: 'bytes=5-2' } })).text()).toBe('the page');
  expect(await (await fetch(url.slice(0, -1))).text()).toBe('the page');
  expect((await fetch(`${url}a.wasm`)).headers.get('content-type')).toBe('application/wasm');
});
