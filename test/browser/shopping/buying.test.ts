import { test } from 'vitest';
import {
  builtSite,
  describeInBrowser,
  expect,
  ONLINE_ONLY,
  openShop,
  say,
  visit,
} from '../../support/browser.ts';
import { button, cards } from './boutique.ts';

const SHOP = 'https://shop.example';
const EXPORTS = {
  'feed.csv':
    'id,item_group_id,title,price,link,availability,color,size\n' +
    `1,tee,Feed Tee,40 USD,${SHOP}/tee?v=blue-s,in stock,Blue,S\n` +
    `2,tee,Feed Tee,60 USD,${SHOP}/tee?v=red-m,in stock,Red,M\n` +
    `3,tee,Feed Tee,60 USD,${SHOP}/tee?v=green-m,out of stock,Green,M\n` +
    `4,cap,Feed Cap,10 USD,${SHOP}/cap,in stock,Blue,\n` +
    `5,cap,Feed Cap,10 USD,${SHOP}/cap,in stock,Red,\n`,
  'products.json': JSON.stringify([
    {
      title: 'Shopify Hoodie',
      handle: 'hoodie',
      options: [{ name: 'Size' }],
      variants: [
        { id: 11, option1: 'S', price: '50', available: true },
        { id: 12, option1: 'M', price: '55', available: true },
      ],
    },
  ]),
};

const site = () =>
  builtSite('exports', { files: EXPORTS, catalog: Object.keys(EXPORTS), shopUrl: SHOP, currency: 'USD' });
const link = (page, name: RegExp) => page.getByRole('dialog').getByRole('link', { name });
const pick = (page, value: string) =>
  page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${value}\\b`) })
    .click();

async function open(page, title: string) {
  await cards(page).getByRole('link', { name: title }).click();
}

describeInBrowser('Buying', () => {
  test('Buy and Add to cart follow the variant that is picked', async () => {
    const { page } = await openShop({ ...ONLINE_ONLY, site: await site() });
    await button(page, 'See everything').click();
    await open(page, 'Feed Tee');
    await pick(page, 'Red');
    await expect(link(page, /^Buy/)).toHaveAttribute('href', `${SHOP}/tee?v=red-m`);
    await expect(page.getByText('again there')).toBeHidden();
    await pick(page, 'Green');
    await expect(page.getByRole('dialog')).toContainText('Sold out');
    await expect(link(page, /^(Buy|Add to cart)/)).toHaveCount(0);
    await page.goBack();

    await open(page, 'Feed Cap');
    await pick(page, 'Red');
    await expect(page.getByText(/choose\s+Red\s+again\s+there/)).toBeInViewport();
    await page.goBack();

    await open(page, 'Shopify Hoodie');
    await expect(link(page, /^Buy/)).toHaveAttribute('href', `${SHOP}/products/hoodie`);
    await expect(link(page, /^Add to cart/)).toBeHidden();
    await pick(page, 'M');
    await expect(link(page, /^Buy/)).toHaveAttribute('href', `${SHOP}/products/hoodie?variant=12`);
    await expect(link(page, /^Add to cart/)).toHaveAttribute('href', `${SHOP}/cart/12:1?storefront=true`);
  });

  test('the site fires an event for each search, product and purchase, and none for a reload or Back', async () => {
    const { page, context, url } = await openShop({ ...ONLINE_ONLY, site: await site() });
    const events: any[] = [];
    await context.exposeFunction('heard', (event) => events.push(event));
    await page.addInitScript(() => {
      for (const name of ['search', 'no-match', 'open-product', 'buy'])
        addEventListener(`winnow:${name}`, ({ detail }: any) => (window as any).heard({ name, ...detail }));
      addEventListener('click', (event: any) => event.target.closest('[target]') && event.preventDefault());
    });
    await visit(page, `${url}?q=hoodie`);
    await open(page, 'Shopify Hoodie');
    await pick(page, 'M');
    await link(page, /^Add to cart/).click();
    await page.goBack();
    await page.reload();
    await say(page, 'under $5');
    await page.goBack();
    await expect(page.getByText('Returned to another search')).toBeVisible();
    await expect
      .poll(() => events)
      .toMatchObject([
        { name: 'search', query: 'hoodie', typed: true, count: 1 },
        { name: 'open-product', product: { title: 'Shopify Hoodie', price: 50, currency: 'USD' } },
        {
          name: 'buy',
          product: { price: 55 },
          options: { Size: 'M' },
          cart: true,
          url: `${SHOP}/cart/12:1?storefront=true`,
        },
        { name: 'search', query: 'under $5', search: 'hoodie, under $5', count: 0 },
        { name: 'no-match', query: 'under $5' },
      ]);
  });
});
