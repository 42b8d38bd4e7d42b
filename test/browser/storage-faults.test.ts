import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import {
  button,
  cards,
  expectEdition,
  expectSaid,
  expectSavedCount,
  nextEdition,
  readyMark,
  returnToTab,
  saveCard,
  storedCount,
} from '../support/browser-steps.ts';
import {
  describeInBrowser,
  expect,
  newContext,
  openShop,
  prepareShop,
  reload,
  say,
  scratchFolder,
  type,
  visit,
  whenReady,
} from '../support/browser.ts';

/** A profile whose owner has told the browser to keep no site data. */
function profileThatDeniesStorage() {
  const profile = scratchFolder();
  mkdirSync(path.join(profile, 'Default'));
  const preferences = { profile: { default_content_setting_values: { cookies: 2 } } };
  writeFileSync(path.join(profile, 'Default', 'Preferences'), JSON.stringify(preferences));
  return profile;
}

async function storageOf({ context, page, host }) {
  const devtools = await context.newCDPSession(page);
  const { origin } = host;
  return {
    limitTo: (quotaSize?: number) => devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize }),
    clear: (storageTypes: string) => devtools.send('Storage.clearDataForOrigin', { origin, storageTypes }),
  };
}

describeInBrowser('Storage that fails', () => {
  test('when it is full the shop works, says so, survives a reload, and stores everything once there is room', async () => {
    const shop = await prepareShop();
    const { page, context, host, url } = shop;
    const storage = await storageOf(shop);
    await storage.limitTo(1);
    await visit(page, url);
    await say(page, 'a red dress');
    await saveCard(page);
    await expect(page.getByText(/storage is full/).first()).toBeVisible();
    await expect(whenReady(page, 'offlineReady')).rejects.toThrow(/storage is full/);
    await expect(readyMark(page)).toBeHidden();
    await reload(page);
    await expectSaid(page, ['a red dress']);
    await expectSavedCount(page, 1);

    await storage.limitTo(undefined);
    await say(page, 'make it blue');
    await expect(page.getByText(/storage is full/)).toBeHidden();
    await whenReady(page, 'offlineReady');
    await host.stop();
    const other = await visit(await context.newPage(), url);
    await expectSaid(other, ['a red dress', 'make it blue']);
    await expectSavedCount(other, 1);
  });

  test('with no room for an update, the working catalog stays', async () => {
    const profile = scratchFolder();
    const { page: first, context: closed, host, url, publish } = await openShop({ profile });
    await whenReady(first, 'offlineReady');
    await say(first, 'a dress');
    // A running Chromium remembers how much room a database had.
    await closed.close();
    const context = await newContext({ profile });
    const page = await context.newPage();
    await (await storageOf({ context, page, host })).limitTo(1);
    publish(await nextEdition());
    await visit(page, url);
    await expect(page.getByText(/earlier version.*storage is full/)).toBeVisible();
    await expectEdition(page, 'first');
    await expectSaid(page, ['a dress']);
  });

  test('when it is denied the shop works, says so, and outlives its worker with the server gone', async () => {
    const { page, host, problems } = await openShop({ profile: profileThatDeniesStorage() });
    await type(page, 'a red dress');
    await expectSaid(page, ['a red dress']);
    await saveCard(page);
    await expect(page.getByText(/not letting the shop store anything/).first()).toBeVisible();
    await expect(whenReady(page, 'offlineReady')).rejects.toThrow(/not letting the shop store/);

    host.misbehave(/\.gz$/, (response) => response.destroy());
    await page.workers()[0].evaluate(() => void setTimeout(() => reportError(new Error('A made-up crash'))));
    await type(page, 'make it blue');
    await expectSaid(page, ['a red dress', 'make it blue']);
    await button(page, 'Your data').click();
    await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
    expect(
      problems.filter((problem) => problem.startsWith('Uncaught') && !problem.includes('made-up')),
    ).toEqual([]);
  });

  test('when it is cleared while in use, everything is put back', async () => {
    const shop = await openShop();
    const { page, context, host, url, problems } = shop;
    await whenReady(page, 'offlineReady');
    await say(page, 'a red dress');
    await saveCard(page);
    host.requests.length = 0;
    await (await storageOf(shop)).clear('all');
    await say(page, 'make it blue');
    await whenReady(page, 'offlineReady');
    expect(host.requests.filter((file) => file.endsWith('.gz'))).toEqual([]);

    await page.close();
    await host.stop();
    const next = await visit(await context.newPage(), url);
    await expectSaid(next, ['a red dress', 'make it blue']);
    await expectSavedCount(next, 1);
    expect(problems).toEqual([]);
  });

  test('when the app’s files are cleared with the server gone, the mark goes until they are back', async () => {
    const shop = await openShop();
    const { page, host } = shop;
    await expect(readyMark(page)).toBeVisible();
    await host.stop();
    await (await storageOf(shop)).clear('cache_storage');
    await returnToTab(page);
    await expect(readyMark(page)).toBeHidden();
    await host.start();
    await returnToTab(page);
    await expect(readyMark(page)).toBeVisible();
    await host.stop();
    await reload(page);
  });

  test('a stored catalog that will not open is downloaded again', async () => {
    const { page } = await openShop();
    await whenReady(page, 'offlineReady');
    await say(page, 'boots');
    await page.evaluate(async () => {
      const result = (request) =>
        new Promise<any>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open(`winnow:${location.pathname}:catalogs`));
      const files = database.transaction('files', 'readwrite').objectStore('files');
      await result(files.put(new Blob(['rot']), (await result(files.getAllKeys()))[0]));
    });
    await reload(page);
    await expectSaid(page, ['boots']);
    await expect(cards(page).first()).toBeVisible();
  });

  test('a store written by a newer version is left alone, and the shop says so', async () => {
    const { page } = await openShop();
    await say(page, 'boots');
    await page.evaluate(
      () =>
        new Promise(
          (resolve) => (indexedDB.open(`winnow:${location.pathname}:memory`, 99).onsuccess = resolve),
        ),
    );
    await reload(page);
    await expect(page.getByText(/newer version of this shop/)).toBeVisible();
    await say(page, 'a dress');
    await expect(cards(page).first()).toBeVisible();
    expect(await storedCount(page, 'memory', 'turns')).toBe(1);
  });

  test('two shops on one origin, one inside the other, share nothing and delete nothing', async () => {
    const { page: outer, context, host, url, publish, problems } = await openShop({ base: '/shop/' });
    await whenReady(outer, 'offlineReady');
    await say(outer, 'a dress');
    await saveCard(outer);
    await outer.evaluate(() => caches.open('another-app').then(() => {}));

    const innerUrl = host.publish('/shop/outlet/', await nextEdition({ name: 'Outlet' }));
    const inner = await visit(await context.newPage(), innerUrl);
    await whenReady(inner, 'offlineReady');
    await expectSavedCount(inner, 0);
    await say(inner, 'boots');

    publish(await nextEdition({ name: 'Second Edition' }));
    await returnToTab(outer);
    await Promise.all([outer.waitForEvent('load'), button(outer, 'Update').click()]);
    await whenReady(outer, 'offlineReady');
    await host.stop();
    await Promise.all([visit(outer, url), visit(inner, innerUrl)]);
    await expect(outer).toHaveTitle('Second Edition');
    await expect(inner).toHaveTitle('Outlet');
    await expectSaid(outer, ['a dress']);
    await expectSaid(inner, ['boots']);
    expect(await outer.evaluate(() => caches.has('another-app'))).toBe(true);
    expect(problems).toEqual([]);
  });
});
