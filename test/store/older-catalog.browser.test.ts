import { test } from 'vitest';
import { cards, expectSaid, withFormatVersion } from '../support/browser-steps.ts';
import { describeInBrowser, expect, prepareShop, smallSite, type, whenReady } from '../support/browser.ts';

describeInBrowser('A catalog of an older format', () => {
  test('is indexed again by the worker, also offline', async () => {
    const site = withFormatVersion(await smallSite(), 0);
    const { page, host, url, problems } = await prepareShop({ site });
    await page.goto(url);
    await whenReady(page, 'offlineReady');
    await host.stop();
    await page.reload();
    await whenReady(page);
    await type(page, 'a red dress');
    await expectSaid(page, ['a red dress']);
    await expect(cards(page).first()).toBeVisible();
    expect(problems.filter((problem) => problem.startsWith('Uncaught'))).toEqual([]);
  });
});
