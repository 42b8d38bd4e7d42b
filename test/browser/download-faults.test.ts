import { gunzipSync, gzipSync } from 'node:zlib';
import { test } from 'vitest';
import type { Misbehaviour } from '../support/browser-host.ts';
import {
  button,
  cards,
  expectSaid,
  withFormatVersion,
  storedCount,
  withShopJson,
} from '../support/browser-steps.ts';
import { describeInBrowser, expect, prepareShop, smallSite, type, whenReady } from '../support/browser.ts';

const CATALOG = /\.gz$/;
const signInPage: Misbehaviour = (response) =>
  response.setHeader('Content-Type', 'text/html').end('<!DOCTYPE html><title>Sign in</title>');
const inflatedThen =
  (change): Misbehaviour =>
  (response, contents) =>
    response.end(gzipSync(change(gunzipSync(contents))));

const FAULTS: [name: string, paths: RegExp, Misbehaviour, message: RegExp][] = [
  [
    'a download that is cut off',
    CATALOG,
    (response, contents) => response.write(contents.subarray(0, 20_000), () => response.destroy()),
    /cut off/,
  ],
  [
    'a file that ends early',
    CATALOG,
    (response, contents) => response.end(contents.subarray(0, 20_000)),
    /damaged/,
  ],
  ['an empty file', CATALOG, (response) => response.end(), /cut off/],
  ['corrupt gzip', CATALOG, (response, contents) => response.end(contents.fill(7, 500, 600)), /damaged/],
  ['sound gzip of the wrong bytes', CATALOG, inflatedThen((bytes) => bytes.fill(7, 9000, 9001)), /damaged/],
  [
    'a file larger than stated',
    CATALOG,
    inflatedThen((bytes) => Buffer.concat([bytes, Buffer.alloc(2e7)])),
    /damaged/,
  ],
  ['an HTML page for the catalog', CATALOG, signInPage, /web page instead of the catalog/],
  ['a missing catalog', CATALOG, (response) => response.writeHead(404).end(), /HTTP 404/],
  ['an HTML page for shop.json', /shop\.json$/, signInPage, /something else in place of shop\.json/],
  ['an HTML page for SQLite', /\.wasm$/, signInPage, /search engine could not be loaded/],
  ['a missing worker', /assets\/agent-.*\.js$/, (response) => response.writeHead(404).end(), /stopped/],
];

const failure = (page) => page.getByRole('alert').filter({ hasText: 'could not open' });

describeInBrowser('A first visit that goes wrong', () => {
  test.each(FAULTS)(
    '%s is named, nothing is stored, and trying again works',
    async (_name, paths, fault, message) => {
      const { page, host, url, problems } = await prepareShop();
      const mend = host.misbehave(paths, fault);
      await page.goto(url);
      await expect(failure(page)).toContainText(message);
      await expect(whenReady(page)).rejects.toThrow(message);
      expect(await storedCount(page, 'catalogs', 'files')).toBe(0);
      await type(page, 'a red dress');

      mend();
      await button(page, 'Try again').click();
      await expectSaid(page, ['a red dress']);
      await expect(cards(page).first()).toBeVisible();
      await whenReady(page, 'offlineReady');
      expect(problems.filter((problem) => problem.startsWith('Uncaught'))).toEqual([]);
    },
  );

  test('a catalog of a newer format is refused in plain words', async () => {
    const site = withFormatVersion(await smallSite(), 999);
    const { page, url } = await prepareShop({ site });
    await page.goto(url);
    await expect(failure(page)).toContainText(/newer format.*Update/);
    expect(await storedCount(page, 'catalogs', 'files')).toBe(0);
  });

  test('a catalog too large for the device is refused before it is downloaded', async () => {
    const site = withShopJson(await smallSite(), ({ catalog }) => (catalog.bytes = 2 ** 50));
    const { page, host, url } = await prepareShop({ site });
    await page.goto(url);
    await expect(failure(page)).toContainText(/needs .* MB of memory/);
    expect(host.requests.filter((file) => CATALOG.test(file))).toEqual([]);
  });
});
