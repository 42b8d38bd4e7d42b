import { test } from 'vitest';
import {
  button,
  closeDialog,
  eraseEverything,
  expectSaid,
  expectSavedCount,
  exported,
  importBackup,
  importCatalog,
  openFromMenu,
  openingScreen,
  saveCard,
  storedCount,
} from '../support/browser-steps.ts';
import {
  describeInBrowser,
  expect,
  messageBox,
  ONLINE_ONLY,
  openShop,
  reload,
  say,
  visit,
  whenReady,
} from '../support/browser.ts';
import { INSTALLED, openBoutique } from './shopping/boutique.ts';

const MUGS = 'title,price,currency\nBlue Mug,9,USD\nRed Mug,12,USD\n';

async function expectNoTrace(page) {
  await expect(openingScreen(page)).toBeVisible();
  await expect(page).not.toHaveURL(/#\/s\/|\?p=/);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await storedCount(page, 'memory', 'turns')).toBe(0);
}

async function deleteConversation(page, title: string) {
  await openFromMenu(page, 'Conversations');
  await button(page, `Delete ${title}`).click();
  await button(page, 'Delete').click();
  await expect(page.getByText('No conversations yet')).toBeVisible();
  await closeDialog(page);
}

describeInBrowser('What is erased stays erased', () => {
  test.each([
    ['everything', (page) => eraseEverything(page).then(() => closeDialog(page))],
    ['a conversation', (page) => deleteConversation(page, 'red boots')],
  ])('after erasing %s, neither Back nor a second tab brings it back', async (_name, erase) => {
    const { page, context, url, problems } = await openBoutique();
    await say(page, 'red boots', 'under $100');
    const other = await visit(await context.newPage(), url);
    await expectSaid(other, ['red boots', 'under $100']);
    await erase(page);
    await expectNoTrace(other);
    for (const step of [page.goBack, page.goBack, page.goForward, page.reload]) {
      await step.call(page);
      await expectNoTrace(page);
    }
    await say(other, 'a dress');
    await expectSaid(other, ['a dress']);
    expect(await storedCount(other, 'memory', 'turns')).toBe(1);
    expect(problems).toEqual([]);
  });

  test('a tab that was away at the time comes back without its draft', async () => {
    const { page, context, url } = await openBoutique();
    await say(page, 'red boots');
    await messageBox(page).fill('for my secret');
    await page.goto(`${url}shop.json`);
    await eraseEverything(await visit(await context.newPage(), url));
    await page.goBack();
    await whenReady(page);
    await expectNoTrace(page);
    await expect(messageBox(page)).toHaveValue('');
  });

  test('imported catalogs and the lab’s results go too, in every tab', async () => {
    const { page, context, url } = await openBoutique(INSTALLED);
    await importCatalog(page, 'mugs.csv', MUGS);
    const other = await visit(await context.newPage(), `${url}#/lab`);
    await other.getByRole('spinbutton', { name: 'Sessions' }).fill('1');
    await button(other, 'Run').click();
    await expect(other.getByText('2 products')).toBeVisible();
    await eraseEverything(page);
    await expect(other.getByText('Nothing has run yet')).toBeVisible();
    await other.getByRole('link', { name: 'Back to the shop' }).click();
    for (const tab of [page, other]) await expect(tab.getByText('There are 73 products')).toBeVisible();
    await whenReady(other, 'offlineReady');
    expect(await storedCount(page, 'catalogs', 'files')).toBe(1);
    expect(await storedCount(page, 'lab', 'outcomes')).toBe(0);
  });
});

describeInBrowser('Restoring a backup', () => {
  test('it shows the later turns, counts only what it added, and brings back what was deleted', async () => {
    const { page, context, url } = await openBoutique();
    await say(page, 'red boots');
    await saveCard(page);
    const early = await exported(page);
    await say(page, 'under $100');
    const late = await exported(page);
    await deleteConversation(page, 'red boots');

    await expect(await importBackup(page, early)).toContainText('Imported 1 conversation.');
    await closeDialog(page);
    const next = await visit(await context.newPage(), url);
    await expectSaid(next, ['red boots']);
    await expect(await importBackup(next, late)).toContainText('Imported 1 conversation.');
    await expectSaid(next, ['red boots', 'under $100']);
    await closeDialog(next);
    await expect(await importBackup(next, late)).toContainText('Nothing was added');
    await reload(next);
    await expectSaid(next, ['red boots', 'under $100']);
  });

  test('another shop’s is taken only after a warning, even if it names no shop', async () => {
    const { page: theirs } = await openBoutique();
    await say(theirs, 'red boots');
    await saveCard(theirs);
    const backup = await exported(theirs);
    const unnamed = Buffer.from(JSON.stringify({ ...JSON.parse(String(backup)), shop: undefined }));

    const { page } = await openShop(ONLINE_ONLY);
    const warning = page.getByRole('dialog', { name: /another shop/ });
    await importBackup(page, unnamed);
    await expect(warning).toContainText('None of its products is in this shop');
    await button(page, 'Cancel').click();
    await closeDialog(page);
    await expectSavedCount(page, 0);
    await importBackup(page, backup);
    await expect(warning).toContainText('exported from “Harrow & Field”');
    await button(page, 'Import anyway').click();
    await expect(page.getByText('Imported 1 conversation and 1 saved product.')).toBeVisible();
  });
});
