import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { test } from 'vitest';
import { loadCatalog } from '../../catalog/load.ts';
import { runStudy } from '../../src/evaluation/study.ts';
import { loadSqlite } from '../../src/store/sqlite.ts';
import { button, cards, expectSaid, readSiteFile, readyMark } from '../support/browser-steps.ts';
import {
  builtSite,
  demoSite,
  describeInBrowser,
  expect,
  INSECURE_HOST,
  openShop,
  prepareShop,
  reload,
  say,
  scratchFolder,
  shopJson,
  smallProducts,
  type,
  visit,
  watchForProblems,
  whenReady,
} from '../support/browser.ts';

async function evaluateInNode(site, request) {
  const sqlite = await loadSqlite();
  const parts = shopJson(site).catalog.parts.map(({ file }) => gunzipSync(readSiteFile(site, file)));
  return (await runStudy(loadCatalog(sqlite, Buffer.concat(parts)), sqlite, request)).result;
}

async function siteWithPhotos() {
  const products = smallProducts()
    .slice(0, 60)
    .map((product, index) => ({ ...product, image: `pictures/${index}.png` }));
  const files = {};
  for (const [index, { image }] of products.entries()) {
    const create = { width: 8, height: 10, channels: 3 as const, background: { r: index * 4, g: 90, b: 60 } };
    files[image] = await sharp({ create }).png().toBuffer();
  }
  return { site: await builtSite('photos', { products, files }), request: products[0].title };
}

const shownPhotos = (page) =>
  page.evaluate(
    () => [...document.querySelectorAll<any>('article img')].filter((image) => image.naturalWidth).length,
  );

describeInBrowser('Shopping offline', () => {
  test('the demo shop reloads, converses and evaluates as Node does, with the server gone', async () => {
    const site = await demoSite();
    const { page, host, problems } = await openShop({ site });
    await whenReady(page, 'offlineReady');
    await host.stop();

    await reload(page);
    await expect(readyMark(page)).toBeVisible();
    await say(page, 'black boots under $150', 'no leather');
    await expectSaid(page, ['black boots under $150', 'no leather']);
    await expect(cards(page).first()).toContainText(/boot/i);

    for (const request of [{ count: 20 }, { count: 20, preset: 'starter' }]) {
      const report = await page.evaluate((options) => (window as any).winnow.evaluate(options), request);
      expect(report.sample_count).toBe(20);
      expect(report).toEqual(await evaluateInNode(site, request));
    }
    expect(problems).toEqual([]);
  });

  test('a first visit works with no reload once the server is gone, lazy screens included', async () => {
    const { page, host, problems } = await openShop({ base: '/' });
    await whenReady(page, 'offlineReady');
    await host.stop();
    await say(page, 'a blue dress');
    await cards(page).first().getByRole('link').first().click();
    await expect(page.getByRole('dialog')).toBeVisible();
    const report = await page.evaluate(() => (window as any).winnow.evaluate({ count: 2 }));
    expect(report.sample_count).toBe(2);
    expect(problems).toEqual([]);
  });

  test('the first visit shows progress, takes a message meanwhile and claims nothing too early', async () => {
    const { page, host, url } = await prepareShop();
    let finish;
    const finished = new Promise((resolve) => (finish = resolve));
    host.misbehave(/\.gz$/, (response, contents) => {
      const half = contents.length >> 1;
      response.write(contents.subarray(0, half));
      void finished.then(() => response.end(contents.subarray(half)));
    });
    await page.goto(url);
    await expect(page.getByText(/^[1-9][\d.]* [kM]B of [\d.]+ [kM]B$/)).toBeVisible();
    await type(page, 'a red dress');
    await expect(readyMark(page)).toBeHidden();
    finish();
    await expectSaid(page, ['a red dress']);
    await expect(readyMark(page)).toBeVisible();
  });

  test('a second visit fetches no catalog, at whichever address of the page', async () => {
    const { page, host, url } = await openShop({ base: '/my%20shop/b%C3%BCcher/' });
    await whenReady(page, 'offlineReady');
    host.requests.length = 0;
    await visit(page, `${url}index.html?utm_source=mail`);
    await whenReady(page, 'offlineReady');
    expect(host.requests.filter((file) => !/(shop\.json|sw\.js)$/.test(file))).toEqual([]);
    await host.stop();
    await visit(page, `${url}?from=home#/saved`);
    await expect(page.getByRole('heading', { name: 'Saved', exact: true })).toBeVisible();
  });

  test.each([
    [
      'marks the catalog as gzip-encoded',
      (response, gzipped) => response.setHeader('Content-Encoding', 'gzip').end(gzipped),
    ],
    ['inflates the catalog itself', (response, gzipped) => response.end(gunzipSync(gzipped))],
  ])('a host that %s works', async (_name, behaviour) => {
    const { page, host, url, problems } = await prepareShop();
    host.misbehave(/\.gz$/, behaviour);
    await visit(page, url);
    await say(page, 'boots');
    await expect(cards(page).first()).toBeVisible();
    expect(problems).toEqual([]);
  });

  test('a host that redirects index.html and adds markup to the page still works offline', async () => {
    const { page, host, url } = await prepareShop();
    host.misbehave(/index\.html$/, (response) => response.writeHead(308, { Location: './' }).end());
    host.misbehave(/\/$/, (response, html) => response.end(`${html}<!-- served by a host -->`));
    await visit(page, url);
    await whenReady(page, 'offlineReady');
    await host.stop();
    await reload(page);
    await expect(readyMark(page)).toBeVisible();
  });

  test('on plain http the shop works and remembers, and says why it is not ready offline', async () => {
    const { page, host, url } = await prepareShop();
    await visit(page, url.replace('127.0.0.1', INSECURE_HOST));
    expect(await page.evaluate(() => isSecureContext)).toBe(false);
    await say(page, 'a wool scarf');
    await expect(whenReady(page, 'offlineReady')).rejects.toThrow(/https/);
    host.requests.length = 0;
    await reload(page);
    await expectSaid(page, ['a wool scarf']);
    await expect(readyMark(page)).toBeHidden();
    expect(host.requests.filter((file) => file.endsWith('.gz'))).toEqual([]);
  });

  test('the site’s photos are stored in the background and shown with the server gone', async () => {
    const { site, request } = await siteWithPhotos();
    const { page, host, problems } = await openShop({ site });
    await whenReady(page, 'photosReady');
    await host.stop();
    await reload(page);
    await whenReady(page, 'photosReady');
    await say(page, request);
    await expect.poll(() => shownPhotos(page)).toBeGreaterThan(0);
    await button(page, 'Menu').click();
    await expect(page.getByText('60 of 60 photos stored')).toBeVisible();
    expect(problems).toEqual([]);
  });

  test('photos that did not arrive are drawn instead, and fetched when the server is back', async () => {
    const { site, request } = await siteWithPhotos();
    const { page, context, host, url } = await prepareShop({ site });
    const mend = host.misbehave(/photos\/(?!list)/, (response) => response.destroy());
    await visit(page, url);
    await whenReady(page, 'offlineReady');
    // The browser itself logs the photos that failed before the service worker took over.
    await reload(page);
    const problems = watchForProblems(context, host.origin);
    await say(page, request);
    await expect(cards(page).first().locator('.picture svg')).toBeVisible();
    await expect(page.getByText('Works offline, without photos')).toBeVisible();
    await expect(readyMark(page)).toBeHidden();
    expect(problems).toEqual([]);
    mend();
    await whenReady(page, 'photosReady');
    await expect(readyMark(page)).toBeVisible();
    await button(page, 'Menu').click();
    await expect(page.getByText('60 of 60 photos stored')).toBeVisible();
  });

  test('the browser finds the shop installable, and the page asks for lasting storage', async () => {
    const { page, context, url } = await prepareShop({ profile: scratchFolder() });
    await page.addInitScript(() => {
      navigator.storage.persist = async () => ((window as any).askedToPersist = true);
    });
    await visit(page, url);
    await whenReady(page, 'offlineReady');
    const devtools = await context.newCDPSession(page);
    expect((await devtools.send('Page.getInstallabilityErrors')).installabilityErrors).toEqual([]);
    await page.waitForFunction(() => (window as any).askedToPersist);
  });

  test('the page’s policy blocks inline scripts and requests to other origins', async () => {
    const { page, host } = await openShop();
    const blocked = await page.evaluate(
      async (elsewhere) => {
        const directives: string[] = [];
        const both = new Promise((resolve) =>
          addEventListener(
            'securitypolicyviolation',
            (event) => directives.push(event.effectiveDirective) === 2 && resolve(0),
          ),
        );
        document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
        await fetch(elsewhere).catch(() => {});
        await both;
        return { directives: directives.sort(), ran: 'ran' in window };
      },
      host.origin.replace('127.0.0.1', INSECURE_HOST),
    );
    expect(blocked).toEqual({ directives: ['connect-src', 'script-src-elem'], ran: false });
  });
});
