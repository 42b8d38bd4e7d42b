import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { cards, expectSaid, readSiteFile, withShopJson } from '../support/browser-steps.ts';
import { describeInBrowser, expect, prepareShop, smallSite, type, whenReady } from '../support/browser.ts';

const USER_VERSION_OFFSET = 60;

describeInBrowser('A catalog of an older format', () => {
  test('is indexed again by the worker, also offline', async () => {
    const site = withShopJson(await smallSite(), ({ catalog }, folder) => {
      const bytes = gunzipSync(readSiteFile(folder, catalog.parts[0].file));
      bytes.writeUInt32BE(0, USER_VERSION_OFFSET);
      writeFileSync(path.join(folder, catalog.parts[0].file), gzipSync(bytes));
      catalog.sha256 = createHash('sha256').update(bytes).digest('hex');
    });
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
