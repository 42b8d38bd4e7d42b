import { test } from 'vitest';
import { openingScreen, readyMark, returnToTab, transcript } from '../../support/browser-steps.ts';
import {
  builtSite,
  describeInBrowser,
  expect,
  openShop,
  prepareShop,
  reload,
  say,
  whenReady,
} from '../../support/browser.ts';
import {
  boutique,
  boutiqueProducts,
  button,
  cards,
  chip,
  INSTALLED,
  openBoutique,
  PHONE,
  press,
} from './boutique.ts';

const SAFARI =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15';

describeInBrowser('What the page shows is true', () => {
  test('a typed price is kept on Done, on another filter and on Escape', async () => {
    const { page } = await openBoutique();
    const filters = page.getByRole('dialog');
    await say(page, 'boots');
    const ways = {
      90: () => button(filters, 'Done').click(),
      80: () =>
        filters
          .getByRole('button', { name: /^Brown/ })
          .click()
          .then(() => button(filters, 'Close').click()),
      70: () => page.keyboard.press('Escape'),
    };
    for (const [price, moveOn] of Object.entries(ways)) {
      await button(page, 'Filters').click();
      await filters.getByLabel('Highest price').fill(price);
      await moveOn();
      await expect(chip(page, `under $${price}`)).toBeVisible();
    }
    await expect(chip(page, 'brown')).toBeVisible();
    await expect(transcript(page).locator('.said')).toHaveCount(5);
  });

  test('the ticks on a product follow the variant that is picked', async () => {
    const { page } = await openBoutique();
    await say(page, 'green scarf under $25');
    await cards(page).first().getByRole('link').click();
    const detail = page.getByRole('dialog');
    await expect(detail.locator('li.match')).toContainText(/green.*under \$25/s);
    await detail.getByRole('button', { name: /^Gray/ }).click();
    await expect(detail.locator('li.relaxed')).toContainText(/green.*under \$25/s);
    await expect(detail.locator('li.match')).not.toContainText(/green|under/);
  });

  test('after an update, an open product has its new price and the last reply its new count', async () => {
    const { page, context, url, publish } = await openBoutique(INSTALLED);
    await whenReady(page, 'offlineReady');
    await say(page, 'red boots');
    const other = await context.newPage();
    await other.goto(`${url}#/?p=Boots-2`);
    await expect(other.getByRole('dialog')).toContainText('$44');
    const products = boutiqueProducts()
      .slice(0, 9)
      .map((product) => ({ ...product, price: 777 }));
    publish(await builtSite('dearer', { products, name: 'Harrow & Field' }));
    await returnToTab(page);
    await button(page, 'Update').click();
    await expect(other.getByRole('dialog')).toContainText('$777');
    const lastReply = transcript(page).locator('.latest');
    await expect(lastReply).toContainText(/updated since.* 3 (products|matches)/);
    await reload(page);
    await expect(lastReply).toContainText(/updated since.* 3 (products|matches)/);
  });

  test('a check for a new version says so when it could not be made', async () => {
    const { page, host } = await openBoutique(INSTALLED);
    await whenReady(page, 'offlineReady');
    await button(page, 'Menu').click();
    const expectCheck = async (outcome: RegExp) => {
      await button(page, 'Check for a new version').click();
      await expect(page.getByRole('dialog').getByRole('status').last()).toHaveText(outcome);
    };
    for (const [file, outcome] of [
      [/shop\.json/, /check failed.*HTTP 500/],
      [/sw\.js/, /check failed.*app’s files/],
    ]) {
      const mend = host.misbehave(file, (response) => response.writeHead(500).end());
      await expectCheck(outcome);
      mend();
    }
    await expectCheck(/No new version was found/);
    await host.stop();
    await expectCheck(/check failed.*could not be reached/);
  });

  test('a shop whose photos are elsewhere does not claim to be ready offline', async () => {
    const products = boutiqueProducts().map((product) => ({
      ...product,
      image: 'https://photos.example/a.jpg',
    }));
    const { page } = await openShop({ site: await builtSite('remote-photos', { products }) });
    await expect(page.getByText('Works offline, without photos')).toBeVisible();
    await expect(readyMark(page)).toBeHidden();
  });

  test('on a phone the whole conversation keeps the focus, and closes on Escape', async () => {
    const { page } = await openBoutique(PHONE);
    await say(page, 'boots');
    await button(page, 'Whole conversation').click();
    for (const key of [...Array(14).fill('Tab'), ...Array(14).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      expect(await page.locator('[aria-label=Assistant] :focus').count(), key).toBe(1);
    }
    await page.keyboard.press('Escape');
    await expect(button(page, 'Whole conversation')).toHaveAttribute('aria-expanded', 'false');
    await press(page, chip(page, 'boots'));
  });

  test('a double click on a category opens no product', async () => {
    const { page } = await openBoutique();
    await openingScreen(page).getByRole('button').first().click();
    const { x, y } = (await cards(page).first().boundingBox())!;
    await page.mouse.move(x + 40, y + 80);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    expect(page.url()).not.toContain('?p=');
    await page.mouse.click(x + 40, y + 80);
    await expect(page.getByRole('dialog')).toBeVisible();
  });

  test('a reload far down the grid comes back to the same card', async () => {
    const { page } = await openBoutique();
    await say(page, 'boots');
    await expect(async () => {
      await page.evaluate(() => scrollBy(0, 2000));
      expect(await cards(page).count()).toBeGreaterThanOrEqual(60);
    }).toPass({ intervals: [50] });
    await cards(page)
      .nth(50)
      .evaluate((card) => card.scrollIntoView());
    await reload(page);
    await expect(cards(page).nth(50)).toBeInViewport({ ratio: 0.9 });
  });

  test('a browser that is too old is told so, and which will do', async () => {
    const { page, url, problems } = await prepareShop({ site: await boutique() });
    await page.addInitScript(
      () => (CSS.supports = (...query: string[]) => !`${query}`.includes('light-dark')),
    );
    await page.goto(url);
    await expect(page.locator('body')).toHaveText(/^\s*This browser is too old.*Safari 17\.5/, {
      useInnerText: true,
    });
    expect(problems).toEqual([]);
  });

  test.each([
    ['Safari', SAFARI, 1],
    ['Chromium', undefined, 0],
  ])(
    'the seven days of Safari’s storage are told beside saved products there only: %s',
    async (_, userAgent, count) => {
      const { page } = await openBoutique({ userAgent });
      await say(page, 'boots');
      await button(cards(page).first(), 'Save').click();
      await page.getByRole('link', { name: 'Saved 1' }).click();
      await expect(page.getByText('kept on this device')).toBeVisible();
      await expect(page.getByText('after seven days')).toHaveCount(count);
    },
  );
});
