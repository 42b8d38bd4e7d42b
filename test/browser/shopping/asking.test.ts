import { test } from 'vitest';
import {
  accessibilityViolations,
  answered,
  builtSite,
  describeInBrowser,
  expect,
  ONLINE_ONLY,
  openShop,
  reload,
  say,
  visit,
} from '../../support/browser.ts';
import { button, cards, closeDialog, transcript } from '../../support/browser-steps.ts';
import { SHOP_CSV } from '../../support/small-shop.ts';

const LAPTOPS = `id,title,price,RAM (GB),Weight (kg)
air,Finch Air Laptop,900,8,1.1
max,Heron Max Laptop,1500,32,2.6
pro,Finch Pro Laptop,1200,16,1.6
go,Wren Go Laptop,400,4,1.3
one,Wren One Laptop,600,8,1.9`;

const generalStore = () =>
  builtSite('general-store', {
    catalog: ['shop.csv'],
    files: { 'shop.csv': SHOP_CSV },
    greeting: 'Welcome to Fenwick Lane.',
    answers: [{ about: ['returns'], text: 'You have 30 days.', url: 'https://shop.example/returns' }],
    pin: [{ search: 'mug', products: ['mug'] }],
  });
const laptopShop = () =>
  builtSite('laptops', { catalog: ['laptops.csv'], files: { 'laptops.csv': LAPTOPS } });
const wishes = (page) => page.getByRole('group', { name: 'Your wishes' });

describeInBrowser('asking, comparing and keeping a list', () => {
  test("answers keep their links over a reload, and the owner's say shows", async () => {
    const { page, problems } = await openShop({ ...ONLINE_ONLY, site: await generalStore() });
    await expect(page.getByText('Welcome to Fenwick Lane.')).toBeVisible();
    await say(page, 'mug', 'can I send it back?');
    await reload(page);
    await expect(transcript(page).getByRole('link', { name: /Read more/ })).toHaveAttribute(
      'href',
      'https://shop.example/returns',
    );
    await expect(cards(page).first()).toContainText('Shop’s pick');
    await say(page, 'I need a jacket');
    await expect(page.getByText('These are sold out')).toBeVisible();
    await say(page, 'what sizes do you have');
    await page.getByRole('group', { name: 'Answers' }).getByRole('button').first().click();
    await expect(wishes(page)).toContainText('size');
    await say(page, "I'm allergic to wool");
    await expect(wishes(page)).toContainText('(allergy)');
    await button(page, 'Why these?').click();
    await expect(page.getByRole('dialog')).toContainText('is first');
    expect(problems).toEqual([]);
  });

  test('a list is worked through on a phone, and shared by its address', async () => {
    const { page, context, problems } = await openShop({
      ...ONLINE_ONLY,
      site: await generalStore(),
      viewport: { width: 390, height: 780 },
    });
    const list = (tab) => tab.getByRole('region', { name: 'Your list' });
    await say(page, 'a kettle and a mug, 60 for both');
    await button(page, 'Choose: Aero Kettle').click();
    await expect(list(page)).toContainText('$15 left of $60');
    await expect(cards(page).first()).toContainText('Floral Mug');
    expect(await accessibilityViolations(page)).toEqual([]);
    await expect(list(await visit(await context.newPage(), page.url()))).toContainText('$15 left of $60');
    await button(page, 'Undo').click();
    await expect(list(page)).toContainText('$60 left of $60');
    expect(problems).toEqual([]);
  });

  test('products go side by side, and a quantity is edited, filtered and sorted by', async () => {
    const { page, problems } = await openShop({ ...ONLINE_ONLY, site: await laptopShop() });
    await say(page, 'laptop', 'compare the heron and the finch air');
    await expect(
      page.getByRole('region', { name: 'Side by side' }).getByRole('row', { name: /RAM/ }),
    ).toHaveText(/32\s*8/);
    expect(await accessibilityViolations(page)).toEqual([]);
    for (const name of ['Wren Go', 'Wren One']) await page.getByRole('checkbox', { name }).check();
    await button(page, 'Compare these 2').click();
    await expect(page.getByRole('dialog').getByRole('row', { name: /Price/ })).toHaveText(/\$400\s*\$600/);
    await closeDialog(page);

    await say(page, 'at least 16gb ram');
    await wishes(page).getByRole('button', { name: /^RAM/ }).click();
    await page.getByLabel('Lowest RAM (GB)').fill('32');
    await button(page, 'Apply').click();
    await expect(wishes(page)).toContainText('at least 32 GB');
    await wishes(page)
      .getByRole('button', { name: /^Remove RAM/ })
      .click();
    await answered(page);
    await button(page, 'Filters').click();
    await page.getByLabel('Highest weight (kg)').fill('1.5');
    await button(page, 'Done').click();
    await expect(cards(page)).toHaveCount(2);
    await page.getByLabel('Sort').selectOption('most:weight');
    await expect(cards(page).first()).toContainText('Wren Go');
    expect(problems).toEqual([]);
  });
});
