import { test } from 'vitest';
import { builtSite, describeInBrowser, expect, reload, say, whenReady } from '../../support/browser.ts';
import {
  boutiqueProducts,
  button,
  cards,
  chip,
  expectAccessibleInBothThemes,
  INSTALLED,
  openBoutique,
  openFromMenu,
} from './boutique.ts';

describeInBrowser('what the shop keeps', () => {
  test('a saved product outlives a reload, and is shown as gone once it leaves the catalog', async () => {
    const { page, publish } = await openBoutique(INSTALLED);
    await say(page, 'wool scarf');
    await button(cards(page).first(), 'Save').click();
    await page.getByRole('link', { name: 'Saved 1' }).click();
    await whenReady(page, 'offlineReady');
    await expect(page.getByText('Ready offline')).toBeVisible();
    await reload(page);
    await expect(cards(page)).toContainText(['Moorland Wool Scarf']);

    publish(
      await builtSite('no-scarf', { products: boutiqueProducts().slice(0, -1), name: 'Harrow & Field' }),
    );
    await reload(page);
    await expect(button(page, 'Update')).toBeVisible();
    await expectAccessibleInBothThemes(page);
    await button(page, 'Update').click();
    await expect(cards(page)).toContainText([/Moorland Wool Scarf\s*No longer in the catalog/]);
    await expectAccessibleInBothThemes(page);
    await button(page, 'Remove from saved').click();
    await expect(page.getByText('Nothing saved yet')).toBeVisible();
  });

  test('earlier conversations are listed, reopened and deleted', async () => {
    const { page } = await openBoutique();
    await say(page, 'red boots');
    await button(page, 'Start over').click();
    await say(page, 'silk dress');
    await button(page, 'Conversations').click();
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Red boots/ })
      .click();
    await expect(chip(page, 'red')).toBeVisible();

    await button(page, 'Conversations').click();
    await button(page, 'Delete silk dress').click();
    await button(page, 'Delete').click();
    await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Red boots/]);
  });

  test('the profile is off until it is asked for, and can be edited', async () => {
    const { page } = await openBoutique();
    await say(page, 'red boots');
    await openFromMenu(page, 'Your profile');
    const profile = page.getByRole('dialog', { name: 'Your profile' });
    await expect(profile.getByRole('switch')).not.toBeChecked();
    await profile.getByRole('switch').click();
    await profile.getByLabel('Which one').fill('Brown');
    await button(profile, 'Add a like').click();
    await expect(profile.getByRole('button', { name: /^Remove/ })).toHaveAccessibleName('Remove brown');
    await button(profile, 'Remove brown').click();
    await expect(profile.getByText('Nothing yet.')).toHaveCount(2);
  });

  test('the profile learns from what is said, and not from a link or from going back', async () => {
    const { page, url } = await openBoutique();
    const profile = page.getByRole('dialog', { name: 'Your profile' });
    await say(page, 'red boots');
    await expect(page).toHaveURL(/color:red/);
    const shared = new URL(page.url()).hash.replace('red', 'black');
    await openFromMenu(page, 'Your profile');
    await profile.getByRole('switch').click();
    await page.keyboard.press('Escape');

    await say(page, 'make it brown');
    await expect(page).toHaveURL(/color:brown/);
    await page.goBack();
    await expect(chip(page, 'red')).toBeVisible();
    await page.goto(url + shared);
    await expect(chip(page, 'black')).toBeVisible();
    await openFromMenu(page, 'Your profile');
    await expect(profile.getByRole('button', { name: /^Remove/ })).toHaveAccessibleName('Remove brown');
  });

  test('a saved product cannot be hidden from a search that is not on show', async () => {
    const { page } = await openBoutique();
    await say(page, 'wool scarf');
    await expect(button(cards(page).first(), 'Not this')).toHaveCount(1);
    await button(cards(page).first(), 'Save').click();
    await page.getByRole('link', { name: 'Saved 1' }).click();
    await expect(page.getByText('kept on this device')).toBeVisible();
    await cards(page).first().getByRole('link').click();
    await expect(button(page.getByRole('dialog'), 'More like this')).toBeVisible();
    await expect(page.getByText('Not this', { exact: true })).toHaveCount(0);
  });

  test('everything can be exported, erased and imported again', async () => {
    const { page, problems } = await openBoutique();
    await say(page, 'red boots');
    await button(cards(page).first(), 'Save').click();
    await openFromMenu(page, 'Your data');
    const [backup] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
    await button(page, 'Erase everything').click();
    await button(page, 'Erase').click();
    await expect(cards(page)).toHaveCount(0);

    const picker = page.locator('input[type=file]');
    await picker.setInputFiles({
      name: 'cut.json',
      mimeType: 'application/json',
      buffer: Buffer.from('{"ver'),
    });
    await expect(page.getByRole('alert')).toBeVisible();
    await expectAccessibleInBothThemes(page);
    await picker.setInputFiles(await backup.path());
    await expect(page.getByText('Imported 1 conversation and 1 saved product.')).toBeVisible();
    expect(problems).toEqual([]);
  });

  test('the install button shows when the browser offers it, and takes up the offer', async () => {
    const { page } = await openBoutique();
    await page.evaluate(() => {
      const prompt = async () => (document.body.dataset.prompted = 'yes');
      dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
    });
    await button(page, 'Install').click();
    await expect(page.locator('body')).toHaveAttribute('data-prompted', 'yes');
    await expect(button(page, 'Install')).toBeHidden();
  });

  test('the theme follows the system until it is switched, and then stays', async () => {
    const { page } = await openBoutique({ colorScheme: 'dark' });
    const root = page.locator('html');
    await expect(root).toHaveCSS('background-color', 'rgb(21, 23, 20)');
    await button(page, 'Switch to the light theme').click();
    await reload(page);
    await expect(root).toHaveCSS('background-color', 'rgb(250, 248, 243)');
  });
});
