import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { ownerSite } from '../support/browser-owner.ts';
import { button, cards, expectSaid, readSiteFile } from '../support/browser-steps.ts';
import {
  builtSite,
  describeInBrowser,
  expect,
  INSECURE_HOST,
  messageBox,
  newContext,
  type,
  visit,
  whenReady,
} from '../support/browser.ts';
import { boutiqueProducts, PHONE } from './shopping/boutique.ts';

declare const heard: any[];

const BRAND = { name: 'Harrow & Field', accent: '#7a1f3d' };
const site = () => builtSite('accented', { products: boutiqueProducts(), ...BRAND });

async function openOwner(where = {}, options = {}) {
  const owner = await ownerSite(await site(), where);
  const context = await newContext(options);
  const page = await context.newPage();
  const problems: string[] = [];
  page.on('pageerror', (error) => problems.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.goto(owner.url);
  const [ask, dialog] = [button(page, 'Ask'), page.getByRole('dialog', { name: 'Ask Harrow & Field' })];
  return { ...owner, page, context, problems, ask, dialog, shop: page.frameLocator('iframe') as any };
}

describeInBrowser('The widget', () => {
  test.each([
    ['the same origin', { sameOrigin: true }],
    ['another origin', {}],
    ['another site, on plain http', { hostname: INSECURE_HOST }],
  ])('on a hostile page of %s it sells, remembers and leaves the page alone', async (_name, where) => {
    const { page, context, host, shopUrl, ask, dialog, shop, problems } = await openOwner(where);
    await expect(ask).toHaveCSS('background-color', 'rgb(122, 31, 61)');
    await expect(ask).toHaveCSS('color', 'rgb(255, 255, 255)');
    await expect(ask).toHaveCSS('letter-spacing', 'normal');
    expect(host.requests.filter((file) => file.startsWith('/assistant/'))).toEqual(['/assistant/widget.js']);
    expect(gzipSync(readSiteFile(await site(), 'widget.js')).length).toBeLessThan(10_000);
    const entries = await page.evaluate(() => history.length);

    await ask.click();
    await expect(messageBox(shop)).toBeFocused();
    await type(shop, 'wool scarf');
    await cards(shop).first().getByRole('link').click();
    await shop.getByRole('link', { name: /^Buy/ }).evaluate((link) => {
      link.addEventListener('click', (event) => event.preventDefault());
      link.click();
    });
    await page.keyboard.press('Escape');
    await expect(shop.getByRole('dialog')).toHaveCount(0);
    await expect(dialog).toBeVisible();
    await page.keyboard.press('Escape');
    await expect(dialog).toBeHidden();
    await expect(ask).toBeFocused();
    expect(await page.evaluate(() => heard)).toMatchObject([
      { name: 'search', query: 'wool scarf', count: 1 },
      { name: 'open-product', product: { id: 'scarf' } },
      { name: 'buy', product: { id: 'scarf', price: 20 }, url: 'https://shop.example/scarf' },
    ]);
    expect(await page.evaluate(() => [history.length, document.styleSheets.length])).toEqual([entries, 1]);

    await page.getByRole('link', { name: 'Another page' }).click();
    await page.getByLabel('Search').fill('under $5');
    await page.keyboard.press('Enter');
    await expectSaid(shop, ['wool scarf', 'under $5']);
    await expect.poll(() => page.evaluate(() => heard.at(-1))).toMatchObject({ name: 'no-match', count: 0 });
    await button(shop, 'Close the assistant').click();
    await expect(page.getByLabel('Search')).toBeFocused();
    expect(host.requests.filter((file) => /sw\.js$/.test(file))).toEqual([]);
    // One download: the first part is never fetched for a turn.
    const parts = host.requests.filter((file) => /\.gz$/.test(file));
    expect(parts.filter((file) => file === parts[0])).toHaveLength(1);
    expect(context.serviceWorkers(), shopUrl).toEqual([]);
    expect(problems).toEqual([]);
  });

  test('it fills a phone’s screen, keeps the focus, and offers neither the lab nor importing', async () => {
    const { page, ask, dialog, shop } = await openOwner({}, PHONE);
    await ask.tap();
    await expect(shop.getByRole('region', { name: 'Or browse' })).toBeVisible();
    expect(await page.locator('iframe').boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    for (const key of [...Array(16).fill('Tab'), ...Array(16).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      expect(await shop.locator('body :focus').count(), key).toBe(1);
    }
    await button(shop, 'Menu').click();
    await expect(shop.getByRole('dialog')).toContainText('Your data');
    await expect(shop.getByRole('dialog').getByRole('link')).toHaveCount(0);
    await page.locator('winnow-assistant').evaluate((widget: any) => widget.close());
    await expect(dialog).toBeHidden();
  });

  test('each side heeds only the other’s messages', async () => {
    const { page, ask, dialog, shop, shopUrl } = await openOwner();
    await ask.click();
    await expect(messageBox(shop)).toBeFocused();
    const [frame] = page.mainFrame().childFrames();
    await frame.evaluate(() => postMessage({ type: 'open', message: 'from itself' }, '*'));
    await page.evaluate((origin) => {
      const source = document
        .querySelector('winnow-assistant')!
        .shadowRoot!.querySelector('iframe')!.contentWindow;
      for (const data of [{ type: 'close' }, { type: 'event', name: 'buy' }]) {
        dispatchEvent(new MessageEvent('message', { data, origin, source: window }));
        dispatchEvent(new MessageEvent('message', { data, origin: location.origin, source }));
      }
    }, new URL(shopUrl).origin);
    await frame.evaluate(() => {
      const data = { type: 'open', message: 'from elsewhere' };
      dispatchEvent(new MessageEvent('message', { data, origin: location.origin, source: parent }));
    });
    await type(shop, 'boots');
    await expectSaid(shop, ['boots']);
    await expect(dialog).toBeVisible();
    await expect.poll(() => page.evaluate(() => heard.map(({ name }) => name))).toEqual(['search']);
  });

  test('it can be closed while the shop will not load, and tries again when it is next opened', async () => {
    const { page, host, ask, dialog, shop } = await openOwner();
    const mend = host.misbehave(/assistant\/$/, (response) => response.writeHead(503).end());
    await Promise.all([page.waitForResponse(/embed=/), ask.click()]);
    await button(page, 'Close').click();
    await expect(dialog).toBeHidden();
    mend();
    await ask.click();
    await expect(messageBox(shop)).toBeFocused();
  });

  test('it takes up a new catalog unasked, and the shop’s own service worker leaves the owner’s pages alone', async () => {
    const { page, host, url, shopUrl, ask, shop } = await openOwner({ sameOrigin: true });
    await whenReady(await visit(page, shopUrl), 'offlineReady');
    const products = boutiqueProducts().slice(0, 9);
    host.publish('/assistant/', await builtSite('accented-later', { products, ...BRAND }));
    await page.goto(url);
    await ask.click();
    await expect(shop.getByText('There are 9 products')).toBeVisible();
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  });
});
