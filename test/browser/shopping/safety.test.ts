import { test } from 'vitest';
import { builtSite, describeInBrowser, expect, openShop, say } from '../../support/browser.ts';
import { boutiqueProducts, button, cards, listing } from './boutique.ts';

// Written as entities, so that the importer's own removal of HTML lets it through to the page.
const MARKUP = '<img id=planted src=x onerror=alert(1)>';
const ESCAPED = MARKUP.replace('<', '&lt;').replace('>', '&gt;');

describeInBrowser('hostile text', () => {
  test('in a listing or a message stays text, and its addresses lead nowhere', async () => {
    const hostile = listing('"><b id=planted>', `Velvet Cape ${ESCAPED}`, {
      categories: ['Women', 'Capes'],
      store: ESCAPED,
      features: [`Velvet ${ESCAPED}`],
      description: [`</p>${ESCAPED} ${'a'.repeat(300)}`],
      details: { Lining: ESCAPED },
      url: 'javascript:alert(1)',
      image: 'javascript:alert(1)',
    });
    const site = await builtSite('hostile', { products: [...boutiqueProducts(), hostile], name: MARKUP });
    const { page, problems } = await openShop({ site });
    const planted = page.locator('#planted, [href^="javascript" i], [src^="javascript" i]');

    await say(page, MARKUP);
    await expect(page.getByRole('log')).toContainText(MARKUP);
    await button(page, 'Start over').click();
    await say(page, 'velvet cape');
    await expect(cards(page).first()).toContainText(MARKUP);
    await expect(cards(page).first().locator('.picture svg')).toBeVisible();
    await cards(page).first().getByRole('link').click();
    await expect(page.getByRole('dialog').getByRole('definition').first()).toHaveText(MARKUP);
    await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(0);
    await expect(planted).toHaveCount(0);
    expect(problems).toEqual([]);
  });

  test('a photo that fails to load gives way to the drawing', async () => {
    const cape = listing('cape', 'Velvet Cape', { image: 'https://photos.invalid/cape.jpg' });
    const { page } = await openShop({ site: await builtSite('lost-photo', { products: [cape] }) });
    await say(page, 'velvet cape');
    await expect(cards(page).first().locator('.picture svg')).toBeVisible();
    await expect(cards(page).first().locator('img')).toHaveCount(0);
  });
});
