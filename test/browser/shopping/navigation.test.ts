import { test } from 'vitest';
import {
  builtSite,
  describeInBrowser,
  expect,
  messageBox,
  newContext,
  ONLINE_ONLY,
  openShop,
  reload,
  say,
  visit,
} from '../../support/browser.ts';
import { boutiqueProducts, button, cards, chip, firstTitle, openBoutique } from './boutique.ts';

describeInBrowser('addresses', () => {
  test('a shared link opens the same search on another device, without the talk', async () => {
    const { page } = await openBoutique({ permissions: ['clipboard-read', 'clipboard-write'] });
    await say(page, 'hello there', 'red boots, no leather, under $100');
    await button(page, 'Share').click();
    await expect(page.getByText('Link copied')).toBeVisible();
    const link = await page.evaluate(() => navigator.clipboard.readText());
    expect(new URL(link).search).toBe('');

    const friend = await visit(await (await newContext()).newPage(), link);
    for (const label of ['boots', 'red', 'no leather', 'under $100'])
      await expect(chip(friend, label)).toBeVisible();
    await expect(firstTitle(friend)).toHaveText(await firstTitle(page).innerText());
    await expect(friend.getByRole('log')).not.toContainText('hello there');

    await say(friend, 'make it brown');
    await reload(friend);
    await expect(chip(friend, 'brown')).toBeVisible();
    await expect(friend.getByText('You: Opened a shared search')).toHaveCount(1);
  });

  test('a damaged link says so until the next search, and leaves the conversation as it was', async () => {
    const { page, url, problems } = await openBoutique();
    await say(page, 'red boots');
    await page.goto(`${url}#/s/1/item=dress&max=`);
    await expect(page.getByRole('alert')).toContainText('damaged');
    await expect(messageBox(page)).toBeInViewport({ ratio: 1 });
    await expect(chip(page, 'red')).toBeVisible();
    await say(page, 'make it brown');
    await expect(page.getByText('damaged')).toBeHidden();
    expect(problems).toEqual([]);
  });

  test('back and forward step through searches, products and pages', async () => {
    const { page, problems } = await openBoutique();
    const opening = page.getByRole('region', { name: 'Or browse' });
    const expectBoots = (color) => expect(firstTitle(page)).toContainText(new RegExp(`${color} .* Boots`));
    await say(page, 'red boots');
    await expect(page).toHaveURL(/color:red/);
    await say(page, 'make it brown');
    await expectBoots('Brown');
    await cards(page).first().getByRole('link').click();
    await expect(page.getByRole('dialog')).toBeVisible();

    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expectBoots('Brown');
    await page.goBack();
    await expectBoots('Red');
    await page.goBack();
    await expect(opening).toBeVisible();
    await page.goForward();
    await expectBoots('Red');
    await page.goForward();
    await expectBoots('Brown');

    await page.getByRole('link', { name: 'Saved' }).click();
    await expect(page.getByText('Nothing saved yet')).toBeVisible();
    await page.goBack();
    await expectBoots('Brown');
    expect(problems).toEqual([]);
  });

  test("a product's address opens it, or says that it is gone", async () => {
    const { page, url } = await openBoutique();
    await page.goto(`${url}#/?p=scarf`);
    await expect(page.getByRole('dialog', { name: 'Moorland Wool Scarf' })).toBeVisible();
    await page.goto(`${url}#/?p=no-such-thing`);
    await expect(page.getByRole('dialog')).toContainText('no longer in the catalog');
    await button(page, 'Close').click();
    await expect(page).toHaveURL(url);
  });

  test('a shop with the lab and importing turned off has no way in to either', async () => {
    const site = await builtSite('closed', {
      products: boutiqueProducts(),
      allowLab: false,
      allowImport: false,
    });
    const { page, url } = await openShop({ ...ONLINE_ONLY, site });
    for (const address of ['#/lab', '#/import']) {
      await page.goto(url + address);
      await expect(page.getByRole('region', { name: 'Or browse' })).toBeVisible();
    }
    await say(page, 'boots');
    await expect(button(page, 'Why these?')).toBeHidden();
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toContainText('Your data');
    await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(0);
  });
});
