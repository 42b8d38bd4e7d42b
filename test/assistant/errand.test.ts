import { describe, expect, test } from 'vitest';
import { replay } from '../../src/dialogue/log.ts';
import { patchToward, searchOf } from '../../src/ui/navigation/search.ts';
import { decodeSearch, encodeSearch } from '../../src/ui/navigation/share-link.ts';
import { catalogOf, product } from '../support/catalog.ts';
import { smallShop, talk } from '../support/small-shop.ts';

const shop = await smallShop();
const cart = (id) => ({ platform: 'shopify', shop: 'https://shop.example', id });
const home = catalogOf([
  product('washer', 'Front Load Washer', { price: 500, cart: cart('1') }),
  product('dryer', 'Heat Pump Dryer', { price: 600, cart: cart('2') }),
  product('pair', 'Washer and Dryer Set', { price: 999 }),
  product('jars', 'Flour and Sugar Containers', { price: 20 }),
  product('flour', 'Bread Flour', { price: 3 }),
  product('sugar', 'Cane Sugar', { price: 2 }),
  product('strap', 'Spare Strap', { price: 5 }),
  product('bag', 'Laundry Bag', {
    price: 8,
    details: { 'Weight (kg)': '0.2' },
    variants: ['Red', 'Blue'].map((Color, at) => ({
      options: { Color },
      price: 8 + at,
      cart: cart(`3${at}`),
    })),
  }),
]);
const BOTH = 'a kettle and a mug, 60 for both';
const labels = ({ errand }) => errand?.items.map(({ label }) => label);

test('items are taken in turn, each within what is left', () => {
  expect(talk(shop, [BOTH]).state).toMatchObject({ price: { max: 60 }, errand: { at: 0, left: 60 } });
  const second = talk(shop, [BOTH, "I'll take the first one"]);
  expect(second.state).toMatchObject({ category: 'mug', price: { max: 15 }, errand: { at: 1, left: 15 } });
  expect(second.message).toContain('$15 of $60 is left');
  const done = talk(shop, [BOTH, { take: 'kettle' }, 'the floral one please']);
  expect(done.state.errand).toMatchObject({ spent: 54, left: 6 });
  expect(done.message).toContain("That's everything");
});

test.each([
  ['kettle and mug, 60 total', ['kettle', 'mug'], 60],
  ["i've got $60 for a kettle and a mug", ['kettle', 'mug'], 60],
  ['I need a kettle, a mug and some soap', ['kettle', 'mug', 'soap'], null],
  ['two mugs and a jacket in L with a total budget of $200', ['mugs', 'jacket'], 200],
])('“%s” is a list', (message, items, total) => {
  const { state } = talk(shop, [message]);
  expect(labels(state)).toEqual(items);
  expect(state.errand.total).toBe(total);
});

test.each([
  'salt and pepper',
  'flour and sugar containers',
  'do you have some flour and sugar containers',
  'washer and dryer',
  'I need a washer and dryer',
  'a bag with a washer and a strap',
  'I have a washer and a dryer',
])('“%s” is one search', (message) => {
  for (const catalog of [shop, home]) expect(talk(catalog, [message]).state.errand).toBeUndefined();
});

test('each item keeps its own wishes and budget, and an exclusion holds for all', () => {
  const start = ['a jacket in L, under 130, and a sweater', "I'm allergic to wool", 'now the sweater'];
  expect(talk(shop, start).state).toMatchObject({
    price: { max: null },
    constraints: [{ value: 'wool', polarity: 'avoid' }],
  });
  const back = talk(shop, [...start, 'back to the jacket']).state;
  expect(back.price.max).toBe(130);
  expect(back.constraints.map(({ value }) => value).sort()).toEqual(['large', 'wool']);
});

test('several of one thing share what is left', () => {
  expect(talk(shop, ['a kettle and two mugs, 62 for everything', "i'll take it"]).state).toMatchObject({
    price: { max: 8.5 },
    matches: 1,
  });
});

test('a list over its total says so', () => {
  expect(talk(shop, ['a kettle and a mug, 40 for both', { take: 'kettle' }]).message).toContain(
    '$5 over your $40',
  );
});

test('the total can be changed, an item dropped, and a choice undone', () => {
  expect(talk(shop, [BOTH, { take: 'kettle' }, 'make it 80 for both']).state.price.max).toBe(35);
  expect(labels(talk(shop, [BOTH, 'forget the mug']).state)).toEqual(['kettle']);
  expect(talk(shop, [BOTH, { take: 'kettle' }, 'undo']).state).toEqual(talk(shop, [BOTH]).state);
  expect(talk(shop, [BOTH, 'start over']).state.errand).toBeUndefined();
  expect(talk(shop, [BOTH, { take: 'kettle' }, 'how much is left?']).state.answer.text).toContain('$15');
});

test('something to go with it keeps the first item', () => {
  for (const rest of [['a mug to go with it'], ['something to go with it', 'a mug']]) {
    const { state } = talk(shop, ['kettle', ...rest]);
    expect(state.category).toBe('mug');
    expect(state.errand.items).toMatchObject([
      { product: { id: 'kettle' } },
      { label: 'mug', product: null },
    ]);
  }
});

test('a Shopify list is one cart link, once each choice is settled', () => {
  const start = ['a washer and a bag', { take: 'washer' }, { take: 'bag' }];
  expect(talk(home, start).state.errand.cart).toBeNull();
  const blue = { errand: { does: 'take', item: 1, product: { id: 'bag', options: { Color: 'Blue' } } } };
  expect(talk(home, [...start, blue]).state.errand).toMatchObject({
    spent: 509,
    cart: 'https://shop.example/cart/1:1,31:1?storefront=true',
  });
});

describe('a stored log and a share link give the same state', () => {
  test.each([
    [[BOTH, { take: 'kettle' }]],
    [['under 30 minutes']],
    [['brass ball valve over 1 inch', 'biggest']],
    [['soap under 5 euros', "i'm allergic to almonds"]],
    [['aero kettle lid']],
  ])('%j', (inputs) => {
    const { conversation, state } = talk(shop, inputs);
    const { events, state: logged } = conversation.log;
    expect(replay(JSON.parse(JSON.stringify(events)))).toEqual(logged);
    const search = decodeSearch(encodeSearch(searchOf(logged)));
    const opened = talk(shop, [{ patch: patchToward(search) }]);
    expect(opened.state).toEqual(state);
    expect(searchOf(opened.conversation.log.state)).toEqual(searchOf(logged));
    expect(patchToward(search, logged)).toEqual([]);
  });

  test('but a link gives away no earlier search', () => {
    const link = encodeSearch(
      searchOf(talk(shop, ['almond soap', 'now I need a floral mug']).conversation.log.state),
    );
    expect(link).toContain('words=floral+mug');
    expect(link).not.toContain('soap');
  });
});
