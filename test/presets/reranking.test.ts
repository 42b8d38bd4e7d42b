import { expect, test } from 'vitest';
import { catalogOf, product } from '../support/catalog.ts';
import { BROWSE, BUY, DRESSES, JACKETS, matters, talk, without } from './support.ts';

const dresses = catalogOf(DRESSES);
const jackets = catalogOf(JACKETS);

test.each([
  ['threadline', 'coverage-boost'],
  ['tenfold', 'coverage-reranker'],
])("%s's %s favors the whole request over one strong match", (preset, stage) => {
  const catalog = catalogOf([
    product('loud', 'Walrus walrus walrus shirt', { features: ['Walrus'] }),
    product('whole', 'Shirt', { features: ['A walrus sits by a lighthouse'] }),
    ...['a', 'b', 'c'].map((id) => product(id, 'Lighthouse shirt')),
  ]);
  const messages = ['a shirt with a walrus', 'with a lighthouse too'];
  expect(talk(catalog, preset, messages).ranking[0]).toBe('whole');
  expect(talk(catalog, without(preset, stage), messages).ranking[0]).toBe('loud');
});

test('a browser sees something different before a second look-alike, and a buyer does not', () => {
  const catalog = catalogOf([
    ...['a', 'b', 'c'].map((id) => product(id, 'Red floral cotton dress', { rating_number: 500, price: 20 })),
    product('other', 'Blue striped silk dress', { rating_number: 5, price: 20 }),
  ]);
  const placeOfOther = (options, message) => talk(catalog, options, [message]).ranking.indexOf('other');
  expect(placeOfOther('constraintgraph', 'a dress')).toBe(1);
  expect(placeOfOther(without('constraintgraph', 'diversity'), 'a dress')).toBe(3);
  expect(placeOfOther('constraintgraph', 'a dress under $50')).toBe(3);
});

const liking = (value) => ({ likes: [{ attribute: 'color', value }] });

test.each([
  ['threadline', 'long-term-profile', 'a silk dress'],
  ['constraintgraph', 'soft-profile', 'a dress'],
  ['narrow', 'soft-profile', 'a silk dress'],
])("%s's %s moves a liked color up, but never past a stated wish", (preset, stage, message) => {
  const firstColors = (options) =>
    ['green', 'red'].map(
      (color) => talk(dresses, options, [message], liking(color)).ranking[0].split('-')[0],
    );
  expect(firstColors(preset)).toEqual(['green', 'red']);
  const [green, red] = firstColors(without(preset, stage));
  expect(green).toBe(red);
  const { ranking } = talk(dresses, preset, ['a silk dress'], liking('green'));
  expect(ranking.slice(0, 3).sort()).toEqual(['blue-silk', 'green-silk', 'red-silk']);
});

test('profile tags reach the query only when seeding is switched on', () => {
  const firstOf = (options) => talk(jackets, options, [BROWSE], { preference_tags: ['quilted'] }).ranking[0];
  expect(firstOf('threadline')).not.toBe('e');
  expect(firstOf({ preset: 'threadline', enable: ['profile-seeding'] })).toBe('e');
});

test('TF-IDF reranking, when on, overrides the weight that BM25 gives a title', () => {
  const catalog = catalogOf([
    product('title', 'Walrus mug', { description: ['Glazed by hand in a small seaside pottery'] }),
    product('prose', 'Mug', { description: ['Walrus'] }),
    ...['a', 'b', 'c', 'd'].map((id) => product(id, 'Plain mug')),
  ]);
  expect(talk(catalog, 'threadline', ['walrus']).ranking[0]).toBe('title');
  expect(talk(catalog, { preset: 'threadline', enable: ['tf-idf-reranker'] }, ['walrus']).ranking[0]).toBe(
    'prose',
  );
});

test('the card prefix narrows with each disclosure', () => {
  const matchesOf = (...messages) => talk(jackets, 'fable7', messages).notes('card-prefix').matches;
  expect(matchesOf(BROWSE)).toBe(5);
  expect(matchesOf(BUY)).toBe(4);
  expect(matchesOf(BUY, matters('Hidden storm flap', 'Packs into itself'))).toBe(2);
  expect(matchesOf('a warm jacket')).toBe(0);
});

test.each([
  ['fable7', 'pairwise-reranker'],
  ['narrow', 'lambdamart'],
])("%s's %s has learned that a quoting shopper more often wants the better-known twin", (preset, stage) => {
  const twins = catalogOf(
    [3, 4000, 40].map((count) => ({ ...JACKETS[0], parent_asin: `rated-${count}`, rating_number: count })),
  );
  const { products } = talk(twins, preset, [BUY]).trace();
  expect(products[0].id).toBe('rated-4000');
  expect(products[0].signals[stage]).toBeGreaterThan(products[2].signals[stage] ?? 0);
});
