import { createHash } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';
import { loadSqlite } from '../../src/store/sqlite.ts';
import { readInflated } from '../../workers/catalog-file.ts';
import { CatalogDownload } from '../../workers/catalog-download.ts';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const whole = Buffer.from('a catalog in two parts. '.repeat(500));
const catalog = {
  sha256: createHash('sha256').update(whole).digest('hex'),
  bytes: whole.length,
  productCount: 1,
  partBytes: 8000,
  parts: ['1.gz', '2.gz'].map((file) => ({ file, bytes: 100 })),
};

test('SQLite reads the very bytes that it is given, so the catalog is in memory once', async () => {
  const sqlite = await loadSqlite();
  const source = sqlite.open();
  source.exec(`CREATE TABLE words (word); INSERT INTO words VALUES ('before')`);
  const bytes = await readInflated(new Blob([gzipSync(source.export())]));
  const database = sqlite.open(bytes);
  const file = Buffer.from(bytes.buffer);
  file.write('after!', file.indexOf('before'));
  expect(database.rows('SELECT word FROM words')).toEqual([['after!']]);
});

test('parts are joined in order, whether or not the host inflated them', async () => {
  const bodies = { '/shop/1.gz': gzipSync(whole.subarray(0, 8000)), '/shop/2.gz': whole.subarray(8000) };
  vi.stubGlobal('fetch', async (url) => new Response(bodies[new URL(url).pathname]));
  const progress: number[] = [];
  const download = new CatalogDownload(catalog, 'https://shop.test/shop/');
  await download.start(true, (share) => progress.push(share));
  expect(whole.equals(download.bytes)).toBe(true);
  expect(progress.length).toBeGreaterThan(1);
  expect(progress).toEqual(progress.toSorted());
  expect(progress.at(-1)).toBe(1);
});

test('a connection that goes quiet counts as cut off', async () => {
  vi.useFakeTimers();
  vi.stubGlobal('fetch', (_url, { signal }) => new Promise((_, reject) => (signal.onabort = reject)));
  const refused = expect(new CatalogDownload(catalog, 'https://shop.test/').finish()).rejects.toThrow(
    /cut off/,
  );
  await vi.runAllTimersAsync();
  await refused;
});

test('parts with no digests of their own, as the first release wrote them, are checked as a whole', async () => {
  vi.stubGlobal('fetch', async (url) => new Response(Buffer.alloc(url.endsWith('1.gz') ? 8000 : 4000)));
  await expect(new CatalogDownload(catalog, 'https://shop.test/').start(true, () => {})).rejects.toThrow(
    /damaged/,
  );
});
