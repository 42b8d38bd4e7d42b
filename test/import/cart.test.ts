import { expect, test } from 'vitest';
import { cartLink } from '../../src/analysis/cart.ts';
import { productsOf } from './support.ts';

const shopUrl = 'https://shop.example';

test('a Shopify variant has a link of its own, and several go into the cart with one link', async () => {
  const variants = [
    { id: 11, option1: 'S', price: '5', available: true },
    { id: 12, option1: 'M', price: '6', available: false },
  ];
  const [tee, mug] = await productsOf(
    JSON.stringify([
      { title: 'Tee', handle: 'tee', options: [{ name: 'Size' }], variants },
      {
        title: 'Mug',
        handle: 'mug',
        variants: [{ id: 21, option1: 'Default Title', price: '3', sku: 'M1' }],
      },
    ]),
    { shopUrl },
  );
  const [small, soldOut] = tee.variants;
  expect([small.url, mug.url, mug.sku]).toEqual([
    'https://shop.example/products/tee?variant=11',
    'https://shop.example/products/mug',
    'M1',
  ]);
  expect(cartLink([small, mug, mug])).toBe('https://shop.example/cart/11:1,21:2?storefront=true');
  expect([cartLink([soldOut]), cartLink([small, tee]), cartLink([])]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a WooCommerce variation is linked by its attributes, and goes into the cart if it leaves none open', async () => {
  const [tee, mug] = await productsOf(
    'ID,Type,Name,Regular price,Parent,Attribute 1 name,Attribute 1 value(s),Attribute 1 global,Attribute 2 name,Attribute 2 value(s),Attribute 2 global\n' +
      '1,variable,Tee,,,Color,"Dark Red, Blue",1,Chest Logo,"Yes, No",0\n' +
      '2,variation,Tee,5,id:1,Color,Dark Red,1,Chest Logo,Yes,0\n' +
      '3,variation,Tee,5,id:1,Color,Blue,1,Chest Logo,,0\n' +
      '4,simple,Mug,3,,,,,,,\n',
    { shopUrl },
  );
  expect(tee.variants.map((variant) => [variant.url, cartLink([variant])])).toEqual([
    [
      'https://shop.example/?p=1&attribute_pa_color=dark-red&attribute_chest-logo=Yes',
      'https://shop.example/?add-to-cart=2',
    ],
    ['https://shop.example/?p=1&attribute_pa_color=blue', undefined],
  ]);
  expect(cartLink([mug])).toBe('https://shop.example/?add-to-cart=4');
  expect(cartLink([mug, tee.variants[0]])).toBeUndefined();
});

test('each item of a feed keeps its own link', async () => {
  const [tee] = await productsOf(
    'id,item_group_id,title,price,link,availability,color,gtin\n' +
      '1,T,Tee,40 USD,https://shop.example/tee?c=blue,in stock,Blue,0012345678905\n' +
      '2,T,Tee,60 USD,https://shop.example/tee?c=red,in stock,Red,\n',
  );
  expect(tee.variants).toMatchObject([
    { url: 'https://shop.example/tee?c=blue', sku: '1', barcode: '0012345678905' },
    { url: 'https://shop.example/tee?c=red', sku: '2' },
  ]);
});
