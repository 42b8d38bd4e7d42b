import { appendFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'vitest';
import {
  button,
  cards,
  expectEdition,
  expectSaid,
  expectSavedCount,
  NEW_PRODUCT,
  nextEdition,
  returnToTab,
  saveCard,
  storedCount,
  withShopJson,
} from '../support/browser-steps.ts';
import {
  copyOfSite,
  describeInBrowser,
  expect,
  messageBox,
  openShop,
  reload,
  say,
  smallSite,
  visit,
  whenReady,
} from '../support/browser.ts';

const NEW_NAME = 'Second Edition';

async function installedShop() {
  const shop = await openShop();
  await whenReady(shop.page, 'offlineReady');
  await say(shop.page, 'a dress');
  return shop;
}

/** The same shop on a later build of the app, whose stylesheet has another name. */
function withNewApp(site: string): string {
  const copy = copyOfSite(site);
  const [styles] = /assets\/index-[\w-]+\.css/.exec(readFileSync(path.join(copy, 'index.html'), 'utf8'))!;
  const renamed = styles.replace('index-', 'later-');
  renameSync(path.join(copy, styles), path.join(copy, renamed));
  for (const file of ['index.html', 'sw.js']) {
    const text = readFileSync(path.join(copy, file), 'utf8').replaceAll(styles, renamed);
    writeFileSync(path.join(copy, file), text.replace(/("index\.html","revision":")/, '$1later'));
  }
  return copy;
}

const storedAppFiles = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open(`winnow:${location.pathname}:app`);
    return (await cache.keys()).map(({ url }) => url).join('\n');
  });

describeInBrowser('Updates', () => {
  test('a new catalog is offered, reaches both tabs, and shows a product that has left as gone', async () => {
    const { page, context, host, url, publish, problems } = await installedShop();
    const title = await saveCard(page);
    const other = await visit(await context.newPage(), url);
    await say(other, 'actually boots');
    publish(await nextEdition());
    await returnToTab(page);
    await expect(button(page, 'Update')).toBeVisible();
    await expect(button(other, 'Update')).toBeVisible();
    await expectEdition(page, 'first');

    await host.stop();
    await button(page, 'Update').click();
    for (const tab of [page, other]) {
      await expectEdition(tab, 'next');
      await expect(button(tab, 'Update')).toBeHidden();
    }
    await expectSaid(page, ['a dress']);
    await expectSaid(other, ['a dress', 'actually boots']);
    await expect(cards(other).filter({ hasText: NEW_PRODUCT.title })).toBeVisible();
    await page.getByRole('link', { name: /^Saved/ }).click();
    await expect(cards(page).filter({ hasText: title })).toContainText('No longer in the catalog');
    expect(await storedCount(page, 'catalogs', 'files')).toBe(1);
    expect(problems).toEqual([]);
  });

  test('a new app and catalog come as one offer, and both tabs reload with their own conversations', async () => {
    const { page, context, host, url, publish, problems } = await installedShop();
    await saveCard(page);
    const other = await visit(await context.newPage(), url);
    await say(other, 'actually boots');
    await messageBox(other).fill('half a thou');
    publish(withNewApp(await nextEdition({ name: NEW_NAME })));
    await returnToTab(page);
    await expect(button(page, 'Update')).toBeVisible();

    await host.stop();
    await Promise.all([
      page.waitForEvent('load'),
      other.waitForEvent('load'),
      button(page, 'Update').click(),
    ]);
    for (const tab of [page, other]) {
      await expect(tab.locator('link[href*="later-"]')).toHaveCount(1);
      await expect(tab).toHaveTitle(NEW_NAME);
      await expectEdition(tab, 'next');
      await expectSavedCount(tab, 1);
      await expect(button(tab, 'Update')).toBeHidden();
    }
    await expectSaid(page, ['a dress']);
    await expectSaid(other, ['a dress', 'actually boots']);
    await expect(messageBox(other)).toHaveValue('half a thou');
    expect(await storedAppFiles(page)).not.toMatch(/index-[\w-]+\.css/);
    expect(problems).toEqual([]);
  });

  test('an update that was not taken up is in place at the next start', async () => {
    const { page, publish } = await installedShop();
    publish(await nextEdition());
    await reload(page);
    await expect(button(page, 'Update')).toBeVisible();
    await reload(page);
    await expectEdition(page, 'next');
    await expectSaid(page, ['a dress']);
  });

  test('an update that the owner withdraws is no longer offered', async () => {
    const { page, publish } = await installedShop();
    publish(await nextEdition());
    await returnToTab(page);
    await expect(button(page, 'Update')).toBeVisible();
    publish(await smallSite());
    await returnToTab(page);
    await expect(button(page, 'Update')).toBeHidden();
    expect(await storedCount(page, 'catalogs', 'files')).toBe(1);
  });

  test('a corrupt catalog never replaces the working one, and is offered once it is mended', async () => {
    const { page, host, publish } = await installedShop();
    const mend = host.misbehave(/\.gz$/, (response, contents) => response.end(contents.fill(7, 500, 600)));
    publish(await nextEdition());
    await returnToTab(page);
    await expect(page.getByText(/still on the earlier version.*damaged/)).toBeVisible();
    await reload(page);
    await expectEdition(page, 'first');
    await expectSaid(page, ['a dress']);
    mend();
    await returnToTab(page);
    await expect(page.getByText(/new version of the shop is available/)).toBeVisible();
  });

  test('a site of a newer format leaves the installed shop working, and says so', async () => {
    const { page, publish } = await installedShop();
    publish(withShopJson(await nextEdition(), (json) => (json.version += 1)));
    await reload(page);
    await expect(page.getByText(/still on the earlier version.*newer format/)).toBeVisible();
    await expectEdition(page, 'first');
    await expectSaid(page, ['a dress']);
  });

  test('an app whose files do not match their digests is not installed', async () => {
    const { page, host, publish } = await installedShop();
    const tampered = withNewApp(await smallSite());
    const styles = readdirSync(path.join(tampered, 'assets')).find((file) => file.startsWith('later-'))!;
    appendFileSync(path.join(tampered, 'assets', styles), 'body { display: none }');
    publish(tampered);
    const outcome = await page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing!;
      return new Promise((resolve) => (worker.onstatechange = () => resolve(worker.state)));
    });
    expect(outcome).toBe('redundant');
    await host.stop();
    await reload(page);
    await expectSaid(page, ['a dress']);
    expect(await storedAppFiles(page)).not.toContain('later-');
  });

  // With a debugger attached, as here, Chromium can fail a page that is opened while it retires the old service worker.
  // Without one it does not. So each case names the worker that the next tab meets.
  test.each([
    ['the old app, which another tab holds', 'shop.json', /index-/],
    ['the new app, which has taken over', '../elsewhere/shop.json', /later-/],
  ])(
    'a tab closed in the middle of an update loses nothing, and the next tab finishes it in %s',
    async (_name, otherAddress, styles) => {
      const { page, context, host, url, publish } = await installedShop();
      await saveCard(page);
      host.publish('/some/elsewhere/', await smallSite());
      const other = await context.newPage();
      await other.goto(url + otherAddress);
      let mend;
      const begun = new Promise((resolve) => {
        mend = host.misbehave(/\.gz$/, (response, contents) =>
          response.write(contents.subarray(0, 9000), resolve),
        );
      });
      publish(withNewApp(await nextEdition()));
      await returnToTab(page);
      await begun;
      await page.close();
      await host.stop();
      await other.evaluate(async (scope) => {
        const { waiting } = (await navigator.serviceWorker.getRegistration(scope))!;
        if (waiting && !navigator.serviceWorker.controller)
          await new Promise((resolve) => (waiting.onstatechange = resolve));
      }, url);

      const next = await visit(await context.newPage(), url);
      await expect(next.locator('link[rel=stylesheet]').first()).toHaveAttribute('href', styles);
      await expectEdition(next, 'first');
      await expectSaid(next, ['a dress']);
      await expectSavedCount(next, 1);
      mend();
      await host.start();
      await returnToTab(next);
      await expect.poll(() => storedCount(next, 'catalogs', 'files')).toBe(2);
      await button(next, 'Update').click();
      await expectEdition(next, 'next');
      await expectSaid(next, ['a dress']);
    },
  );
});
