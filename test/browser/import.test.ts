import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { TABLE, TEXTS } from '../import/exports.ts';
import { csv, jsonLines, xlsx } from '../import/support.ts';
import {
  accessibilityViolations,
  describeInBrowser,
  expect,
  ONLINE_ONLY,
  openShop,
  reload,
  say,
  visit,
  whenReady,
} from '../support/browser.ts';
import { builtSite, smallProducts } from '../support/browser-sites.ts';
import { button, cards, importCatalog, ranking } from '../support/browser-steps.ts';

const file = (name, contents) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(contents),
});
const SHOPIFY = file('shirts.csv', TEXTS['Shopify CSV']);
const large = () => file('large.jsonl.gz', gzipSync(jsonLines(...demoProducts(2, 5000))));

const openImport = (page) => page.evaluate(() => void (location.hash = '#/import'));
const catalogs = (page) => page.getByRole('heading', { level: 3 });
const found = (page, count) => expect(page.getByRole('heading', { name: count, exact: true })).toBeVisible();

async function choose(page, ...files) {
  await openImport(page);
  await page.getByLabel('Choose files').setInputFiles(files);
}

async function finish(page) {
  await button(page, 'Import and shop').click();
  await expect(page.getByRole('heading', { name: 'Import a catalog' })).toBeHidden();
}

async function expectOwnShopOnly(page, before) {
  await openImport(page);
  await expect(catalogs(page)).toHaveCount(1);
  expect(await ranking(page, 'black boots')).toEqual(before);
}

describeInBrowser('importing in the page', () => {
  test('files dropped on the shop are imported with no server, and the catalog outlasts a reload', async () => {
    const { page, host, problems } = await openShop();
    await whenReady(page, 'offlineReady');
    await host.stop();
    await reload(page);
    const files = [
      file('mugs.xlsx', xlsx({ Sheet1: TABLE })),
      file('more.csv.gz', gzipSync('name;price\nTeapot;9,50\n')),
    ];
    const dataTransfer = await page.evaluateHandle(
      (dropped) => {
        const transfer = new DataTransfer();
        for (const { name, bytes } of dropped) transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      files.map(({ name, buffer }) => ({ name, bytes: [...buffer] })),
    );
    await page.dispatchEvent('main', 'drop', { dataTransfer });
    await found(page, '3 products');
    await expect(page.getByText('row 4 ("Unreleased chair")')).toBeVisible();
    await expect(page.getByRole('row', { name: /Unit Cost/ })).toHaveText('Unit Cost Cost, kept out');

    await page.getByLabel('Currency', { exact: true }).fill('gbp');
    await finish(page);
    await reload(page);
    await say(page, 'teapot');
    await expect(cards(page).first()).toContainText('£9.50');
    expect(problems).toEqual([]);
  });

  test('what the importer cannot tell is asked, and columns can be corrected', async () => {
    const { page, problems } = await openShop(ONLINE_ONLY);
    await choose(
      page,
      file(
        'odd.csv',
        csv(
          [
            ['Foo', 'Bar', 'Secret'],
            ['<b onclick="x()">Teapot</b>', '1.250', 'hush'],
          ],
          ';',
        ),
      ),
    );
    await expect(button(page, 'Import and shop')).toBeDisabled();
    await page.getByLabel('Read Foo as').selectOption('Title');
    await found(page, '1 product');
    await page.getByLabel('Read Bar as').selectOption('Price');
    await expect(page.getByText('The price "1.250" on line 2 is ambiguous')).toBeVisible();
    await page.getByLabel('Decimal mark').selectOption(',');
    await expect(page.getByRole('list', { name: 'The first products' })).toHaveText(/Teapot\s+1250.00/);
    await finish(page);
    await say(page, 'teapot');
    await expect(cards(page).first()).toContainText('$1,250');
    expect(problems).toEqual([]);
  });

  test('corrections belong to a file and a column, can be undone, and a file can be removed', async () => {
    const { page, problems } = await openShop(ONLINE_ONLY);
    const panel = (number) => page.getByRole('region', { name: new RegExp(`^File ${number},`) });
    const sample = page.getByRole('list', { name: 'The first products' });
    await choose(
      page,
      file('a.csv', 'Teapot,12,4\nJug,9,3\n'),
      file('b.csv', 'Foo,Foo,Cost (£)\nX1,Lamp,30\n'),
      file('wrong.pdf', '%PDF-1.7'),
    );
    await panel(1).getByLabel('Read Column 1 as').selectOption('Title');
    await panel(2).getByLabel('Read Foo as').last().selectOption('Title');
    await expect(page.getByRole('alert')).toContainText('wrong.pdf: This is a PDF');
    await button(page, 'Remove wrong.pdf').click();
    await found(page, '3 products');
    await panel(1).getByLabel('Read Column 2 as').selectOption('Price');
    await panel(2).getByLabel('Read Cost (£) as').selectOption('Price');
    await expect(sample).toHaveText(/Teapot\s+£12\s*Jug\s+£9\s*Lamp\s+£30/);
    await panel(1).getByLabel('Read Column 2 as').selectOption('');
    await expect(sample).toHaveText(/Teapot\s+No price.*Lamp\s+£30/);
    expect(problems).toEqual([]);
  });

  test('what is held back or in doubt goes in with one tick', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const rows = ['Teapot,9,0,Current,zebrawood', 'Jug,9,0,Current,', 'Mug,9,0,Current,'];
    await choose(page, file('a.csv', `Name,Price,Stock,Status,Story\n${rows.join('\n')}`));
    await page.getByRole('checkbox', { name: 'Current' }).check();
    await expect(page.getByText('All 3 products are sold out')).toBeVisible();
    await button(page, 'It is right as it is').click();
    await found(page, '3 products');
    await page.getByRole('checkbox', { name: /^Story/ }).check();
    await finish(page);
    expect((await ranking(page, 'zebrawood'))[0]).toMatch(/^teapot/);
  });

  test('a new export under an old name replaces that catalog and keeps what was saved, or gets a name of its own', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const version = (price) => file('pots.csv', `SKU,Name,Price\nT1,Teapot,${price}\n`);
    await choose(page, version(9));
    await finish(page);
    await say(page, 'teapot');
    await cards(page).first().getByRole('button', { name: /^Save/ }).click();
    await choose(page, version(11));
    await expect(page.getByRole('checkbox', { name: /^Replace “pots”/ })).toBeChecked();
    await finish(page);
    await page.evaluate(() => void (location.hash = '#/saved'));
    await expect(cards(page)).toContainText(['$11']);
    await reload(page);
    await expect(cards(page)).toContainText(['$11']);

    await choose(page, version(9));
    await page.getByRole('checkbox', { name: /^Replace/ }).uncheck();
    await finish(page);
    await openImport(page);
    await expect(catalogs(page)).toHaveText(['Winnow', 'pots', 'pots (2)']);
  });

  test('a shop with no import page and no lab downloads neither, and can still be evaluated offline', async () => {
    const site = await builtSite('plain', {
      products: smallProducts(),
      allowImport: undefined,
      allowLab: undefined,
    });
    expect(readdirSync(`${site}/assets`).filter((name) => /^(?:import|lab|zip|why)/i.test(name))).toEqual([]);
    const { page, host, problems } = await openShop({ site });
    await whenReady(page, 'offlineReady');
    await host.stop();
    await reload(page);
    const report = await page.evaluate(() => (window as any).winnow.evaluate({ count: 2 }));
    expect([report.sample_count, problems]).toEqual([2, []]);
  });

  test('a catalog can be switched from, downloaded, deleted and imported again as a built file', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const before = await ranking(page, 'black boots');
    await choose(page, SHOPIFY);
    await finish(page);
    expect((await ranking(page, 'sofa'))[0]).toBe('sofa');

    await openImport(page);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download shirts').click(),
    ]);
    const built = readFileSync(await download.path());
    await button(page, 'Switch to Winnow').click();
    await expect.poll(() => ranking(page, 'black boots')).toEqual(before);
    await expect(catalogs(page).filter({ hasText: 'shirts' })).toBeHidden();
    await openImport(page);
    await button(page, 'Delete shirts').click();
    await button(page, 'Delete').click();
    await expectOwnShopOnly(page, before);

    await choose(page, file('shirts.sqlite.gz', gzipSync(built)));
    await finish(page);
    expect((await ranking(page, 'sofa'))[0]).toBe('sofa');
  });

  test('a failed import says why, and leaves the shop as it was', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const before = await ranking(page, 'black boots');
    await choose(page, file('cut.csv.gz', gzipSync(SHOPIFY.buffer).subarray(0, 200)));
    await expect(page.getByRole('alert')).toContainText(
      'cut.csv.gz: This is a damaged gzip file, or one cut short',
    );
    await page
      .getByLabel('Choose other files')
      .setInputFiles(file('bad.sqlite', `SQLite format 3\0${'x'.repeat(500)}`));
    await button(page, 'Import and shop').click();
    await expect(page.getByRole('alert')).toContainText('not a Winnow catalog');
    await button(page, 'Cancel').click();
    await expectOwnShopOnly(page, before);
  });

  test('a large export is indexed on two workers, with the server gone', async () => {
    const { page, host, problems } = await openShop();
    await whenReady(page, 'offlineReady');
    await host.stop();
    const rows = Array.from({ length: 10_000 }, (_, id) => `m${id},${id === 9876 ? 'Teapot' : 'Mug'}\n`);
    await importCatalog(page, 'mugs.csv', `id,title\n${rows.join('')}`);
    expect(await ranking(page, 'teapot')).toEqual(['m9876']);
    expect(problems).toEqual([]);
  });

  test('cancelling, losing the worker or closing the tab in mid-import leaves the shop as it was', async () => {
    const { page, context, url } = await openShop(ONLINE_ONLY);
    const before = await ranking(page, 'black boots');
    const startBuilding = async () => {
      await choose(page, large());
      await button(page, 'Import and shop').click();
      await page.getByRole('progressbar', { name: 'Building the catalog' }).waitFor();
    };
    await startBuilding();
    await button(page, 'Cancel').click();
    await expectOwnShopOnly(page, before);

    await choose(page, SHOPIFY);
    await found(page, '3 products');
    await page
      .workers()
      .findLast((worker) => worker.url().includes('/import'))
      .evaluate(() => void setTimeout(close));
    await button(page, 'Import and shop').click();
    await expect(page.getByRole('alert')).toContainText('The import stopped');
    await button(page, 'Try again').click();
    await found(page, '3 products');
    await button(page, 'Cancel').click();

    await startBuilding();
    await page.close();
    await expectOwnShopOnly(await visit(await context.newPage(), url), before);
  });

  test.each([
    ['light', 1280],
    ['dark', 360],
  ])('every step is accessible in the %s theme, and fits a width of %i', async (colorScheme, width) => {
    const { page } = await openShop({ ...ONLINE_ONLY, colorScheme, viewport: { width, height: 800 } });
    const check = async () => {
      expect(await accessibilityViolations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(width);
    };
    await choose(
      page,
      file('mugs.csv', csv(TABLE)),
      file('woocommerce-export.csv', TEXTS['WooCommerce CSV']),
    );
    await found(page, '6 products');
    await page.getByText('How the file is read').first().click();
    await check();
    await finish(page);
    await openImport(page);
    await expect(catalogs(page)).toHaveCount(2);
    await check();
    await choose(page, file('odd.csv', 'name;price\nMug;1.250\n'));
    await page.getByLabel('Decimal mark').waitFor();
    await check();
  });
});
