import { test } from 'vitest';
import {
  answered,
  builtSite,
  describeInBrowser,
  expect,
  ONLINE_ONLY,
  openShop,
  say,
} from '../../support/browser.ts';
import {
  boutiqueProducts,
  button,
  cards,
  chip,
  firstTitle,
  listing,
  openBoutique,
  press,
} from './boutique.ts';

describeInBrowser('steering the results', () => {
  test('a chip can be removed, and the removal undone', async () => {
    const { page, problems } = await openBoutique();
    await say(page, 'red boots, no leather, under $100');
    await expect(firstTitle(page)).toContainText('Red Canvas Boots');
    await expect(cards(page).first()).toContainText('no leather');
    await press(page, chip(page, 'under $100'));
    await expect(chip(page, 'under $100')).toBeHidden();
    await press(page, button(page, 'Undo'));
    await expect(chip(page, 'under $100')).toBeVisible();
    expect(problems).toEqual([]);
  });

  test('a wish can be softened, changed and brought back', async () => {
    const { page } = await openBoutique();
    await say(page, 'boots that must be red');
    await button(page, 'red').click();
    await page.getByRole('radio', { name: 'Prefer' }).check();
    await expect(button(page, 'ideally red')).toBeVisible();
    await page.getByLabel('Change to').fill('brown');
    await press(page, button(page, 'Change'));
    await expect(firstTitle(page)).toContainText('Brown');
    await expect(chip(page, 'red')).toBeHidden();

    await page.getByRole('button', { name: /Earlier wishes/ }).click();
    await press(page, button(page, 'Bring back red'));
    await expect(chip(page, 'red')).toBeVisible();
  });

  test('facets, the price range and sorting change the same state as typing', async () => {
    const { page } = await openBoutique();
    await say(page, 'boots');
    await button(page, 'Filters').click();
    const filters = page.getByRole('dialog');
    await press(page, button(filters, 'Brown (20 products)'));
    await expect(button(filters, 'Brown')).toHaveAttribute('aria-pressed', 'true');
    await filters.getByLabel('Highest price').fill('100');
    await press(page, button(filters, 'Apply'));
    await filters.getByLabel('Sort').selectOption('price_high');
    await answered(page);
    await button(filters, 'Done').click();

    await expect(button(page, 'Filters')).toBeFocused();
    await expect(firstTitle(page)).toHaveText('Brown Leather Boots, No. 128');
    await say(page, 'any color is fine');
    await expect(chip(page, 'brown')).toBeHidden();
    await expect(chip(page, 'under $100')).toBeVisible();
  });

  test('the grid loads more on scrolling, and "not this" keeps the place in it', async () => {
    const { page } = await openBoutique();
    await say(page, 'boots');
    await expect(cards(page).first()).toContainText('Top pick');
    await expect(cards(page).nth(40)).toBeHidden();
    await expect(async () => {
      await page.keyboard.press('Escape');
      await page.evaluate(() => scrollBy(0, 2000));
      expect(await cards(page).count()).toBeGreaterThanOrEqual(60);
    }).toPass();

    const title = await cards(page).nth(40).getByRole('heading').innerText();
    await press(page, button(cards(page).nth(40), 'Not this'));
    await expect(page.getByRole('article', { name: title })).toBeHidden();
    await expect(page.locator('article a:focus')).toBeInViewport();
    await press(page, button(page, 'Bring it back'));
    await expect(page.getByRole('article', { name: title })).toBeAttached();
  });

  test('"more like this" becomes a chip, and brings its like to the front', async () => {
    const { page } = await openBoutique();
    await say(page, 'dress');
    await press(
      page,
      button(page.getByRole('article', { name: 'Red Silk Dress, No. 105' }), 'More like this'),
    );
    await expect(chip(page, 'like Red Silk Dress, No. 105')).toBeVisible();
    await expect(firstTitle(page)).toContainText('Red Silk Dress');
  });

  test('a near miss is never passed off as a match', async () => {
    const { page } = await openBoutique();
    await say(page, 'boots under $10');
    await expect(page.getByText('Nothing fits everything. Set aside')).toContainText('under $10');
    await expect(cards(page).first()).toContainText('Near miss');
    await expect(cards(page).first()).toContainText('Misses: under $10');
  });

  test('no other goods are offered for a kind of item that the shop lacks', async () => {
    const { page } = await openBoutique();
    await say(page, 'a lawn mower');
    await expect(page.getByText('No listing mentions').first()).toBeVisible();
    await expect(cards(page)).toHaveCount(0);
  });

  test('a line parts the matches from the rest, whatever they do about a preference', async () => {
    const silent = listing('silent', 'Harbor Dress', { categories: ['Women', 'Clothing', 'Dress'] });
    const site = await builtSite('silent', { products: [...boutiqueProducts(), silent] });
    const { page } = await openShop({ ...ONLINE_ONLY, site });
    await say(page, 'cotton dress, ideally red');
    await expect(page.getByRole('heading', { name: 'Dresses', exact: true })).toBeVisible();
    await expect(page.getByText('6 matches · 1 close')).toBeVisible();
    await expect(page.locator('.product-grid > :nth-child(7)')).toContainText('That’s every match.');
    await expect(cards(page).nth(6)).toContainText('Unconfirmed: cotton');
  });

  test('the offer to bring a product back ends with its conversation', async () => {
    const { page } = await openBoutique();
    await say(page, 'boots');
    await press(page, button(cards(page).first(), 'Not this'));
    await button(page, 'Start over').click();
    await expect(page.getByRole('region', { name: 'Or browse' })).toBeVisible();
    expect(await button(page, 'Bring it back').count()).toBe(0);
  });

  test('the detail view marks matches, prices each variant and links to the shop', async () => {
    const { page } = await openBoutique();
    await say(page, 'wool scarf');
    await expect(cards(page).first()).toContainText(/\$20\s+on sale, was\s+\$30/);
    const link = cards(page).first().getByRole('link');
    await link.press('Enter');

    const detail = page.getByRole('dialog', { name: 'Moorland Wool Scarf' });
    await expect(detail.getByRole('listitem').filter({ hasText: 'Woven' }).locator('mark')).toHaveText(
      'pure wool',
    );
    await expect(detail).toContainText('Long enough to wrap twice.');
    await expect(detail.getByRole('link', { name: /^Buy/ })).toHaveAttribute(
      'href',
      'https://shop.example/scarf',
    );
    await detail.getByRole('button', { name: /^Gray/ }).click();
    await expect(detail).toContainText(/\$35\s+Sold out/);

    await page.keyboard.press('Escape');
    await expect(link).toBeFocused();

    await say(page, 'in green');
    await link.click();
    await expect(button(detail, 'Green')).toHaveAttribute('aria-pressed', 'true');
  });
});
