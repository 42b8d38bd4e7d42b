import { test } from 'vitest';
import {
  answered,
  describeInBrowser,
  expect,
  messageBox,
  ONLINE_ONLY,
  prepareShop,
  say,
  type,
} from '../../support/browser.ts';
import { boutique, button, cards, chip, firstTitle, openBoutique, PHONE, press } from './boutique.ts';

describeInBrowser('talking to the shop', () => {
  test('the opening screen leads in by an example or a category, without typing', async () => {
    const { page, problems } = await openBoutique();
    await expect(page).toHaveTitle('Harrow & Field');
    await press(page, page.getByRole('list', { name: 'Try asking for' }).getByRole('button').first());
    await expect(cards(page).first()).toBeVisible();

    await button(page, 'Start over').click();
    await press(
      page,
      page.getByRole('region', { name: 'Or browse' }).getByRole('button', { name: /^Dress/ }),
    );
    await expect(firstTitle(page)).toContainText('Dress');

    await button(page, 'Start over').click();
    await press(page, button(page, 'See everything'));
    await expect(page.getByRole('region', { name: 'Results' })).toContainText('73 products');
    expect(problems).toEqual([]);
  });

  test('on a phone, the way forward from a failed start is clear of the dock', async () => {
    const { page, host, url } = await prepareShop({ ...ONLINE_ONLY, site: await boutique(), ...PHONE });
    host.misbehave(/catalog\/.*\.gz/, (response) => response.end('<html>'));
    await page.goto(url);
    const retry = await button(page, 'Try again').boundingBox();
    const dock = await page.getByRole('region', { name: 'Assistant' }).boundingBox();
    expect(retry.y + retry.height).toBeLessThan(dock.y);
  });

  test('the latest reply stays in sight when the window shrinks', async () => {
    const { page } = await openBoutique();
    await say(page, 'boots', 'black', 'make it red');
    await page.setViewportSize({ width: 1000, height: 420 });
    await expect(page.getByRole('log').locator('p').last()).toBeInViewport({ ratio: 0.9 });
  });

  test('a reply goes to the live log, and the input keeps the focus', async () => {
    const { page } = await openBoutique();
    await say(page, 'black boots');
    await expect(page.getByRole('log').locator('p')).toHaveText([/black boots/, /\w/]);
    await expect(messageBox(page)).toBeFocused();
    await expect(messageBox(page)).toHaveValue('');
    await expect(page.getByLabel('message')).toHaveCount(1);
  });

  test('a tapped answer narrows the search to the count that it showed', async () => {
    const { page } = await openBoutique();
    await say(page, 'boots');
    const answer = page.getByRole('group', { name: 'Answers' }).getByRole('button').first();
    const count = await answer.locator('.count').innerText();
    await press(page, answer);
    await expect(page.getByRole('region', { name: 'Results' })).toContainText(
      new RegExp(`\\b${count} (match|product)`),
    );
  });

  test('Enter sends what was typed, unless a suggestion is highlighted', async () => {
    const { page } = await openBoutique();
    const suggestion = page.getByRole('listbox').getByRole('option').first();
    await messageBox(page).fill('boo');
    await expect(suggestion).toContainText('boots');
    await messageBox(page).press('ArrowDown');
    await messageBox(page).press('Enter');
    await expect(chip(page, 'boots')).toBeVisible();

    await messageBox(page).fill('leat');
    await expect(suggestion).toContainText('leather');
    await messageBox(page).press('Enter');
    await expect(page.getByRole('log').getByText('You: leat', { exact: true })).toBeVisible();
  });

  test('the Enter that ends an IME composition sends nothing', async () => {
    const { page, context } = await openBoutique();
    const ime = await context.newCDPSession(page);
    await messageBox(page).focus();
    await ime.send('Input.imeSetComposition', { text: 'ぶーつ', selectionStart: 3, selectionEnd: 3 });
    await page.keyboard.press('Enter');
    await expect(messageBox(page)).toHaveValue('ぶーつ');
    await ime.send('Input.insertText', { text: 'ブーツ' });
    await page.keyboard.press('Enter');
    await expect(page.getByRole('log').getByText('You:')).toHaveCount(1);
    await expect(page.getByRole('log')).toContainText('ブーツ');
  });

  test('what is typed while the catalog downloads is answered in order', async () => {
    const { page, host, url } = await prepareShop({ ...ONLINE_ONLY, site: await boutique() });
    let release;
    const released = new Promise((resolve) => (release = resolve));
    host.misbehave(/catalog\/.*\.gz/, (response, contents) => released.then(() => response.end(contents)));
    await page.goto(url);
    await expect(page.getByRole('progressbar', { name: 'Downloading the catalog' })).toBeVisible();
    for (const message of ['boots', 'black', 'make it red']) await type(page, message);
    await messageBox(page).fill('under 9');
    release();
    await answered(page);
    await expect(firstTitle(page)).toContainText(/Red .* Boots/);
    await expect(messageBox(page)).toHaveValue('under 9');
  });

  test('on a phone the first product, the reply, the answers and the input share one screen', async () => {
    const { page } = await openBoutique(PHONE);
    await say(page, 'boots', 'under $150');
    const dock = await page.getByRole('region', { name: 'Assistant' }).boundingBox();
    const title = await firstTitle(page).boundingBox();
    expect(title.y + title.height).toBeLessThan(dock.y);
    await expect(page.getByRole('log').locator('p').last()).toBeInViewport();
    await expect(page.getByRole('group', { name: 'Answers' })).toBeInViewport();
    await expect(messageBox(page)).toBeInViewport();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await expect(page.getByText('You: boots')).toBeHidden();
    await button(page, 'Whole conversation').tap();
    await expect(page.getByText('You: boots')).toBeVisible();
    await page.touchscreen.tap(180, 20);
    await expect(page.getByText('You: boots')).toBeHidden();
  });
});
