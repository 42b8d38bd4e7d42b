import { expect, test } from 'vitest';
import { createAgent } from '../../src/contest/agent.ts';
import { scoreJudged } from '../../src/evaluation/judged.ts';
import { search } from '../../src/search/search.ts';
import { catalogOf, converse, product, sqlite } from '../support/catalog.ts';

// Invented goods. Their judgments are model-labelled, by the rule below, and are a guard and no evidence.
const GOODS = {
  Bath: ['Shower Curtain', 'Shower Curtain Hooks', 'Waste Can', 'Bathtub Faucet', 'Towel Ring'],
  Tools: ['Drill Bit', 'Cordless Drill', 'Belt Sander', 'Tool Belt', 'Chain Saw', 'Pipe Wrench'],
  Kitchen: ['Can Opener', 'Water Filter', 'Tea Kettle', 'Oven Glove', 'Salt Mill'],
  Lighting: ['Under Cabinet Light', 'Floor Lamp', 'Lamp Shade', 'Ceiling Fan'],
  Garden: ['Storage Shed', 'Watering Can', 'Water Pump', 'Garden Hose', 'Hose Reel'],
  Clothing: ['Leather Belt', 'Rain Boots', 'Cable Knit Sweater', 'Wool Cap'],
  Computing: ['Network Cable', 'Laptop Stand', 'Wireless Mouse'],
};
const MAKES = [
  ['Norva', 'Steel'],
  ['Brightwell', 'Compact'],
  ['Okku', 'Heavy Duty'],
  ['Tarn', 'Classic'],
];

const names = Object.values(GOODS).flat();
const products = Object.entries(GOODS).flatMap(([shelf, kinds]) =>
  kinds.flatMap((kind) =>
    MAKES.map(([brand, style], at) =>
      product(`${kind}/${brand}`, `${brand} ${style} ${kind}`, {
        categories: [shelf],
        store: brand,
        price: 10 + at,
        description: [`Goes well with our ${names[(names.indexOf(kind) + 7 * (at + 1)) % names.length]}.`],
      }),
    ),
  ),
);
const catalog = catalogOf(products);

/** Each product of the kind is relevant, and that of the named make is more so. */
const judge = (message, kind, make?) => ({
  turns: [message],
  gains: Object.fromEntries(MAKES.map(([brand]) => [`${kind}/${brand}`, brand === make ? 3 : 1])),
});

test('Winnow is never below plain BM25 on mixed goods, and a polite sentence changes nothing', () => {
  const searches = names.flatMap((kind, at) => [
    judge(kind.toLowerCase(), kind),
    judge(`${MAKES[at % 4][at % 2]} ${kind}`.toLowerCase(), kind, MAKES[at % 4][0]),
  ]);
  const report = scoreJudged(createAgent(catalog), catalog, sqlite, searches);
  expect(report.searches.filter(({ ndcg, bm25 }) => ndcg < bm25 - 0.3).map(({ turns }) => turns[0])).toEqual(
    [],
  );
  expect(report.ndcg).toBeGreaterThanOrEqual(report.bm25);
  expect(report.polite).toBeCloseTo(report.ndcg, 2);
});

test.each([
  ['bath tub faucet', 'Bathtub Faucet'],
  ['chainsaw', 'Chain Saw'],
  ['cordles dril', 'Cordless Drill'],
  ['wireless mou', 'Wireless Mouse'],
  ['shower hooks', 'Shower Curtain Hooks'],
  ['hose', 'Garden Hose'],
  ['a shed', 'Storage Shed'],
  ['laptop stand for my mom', 'Laptop Stand'],
])('"%s" leads with every %s', (message, kind) => {
  const { ids } = converse(catalog, [message]);
  expect(ids.slice(0, 4).map((id) => id.split('/')[0])).toEqual(Array(4).fill(kind));
});

test('a word of a title reaches the index in a clothes shop too, whatever its part of speech', () => {
  const dresses = ['Rib Tank', 'Flutter Sleeve', 'Wrap', 'Polly'].map((name) =>
    product(name, `${name} Dress`),
  );
  const clothes = catalogOf(dresses);
  expect(converse(clothes, ['flutter dress']).ids[0]).toBe('Flutter Sleeve');
  expect(converse(clothes, ['a polly dress please']).ids[0]).toBe('Polly');
});

test('a thing is counted under each of its names, and in a kit, but a part of it is not', () => {
  const titles = [
    'Norva Drill',
    'Okku Drill/Driver',
    'Tarn Drill Kit',
    'Okku Drill Bit',
    'Tarn Drill Bit',
    'Okku Driver',
  ];
  const { view, ids } = converse(catalogOf(titles.map((title) => product(title, title))), ['a drill']);
  expect(ids.slice(0, view.fitCount).sort()).toEqual(titles.slice(0, 3).sort());
});

test('in a clothes shop, a product of another kind is scored on known words only if it has a word of the shopper’s own', () => {
  const catalog = catalogOf([
    product('dress', 'Red Cotton Dress', { categories: ['Women', 'Dresses'] }),
    product('plain', 'Red Cotton Boots', { categories: ['Women', 'Boots'] }),
    product('named', 'Zorbel Red Cotton Boots', { categories: ['Women', 'Boots'] }),
  ]);
  const scored = (message) => {
    const { rows } = search(catalog, converse(catalog, [message]).view.state).scoring.words;
    return Array.from(rows, (row) => catalog.idOf(row)).sort();
  };
  expect(scored('a red cotton dress')).toEqual(['dress']);
  expect(scored('a red cotton zorbel dress')).toEqual(['dress', 'named']);
});
