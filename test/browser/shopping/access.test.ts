import { test } from 'vitest';
import {
  accessibilityViolations,
  answered,
  builtSite,
  describeInBrowser,
  expect,
  messageBox,
  openShop,
  prepareShop,
  say,
} from '../../support/browser.ts';
import {
  boutique,
  boutiqueProducts,
  button,
  cards,
  expectAccessibleInBothThemes,
  INSTALLED,
  openBoutique,
  openFromMenu,
  PHONE,
  press,
} from './boutique.ts';

async function audit(page, screen: string, landmark) {
  await expect(landmark).toBeVisible();
  expect(await accessibilityViolations(page), screen).toEqual([]);
}

async function auditDialog(page, screen: string, landmark) {
  await audit(page, screen, landmark);
  await page.keyboard.press('Escape');
}

async function auditEveryScreen(page) {
  const dialog = page.getByRole('dialog');
  await audit(page, 'opening', page.getByRole('region', { name: 'Or browse' }));
  await messageBox(page).fill('le');
  await expect(page.getByRole('listbox')).toBeVisible();
  await messageBox(page).press('ArrowDown');
  await audit(page, 'suggestions', page.getByRole('option', { selected: true }));

  await say(page, 'red dress, no silk, ideally with pockets', 'make it brown', 'under $5');
  await button(cards(page).first(), 'Save').click();
  await audit(page, 'results', cards(page).first());
  await button(page, 'brown').click();
  await auditDialog(page, 'chip editor', page.getByLabel('Change to'));
  await page.getByRole('button', { name: /^Earlier wishes/ }).click();
  await auditDialog(page, 'earlier wishes', button(page, 'Bring back red'));
  await button(page, 'Filters').click();
  await auditDialog(page, 'filters', page.getByLabel('Lowest price'));

  await button(page, 'Start over').click();
  await say(page, 'wool scarf');
  await cards(page).first().getByRole('link').click();
  await auditDialog(page, 'detail', dialog.locator('mark').first());
  await press(page, button(cards(page).first(), 'Not this'));
  await audit(page, 'toast', button(page, 'Bring it back'));

  await page.getByRole('link', { name: 'Saved' }).click();
  await audit(page, 'saved', page.getByText('kept on this device'));
  await button(page, 'Menu').click();
  await auditDialog(page, 'menu', page.getByRole('radio', { name: 'Dark' }));
  await openFromMenu(page, 'Conversations');
  await auditDialog(page, 'conversations', dialog.getByRole('listitem').first());
  await openFromMenu(page, 'Your profile');
  await page.getByRole('switch').click();
  await auditDialog(page, 'profile', page.getByLabel('Which one'));
  await openFromMenu(page, 'Your data');
  await audit(page, 'data', button(page, 'Export'));
  await button(page, 'Erase everything').click();
  await audit(page, 'confirmation', button(page, 'Erase'));
}

describeInBrowser('access', () => {
  for (const colorScheme of ['light', 'dark']) {
    test(`axe finds nothing on any wide ${colorScheme} screen`, async () => {
      await auditEveryScreen((await openBoutique({ colorScheme, ...INSTALLED })).page);
    });

    test(`axe finds nothing on any ${colorScheme} phone screen, in a garish accent`, async () => {
      const accent = colorScheme === 'light' ? '#ffe600' : '#000080';
      const site = await builtSite(`accent-${colorScheme}`, { products: boutiqueProducts(), accent });
      await auditEveryScreen((await openShop({ site, colorScheme, ...PHONE })).page);
    });

    test(`axe finds nothing while a ${colorScheme} shop loads, or after it fails to`, async () => {
      const { page, host, url } = await prepareShop({ site: await boutique(), colorScheme });
      let fail;
      const failed = new Promise((resolve) => (fail = resolve));
      host.misbehave(/catalog\/.*\.gz/, (response) => failed.then(() => response.end('<html>')));
      await page.goto(url);
      await audit(page, 'loading', page.getByRole('progressbar'));
      fail();
      await audit(page, 'failed', button(page, 'Try again'));
    });
  }

  test('axe finds nothing on an empty or failed screen, in either theme', async () => {
    const { page, url } = await openBoutique(PHONE);
    const check = async (landmark) => {
      await expect(landmark).toBeVisible();
      await expectAccessibleInBothThemes(page);
    };
    await page.getByRole('link', { name: 'Saved' }).click();
    await check(page.getByText('Nothing saved yet'));
    await openFromMenu(page, 'Conversations');
    await check(page.getByRole('dialog').locator('.empty'));
    await page.keyboard.press('Escape');
    await page.goto(`${url}#/?p=no-such-thing`);
    await check(page.getByText('no longer in the catalog'));
    await page.goto(`${url}#/s/1/max=`);
    await check(page.getByRole('alert'));
    await say(page, 'no boots, no dresses, no scarves');
    await check(page.getByText('Nothing here fits that'));
    await button(page, 'Whole conversation').tap();
    await check(button(page, 'Why these?'));
  });

  test('a search, a filter, a saved product and its listing take only the keyboard', async () => {
    const { page } = await openBoutique();
    const tabTo = async (control) => {
      await expect(control).toBeVisible();
      await expect(async () => {
        await page.keyboard.press('Tab');
        expect(await control.evaluate((element) => element === document.activeElement)).toBe(true);
      }).toPass({ intervals: [0] });
    };
    const use = (control) => tabTo(control).then(() => page.keyboard.press('Enter'));
    await tabTo(messageBox(page));
    await page.keyboard.type('boots\n');
    await use(button(page, 'Filters'));
    await use(button(page.getByRole('dialog'), 'Brown (20 products)'));
    await answered(page);
    await page.keyboard.press('Escape');
    await use(cards(page).first().getByRole('link'));
    await expect(page.getByRole('dialog')).toHaveAccessibleName(/^Brown/);
    await use(button(page.getByRole('dialog'), 'Save'));
    await page.keyboard.press('Escape');
    await expect(page.getByRole('link', { name: 'Saved 1' })).toBeVisible();
  });

  test('the keyboard keeps its place when the control it used leaves the page', async () => {
    const { page } = await openBoutique();
    await say(page, 'red boots under $100');
    await button(page, 'Remove red').press('Enter');
    await answered(page);
    await expect(page.getByRole('group', { name: 'Your wishes' })).toBeFocused();
  });

  test('nothing moves for a shopper who asks for reduced motion', async () => {
    const { page } = await openBoutique({ reducedMotion: 'reduce' });
    await button(page, 'Menu').click();
    await expect(page.getByRole('dialog')).toHaveCSS('animation-name', 'none');
  });
});
