import { test } from 'vitest';
import {
  expectSaid,
  firstTitles,
  importCatalog,
  openingScreen,
  transcript,
} from '../../support/browser-steps.ts';
import { describeInBrowser, expect, newContext, reload, say, visit } from '../../support/browser.ts';
import { button, cards, chip, openBoutique, PHONE, press } from './boutique.ts';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function sharedLink(page): Promise<string> {
  await page.evaluate(() => navigator.clipboard.writeText(''));
  await button(page, 'Share').click();
  const copied = () => page.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).not.toBe('');
  return copied();
}

describeInBrowser('Back', () => {
  test('it closes a sheet and leaves the search behind it, and a sheet is no step of its own', async () => {
    const { page, problems } = await openBoutique(PHONE);
    const sheets = page.locator('dialog[open], [aria-label="Whole conversation"][aria-expanded=true]');
    await say(page, 'boots', 'under $100');
    for (const name of ['Filters', 'Menu', 'Whole conversation', 'under $100']) {
      await button(page, name).click();
      await expect(sheets).toHaveCount(1);
      await page.goBack();
      await expect(sheets).toHaveCount(0);
    }
    await expectSaid(page, ['boots', 'under $100']);

    await button(page, 'Filters').click();
    await press(page, page.getByRole('dialog').getByRole('button', { name: /^Brown/ }));
    await page.goBack();
    await expect(page).toHaveURL(/brown/);
    await expect(sheets).toHaveCount(0);
    await page.goBack();
    await expect(chip(page, 'brown')).toBeHidden();

    await button(page, 'Menu').click();
    await page.getByRole('dialog').getByText('Your data').click();
    await button(page, 'Erase everything').click();
    await page.goBack();
    await expect(sheets).toHaveCount(1);
    await button(page, 'Close').click();
    await expect(chip(page, 'under $100')).toBeVisible();
    await page.goBack();
    await expect(chip(page, 'under $100')).toBeHidden();
    await expect(chip(page, 'boots')).toBeVisible();
    expect(problems).toEqual([]);
  });

  test('it stays in a tab’s own course of a conversation that two tabs went on with', async () => {
    const { page: one, context, url } = await openBoutique();
    await say(one, 'boots');
    const two = await visit(await context.newPage(), url);
    await expectSaid(two, ['boots']);
    await say(two, 'in brown');
    await button(one, 'Start over').click();
    await one.goBack();
    await expectSaid(one, ['boots']);
    await say(one, 'in red');
    await expect(one).toHaveURL(/red/);
    await one.goBack();
    await expectSaid(one, ['boots', 'in red', 'Returned to another search']);
  });
});

describeInBrowser('Links', () => {
  test('they leave out what was turned down, carry “See everything”, and are named for their search', async () => {
    const { page } = await openBoutique(CLIPBOARD);
    await press(page, button(page, 'See everything'));
    const everything = await sharedLink(page);
    await say(page, 'boots', 'none of these');
    await press(page, button(cards(page).first(), 'Not this'));
    const picky = await sharedLink(page);

    const friend = await visit(await (await newContext()).newPage(), picky);
    await expect(async () => expect(await firstTitles(friend)).toEqual(await firstTitles(page))).toPass();
    await expect(button(friend, /hidden product/)).toHaveText(
      await button(page, /hidden product/).textContent(),
    );
    const later = await visit(await friend.context().newPage(), everything);
    await expect(later.getByRole('heading', { name: 'All products' })).toBeVisible();
    await button(later, 'Conversations').click();
    await expect(later.getByRole('dialog').getByRole('listitem')).toHaveText([/: everything/, /: boots/]);
  });

  test('one from an imported catalog says that the receiver lacks it, and opens where it is held', async () => {
    const { page, context, url } = await openBoutique(CLIPBOARD);
    await importCatalog(page, 'mugs.csv', 'title,price,currency\nBlue Mug,9,USD\nRed Mug,12,USD\n');
    await say(page, 'mug');
    const link = await sharedLink(page);
    await expect(page.getByText(/only where “mugs.*” has been imported/i)).toBeVisible();
    const friend = await visit(await (await newContext()).newPage(), link);
    await expect(friend.getByRole('alert')).toContainText(/“mugs.*”.* is not on this one/i);
    await expect(openingScreen(friend)).toBeVisible();

    const own = await visit(await context.newPage(), `${url}#/s/1/item=boots`);
    await expect(cards(own).first()).toContainText('Boots');
    await own.goto(link);
    await expect(cards(own).first()).toContainText('Mug');
  });

  test('?q= is the first message of a new conversation, and is sent once', async () => {
    const { page, url } = await openBoutique();
    await say(page, 'a dress under $50');
    await visit(page, `${url}?utm=a&q=red+boots+%3Cb%3E`);
    await expectSaid(page, ['red boots <b>']);
    await expect(page).toHaveURL(/\?utm=a#/);
    await reload(page);
    await expect(chip(page, 'red')).toBeVisible();
    await expect(transcript(page).locator('.said')).toHaveCount(1);
  });
});
