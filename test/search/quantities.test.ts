import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/common/random.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';
import { propertyOptions } from '../support/property.ts';

const random = seededRandom(7);
const oneOf = (...values) => values[Math.floor(random() * values.length)];
const specs = Array.from({ length: 120 }, (_, at) => ({
  id: `l${at}`,
  ram: oneOf(8, 16, 32, 64),
  storage: oneOf(256, 512, 1000, 2000),
  pounds: oneOf(1.9, 2.6, 3.4, 4.8, 6.1),
  webcam: oneOf(true, false),
  system: oneOf('Windows', 'Linux'),
  price: oneOf(400, 650, 900, 1500),
  rating: oneOf(3.2, 4, 4.6),
  inStock: random() > 0.15,
}));
const laptops = catalogOf(
  specs.map(({ id, ram, storage, pounds, webcam, system, price, rating, inStock }) =>
    product(id, `${oneOf('Arc', 'Nimbus', 'Quill')} ${id.toUpperCase()}X Laptop`, {
      price,
      inStock,
      average_rating: rating,
      rating_number: 20,
      details: {
        'RAM (GB)': `${ram}`,
        'Storage (GB)': `${storage}`,
        'Weight (lb)': `${pounds}`,
        Webcam: webcam ? 'Yes' : 'No',
        'Operating System': system,
      },
    }),
  ),
);

function matchesAfter(catalog, inputs) {
  const { shop, view } = converse(catalog, inputs);
  return shop
    .results('test', 0, view.fitCount)
    .map(({ id }) => id)
    .sort();
}

describe('a request made from the columns', () => {
  test.each([
    [['at least 32gb ram'], ({ ram }) => ram >= 32],
    [['16 gigs'], ({ ram }) => ram === 16],
    [['2 TB'], ({ storage }) => storage === 2000],
    [['max ram 16 GB'], ({ ram }) => ram <= 16],
    [['between 256 and 512 gb of storage'], ({ storage }) => storage <= 512],
    [['under a kilo'], ({ pounds }) => pounds < 2.2],
    [['lighter than 3 lbs, under $700'], ({ pounds, price }) => pounds < 3 && price <= 700],
    [['32gb ram or more', 'actually make that 64'], ({ ram }) => ram >= 64],
    [['one that has no webcam'], ({ webcam }) => !webcam],
    [['linux operating system with a webcam'], ({ system, webcam }) => system === 'Linux' && webcam],
    [['4 stars and up'], ({ rating }) => rating >= 4],
  ])('%j counts just the laptops in stock that meet it', (turns, meets) => {
    const expected = specs.filter((each) => each.inStock && meets(each)).map(({ id }) => id);
    expect(matchesAfter(laptops, turns)).toEqual(expected.sort());
  });

  test('"lightest" sorts by weight', () => {
    const { ids } = converse(laptops, ['the lightest laptop']);
    const weights = ids.map((id) => specs.find((each) => each.id === id).pounds);
    expect(weights[0]).toBe(1.9);
    expect(weights).toEqual(weights.toSorted());
  });
});

describe('a shop of variants', () => {
  const COLORS = ['Black', 'Red', 'Green'];
  const SIZES = ['S', 'M', 'L'];
  const jackets = Array.from({ length: 30 }, (_, at) =>
    product(`j${at}`, `${oneOf('Field', 'Trail', 'City')} Jacket ${at}`, {
      price: 40,
      variants: COLORS.flatMap((Color) =>
        SIZES.map((Size) => ({
          options: { Color, Size },
          price: oneOf(40, 70, 110),
          inStock: random() > 0.4,
        })),
      ).filter(() => random() > 0.3),
    }),
  );
  const catalog = catalogOf(jackets);
  const request = fc.tuple(
    fc.constantFrom(...COLORS),
    fc.constantFrom(...SIZES),
    fc.constantFrom(50, 80, 200),
  );

  test('every match meets every must in one variant that is in stock, and shows that variant’s price', () => {
    fc.assert(
      fc.property(request, ([color, size, budget]) => {
        const { view } = converse(catalog, [`a ${color} jacket in size ${size} under $${budget}`]);
        const expected = jackets.flatMap(({ parent_asin: id, variants }) =>
          variants
            .filter(
              ({ options, price, inStock }) =>
                inStock && price <= budget && options.Color === color && options.Size === size,
            )
            .map(({ price }) => [id, price]),
        );
        const matches = view.cards.slice(0, view.fitCount).map(({ id, price }) => [id, price]);
        expect(matches.sort()).toEqual(expected.sort());
      }),
      propertyOptions(27),
    );
  });

  test.each([
    [catalog, 'a black jacket'],
    [catalog, 'jacket in size M under $80'],
    [laptops, 'a laptop with at least 16gb ram'],
  ])('a tap on an answer gives as many matches as it promised %#', (shop, message) => {
    const { view } = converse(shop, [message]);
    const choices = [
      ...(view.question?.choices ?? []),
      ...view.facets.flatMap((facet) => facet.values ?? facet.choices),
    ];
    const counted = choices
      .map((each) => each.choice ?? each)
      .filter(({ count, selected }) => count && !selected);
    expect(counted.length).toBeGreaterThan(1);
    const held = new Set(view.state.constraints.map(({ attribute }) => attribute));
    for (const choice of counted.filter(({ attribute }) => !held.has(attribute)))
      expect([choice.label, converse(shop, [message, { choice }]).view.fitCount]).toEqual([
        choice.label,
        choice.count,
      ]);
  });
});

describe('dimensions', () => {
  const rugs = catalogOf(
    [
      "Loom 8' x 10' Rug",
      'Field Rug 10 ft. W x 8 ft. L',
      'Dune 8x10 Rug',
      "Loom 5' x 8' Rug",
      'Tarn 8 in. x 10 in. Rug',
    ].map((title, at) => product(`r${at}`, title)),
  );
  test.each([
    ['8x10 rug', ['r0', 'r1', 'r2', 'r4']],
    ['rug 8 x 10', ['r0', 'r1', 'r2', 'r4']],
    ['8 ft x 10 ft rug', ['r0', 'r1']],
    ['a rug, 8x10in', ['r4']],
  ])('"%s" matches however the listing writes them', (message, ids) => {
    expect(matchesAfter(rugs, [message])).toEqual(ids);
  });
});

test('a count has the same name and the same holders in whatever order the export has its products', () => {
  const chests = [
    product('a', '2-Drawer Oak Chest'),
    product('b', 'Pine Chest with 3 Drawers', { variants: [{ options: { Width: '40 in' } }] }),
    product('c', 'Ash Bench', {
      variants: [{ options: { Width: '20 in' } }, { options: { Width: '60 in' } }],
    }),
  ];
  for (const products of [chests, chests.toReversed()]) {
    const catalog = catalogOf(products);
    const holders = (name) => {
      const { offers, values } = catalog.attributes.readings(name);
      return Array.from(offers, (offer, at) => [values[at], catalog.idOf(catalog.offers().rowOf[offer])])
        .sort((x, y) => x[0] - y[0])
        .map(([, id]) => id);
    };
    expect([holders('drawers'), holders('width')]).toEqual([
      ['a', 'b'],
      ['c', 'b', 'c'],
    ]);
  }
});

test('a budget and "on sale" follow a sale that starts while the shop is open', () => {
  let now = Date.parse('2030-01-01');
  const sale = { price: 20, from: '2030-02-01T00:00:00Z' };
  const shop = catalogOf([product('a', 'Steel Kettle', { price: 50, sale })], { now: () => now });
  const fits = () =>
    ['a kettle under $30', 'a kettle on sale'].map((message) => converse(shop, [message]).view.fitCount);
  expect(fits()).toEqual([0, 0]);
  now = Date.parse('2030-02-02');
  expect(fits()).toEqual([1, 1]);
});
