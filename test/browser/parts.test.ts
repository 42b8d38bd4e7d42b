import { gunzipSync, gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { button, cards, returnToTab, storedCount } from '../support/browser-steps.ts';
import {
  answered,
  builtSite,
  demoSite,
  describeInBrowser,
  expect,
  prepareShop,
  reload,
  say,
  shopJson,
  type,
  visit,
  whenReady,
} from '../support/browser.ts';

const products = demoProducts(1, 1500);
const site = () => builtSite('parts', { products });
/** The same shop a day later, with other prices and stock. */
const nextDay = () =>
  builtSite('parts-next', {
    products: products
      .map((each, at) => (at % 10 || each.variants ? each : { ...each, price: 1 }))
      .with(0, { ...products[0], inStock: false }),
  });

const partsOf = (folder) => shopJson(folder).catalog.parts;
const laterParts = (folder) => partsOf(folder).filter(({ first }) => !first);
const matching = (parts) => new RegExp(parts.map(({ digest }) => digest).join('|'));
const asked = (host, parts) => host.requests.filter((file) => matching(parts).test(file));
const cutOff = (response) => response.destroy();
const isBlocking = (response) => response.req.headers['cache-control'] !== 'no-cache';

const MESSAGES = ['a warm wool coat', 'silver earrings under $40', 'waterproof hiking boots in size 9'];
const answersTo = (page, messages) =>
  page.evaluate(async (messages) => {
    const { reset, respond, state } = (window as any).winnow;
    const answers = [];
    for (const message of messages) {
      await reset('s', {});
      answers.push([await respond('s', message, 1, 10), await state('s')]);
    }
    return answers;
  }, messages);

describeInBrowser('A catalog that comes in parts', () => {
  test('answers before all has come, just as it does after, and is not ready offline until then', async () => {
    const { page, host, url } = await prepareShop({ site: await demoSite() });
    const later = laterParts(await demoSite());
    const held = [];
    const mend = host.misbehave(matching(later), (response, contents) =>
      isBlocking(response) ? response.end(contents) : held.push(() => response.end(contents)),
    );
    await visit(page, url);
    const early = await answersTo(page, MESSAGES);
    await say(page, MESSAGES[0]);
    await expect(cards(page).first()).toContainText(/coat/i);
    expect(asked(host, later).length).toBeGreaterThan(held.length);
    expect(held.length).toBeGreaterThan(0);
    expect(await storedCount(page, 'catalogs', 'files')).toBe(0);

    mend();
    for (const release of held) release();
    await whenReady(page, 'offlineReady');
    await host.stop();
    await reload(page);
    expect(await answersTo(page, MESSAGES)).toEqual(early);
  });

  test('goes on from where an interrupted download stopped', async () => {
    const { page, host, url } = await prepareShop({ site: await demoSite() });
    const mend = host.misbehave(matching(laterParts(await demoSite())), cutOff);
    await visit(page, url);
    await expect(whenReady(page, 'offlineReady')).rejects.toThrow(/cut off/);

    mend();
    host.requests.length = 0;
    await reload(page);
    await whenReady(page, 'offlineReady');
    expect(
      asked(
        host,
        partsOf(await demoSite()).filter(({ first }) => first),
      ),
    ).toEqual([]);
    expect(await page.evaluate(() => caches.keys())).not.toContainEqual(expect.stringMatching(/parts$/));
  });

  test('takes no part of another version, and says so when a turn needs it', async () => {
    const { page, host, url } = await prepareShop({ site: await demoSite() });
    const mend = host.misbehave(matching(laterParts(await demoSite())), (response, contents) =>
      response.end(gzipSync(gunzipSync(contents).reverse())),
    );
    await visit(page, url);
    await expect(whenReady(page, 'offlineReady')).rejects.toThrow(/damaged/);
    for (const message of MESSAGES) await type(page, message);
    await expect(
      page
        .getByRole('alert')
        .filter({ hasText: /damaged/ })
        .first(),
    ).toBeVisible();
    expect(await storedCount(page, 'catalogs', 'files')).toBe(0);

    mend();
    await button(page, 'Try again').first().click();
    await answered(page);
    await expect(cards(page).first()).toBeVisible();
    await whenReady(page, 'offlineReady');
  });

  test('an update of prices and stock fetches only the parts that changed', async () => {
    const { page, host, url, publish } = await prepareShop({ site: await site() });
    await visit(page, url);
    await whenReady(page, 'offlineReady');
    const [before, after] = [partsOf(await site()), partsOf(await nextDay())];
    const changed = after.filter(({ digest }, at) => digest !== before[at]?.digest);
    expect(changed.length).toBeLessThan(after.length / 2);

    host.requests.length = 0;
    publish(await nextDay());
    await returnToTab(page);
    await expect.poll(() => storedCount(page, 'catalogs', 'files')).toBe(2);
    expect(asked(host, after)).toHaveLength(changed.length);
  });
});
