import { describe, expect, test } from 'vitest';
import { catalogOf, converse, product } from '../support/catalog.ts';

const famous = { average_rating: 4.9, rating_number: 90_000 };
const boots = catalogOf([
  product('leather', 'Black Leather Boots', { price: 90 }),
  product('faux', 'Black Faux Leather Boots', { price: 40, ...famous }),
  product('silent', 'Black Boots', {
    price: 60,
    description: ['Wear them with a leather jacket.'],
    ...famous,
  }),
  product('unpriced', 'Black Suede Boots', famous),
  product('brown', 'Brown Leather Boots', { price: 70 }),
  product('gone', 'Black Canvas Boots', { price: 20, inStock: false, ...famous }),
  product('dress', 'Black Leather Dress', { price: 30, ...famous }),
]);
const verdictsOf = (view, id) =>
  Object.fromEntries(
    view.cards.find((card) => card.id === id).reasons.map(({ label, verdict }) => [label, verdict]),
  );

describe('evidence', () => {
  test('puts a match before silence, and leaves out only an explicit violation', () => {
    const { ids, view } = converse(boots, ['black leather boots']);
    expect(ids.slice(0, 2).sort()).toEqual(['leather', 'unpriced']);
    expect(ids.slice(2)).toEqual(['silent']);
    expect(verdictsOf(view, 'silent')).toEqual({ boots: 'match', black: 'match', leather: 'unknown' });
    expect(view.fitCount).toBe(2);
  });

  test('takes neither faux leather nor a jacket to wear with them for leather', () => {
    expect(converse(boots, ['boots, no leather']).ids.sort()).toEqual(['faux', 'gone', 'silent']);
  });

  test('keeps an unknown price, below the known ones within the budget', () => {
    const { ids } = converse(boots, ['boots under $65']);
    expect(ids.slice(0, 2).sort()).toEqual(['faux', 'silent']);
    expect(ids.slice(2).sort()).toEqual(['gone', 'unpriced']);
  });

  test('puts a sold-out product last, and labels it', () => {
    expect(converse(boots, ['boots']).view.cards.at(-1)).toMatchObject({ id: 'gone', soldOut: true });
  });

  test('takes either of two alternatives', () => {
    expect(converse(boots, ['leather boots in brown or black']).ids.slice(0, 3).sort()).toEqual([
      'brown',
      'leather',
      'unpriced',
    ]);
  });

  test('puts the very color named, as the main one, before a shade of it or a second color', () => {
    const coats = catalogOf([
      product('shade', 'Burgundy Coat'),
      product('second', 'Black and Red Coat'),
      product('main', 'Red and Black Coat'),
    ]);
    expect(converse(coats, ['a red coat']).ids).toEqual(['main', 'second', 'shade']);
  });

  test('lists a set after the garment itself, when one of its pieces is asked for', () => {
    const clothes = catalogOf([
      product('set', 'Garment Set', { description: ['Set with a shirt and shorts in linen.'] }),
      product('shirt', 'Linen Shirt'),
      product('hat', 'Linen Hat'),
    ]);
    const { ids, view } = converse(clothes, ['a linen shirt']);
    expect(ids).toEqual(['shirt', 'set']);
    expect(verdictsOf(view, 'set').shirt).toBe('near');
  });

  test('sorts by price among the products that fit, then the rest', () => {
    const { ids } = converse(boots, ['leather boots', { patch: [{ op: 'setSort', sort: 'price_low' }] }]);
    expect(ids).toEqual(['brown', 'leather', 'unpriced', 'silent']);
  });

  test('lets a long-term taste settle a tie, but never outweigh a wish', () => {
    const twins = catalogOf([
      product('red', 'Red Scarf'),
      product('blue', 'Blue Scarf'),
      product('plain', 'Harbor Scarf'),
    ]);
    const profile = { likes: [{ attribute: 'color', value: 'blue' }] };
    expect(converse(twins, ['a scarf'], profile).ids[0]).toBe('blue');
    expect(converse(twins, ['a scarf, maybe red'], profile).ids).toEqual(['red', 'plain', 'blue']);
  });
});

describe('when nothing fits', () => {
  const coats = catalogOf([
    product('plain', 'Red Wool Coat', { price: 80, details: { Pattern: 'Solid' } }),
    product('dear', 'Red Striped Wool Coat', { price: 300 }),
    product('fur', 'Red Striped Fur Coat', { price: 50 }),
  ]);

  test('the least important wish is relaxed, and the reply names it', () => {
    const { ids, message, view } = converse(coats, ['red striped coat under $100, no fur']);
    expect(ids).toEqual(['plain']);
    expect(view).toMatchObject({ fitCount: 0, relaxed: [{ label: 'striped' }] });
    expect(message).toMatch(/relaxed “striped”/);
    expect(verdictsOf(view, 'plain').striped).toBe('relaxed');
  });

  test('a budget that is relaxed is missed by as little as can be', () => {
    const hats = catalogOf([
      product('dear', 'Wool Hat', { price: 200, ...famous }),
      product('cheap', 'Wool Hat', { price: 15 }),
      product('middling', 'Wool Hat', { price: 60, ...famous }),
    ]);
    expect(converse(hats, ['a hat under $5']).ids).toEqual(['cheap', 'middling', 'dear']);
  });

  test('an exclusion is never relaxed', () => {
    const { ids, message } = converse(coats, ['a coat, not red']);
    expect(ids).toEqual([]);
    expect(message).toMatch(/Nothing here is left with “not red”/);
  });

  test('the reply says that no listing names the thing, and nothing else is offered', () => {
    const { message, ids } = converse(coats, ['I need a backpack']);
    expect(message).toMatch(/No listing mentions “backpack”/);
    expect(ids).toEqual([]);
  });
});

describe('variants', () => {
  const variant = (Color, Size, fields) => ({ options: { Color, Size }, price: 20, ...fields });
  const shirts = catalogOf([
    product('apart', 'Oxford Shirt', { ...famous, variants: [variant('Blue', 'S'), variant('Red', 'M')] }),
    product('both', 'Poplin Shirt', {
      variants: [variant('Red', 'S', { price: 10 }), variant('Blue', 'M', { price: 35 })],
    }),
    product('gone', 'Linen Shirt', {
      ...famous,
      variants: [variant('Blue', 'M', { inStock: false }), variant('Blue', 'L')],
    }),
  ]);

  test('must have one that is all that was asked, and the card shows its price and stock', () => {
    expect(converse(shirts, ['blue shirt, size M']).view.cards).toMatchObject([
      { id: 'both', price: 35, soldOut: false },
      { id: 'gone', soldOut: true },
    ]);
  });

  test('are held to the budget one by one', () => {
    expect(converse(shirts, ['blue shirt under $25']).ids.sort()).toEqual(['apart', 'gone']);
  });

  test('in another color keep a product from being excluded', () => {
    expect(converse(shirts, ['a shirt, not blue']).ids.sort()).toEqual(['apart', 'both']);
  });
});

test('a shop of other goods is searched by its own types and details', () => {
  const laptop = (id, title, Memory) =>
    product(id, title, { categories: ['Computers', 'Laptops'], details: { Memory }, price: 900 });
  const gadgets = catalogOf([
    laptop('small', 'Aero 13 Laptop', '8 GB'),
    laptop('large', 'Aero 15 Laptop', '32 GB'),
    product('mouse', 'Quiet Mouse', {
      categories: ['Computers', 'Mice'],
      features: ['Works with any laptop'],
    }),
  ]);
  expect(converse(gadgets, ['a laptop with 32 GB']).ids[0]).toBe('large');
  expect(converse(gadgets, ['laptops']).ids.slice(0, 2).sort()).toEqual(['large', 'small']);
});
