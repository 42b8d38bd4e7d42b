import { expect, test } from 'vitest';
import { fuse } from '../../src/contest/systems/parts/fusion.ts';
import { rankByTfIdf } from '../../src/contest/systems/parts/tf-idf.ts';
import { catalogOf, product } from '../support/catalog.ts';
import { BROWSE, BUY, DRESSES, JACKETS, matters, talk, without } from './support.ts';

const dresses = catalogOf(DRESSES);
const jackets = catalogOf(JACKETS);
const hits = (...rows) => rows.map((row, place) => ({ row, score: -place }));

test('fusion sums weight / (60 + rank) over the routes', () => {
  const fused = fuse([
    { hits: hits(1, 2), weight: 1 },
    { hits: hits(3, 2), weight: 2 },
  ]);
  expect(fused.map(({ row }) => row)).toEqual([2, 3, 1]);
  expect(fused[0].score).toBeCloseTo(3 / 62);
});

test('BM25 counts a word in the title above one in the description', () => {
  const catalog = catalogOf([
    product('prose', 'Plain mug', { description: ['Walrus'] }),
    product('title', 'Walrus mug', { description: ['Plain'] }),
    ...['a', 'b', 'c', 'd'].map((id) => product(id, 'Plain mug')),
  ]);
  expect(talk(catalog, without('tenfold', 'coverage-reranker'), ['walrus']).ranking.slice(0, 2)).toEqual([
    'title',
    'prose',
  ]);
});

test('the category scope keeps another shelf out, and fails open when the category is not sold', () => {
  expect(talk(jackets, 'fable7', [BUY]).found('or-route')).toBe(5);
  expect(talk(jackets, without('fable7', 'category-scope'), [BUY]).found('or-route')).toBe(6);
  const { notes, ranking } = talk(jackets, 'fable7', ['boots with reflective piping']);
  expect(notes('category-scope').failedOpen).toBe(true);
  expect(ranking[0]).toBe('d');
});

test('the AND route needs every constraint, the phrase route one, and the OR route any word', () => {
  const { found } = talk(jackets, 'fable7', [BROWSE, matters('Hidden storm flap', 'Two chest pockets')]);
  expect(['and-route', 'phrase-route', 'or-route'].map(found)).toEqual([1, 4, 5]);
});

test('the exact lane puts an equal value above a longer one that contains it, however popular', () => {
  const others = ['and-route', 'phrase-route', 'or-route', 'card-prefix', 'pairwise-reranker'];
  expect(talk(jackets, without('fable7', ...others), [BUY]).ranking.slice(0, 5)).toEqual([
    'a',
    'b',
    'c',
    'd',
    'e',
  ]);
});

test('exact intersection passes over a constraint that would leave nothing', () => {
  const { notes, ranking } = talk(dresses, 'constraintgraph', ['a purple silk dress']);
  expect(notes('exact-intersection')).toMatchObject({ intersection: 3, passedOver: 'purple' });
  expect(ranking.slice(0, 3).sort()).toEqual(['blue-silk', 'green-silk', 'red-silk']);
});

test('the relaxation ladder gives up the least important constraint first, and keeps the search from collapsing', () => {
  const many = catalogOf(
    Array.from({ length: 25 }, (_, copy) =>
      DRESSES.filter(({ parent_asin }) => parent_asin !== 'red-silk').map((each) => ({
        ...each,
        parent_asin: `${each.parent_asin}-${copy}`,
      })),
    ).flat(),
  );
  const messages = ['a red silk dress'];
  const { notes, ranking } = talk(many, 'tenfold', messages);
  expect(notes('strict-filter').after).toBe(0);
  expect(notes('relaxation-ladder').relaxed).toBe('red');
  expect(ranking[0]).toMatch(/silk/);
  expect(talk(many, without('tenfold', 'relaxation-ladder'), messages).found('bm25')).toBe(0);
});

test('character TF-IDF finds a misspelt word that word TF-IDF cannot', () => {
  const rows = [...Array(jackets.size).keys()];
  const best = (grain) => rankByTfIdf(jackets, ['reflektiv'], rows, grain)[0];
  expect(best('word').score).toBe(0);
  expect(jackets.idOf(best('character').row)).toBe('d');
});

test('the dense route finds a product by meaning, with no word in common', () => {
  const catalog = catalogOf([
    product('tax', 'Tax poster'),
    product('car', 'Engine poster'),
    product('ocean', 'Ocean poster'),
    product('sea', 'Sea poster'),
  ]);
  const others = ['patch-validation', 'lexical-route', 'attribute-route', 'lambdamart'];
  const { ranking } = talk(catalog, without('narrow', ...others), ['a sea poster']);
  expect(ranking.slice(0, 2)).toEqual(['sea', 'ocean']);
});

test('the retrieval policy reads deeper for a browser, and leans more on meaning', () => {
  const policyOf = (message) => talk(dresses, 'narrow', [message]).notes('retrieval-policy');
  const [browsing, buying, specific] = ['a dress', 'a dress, must be red', 'a red silk dress under $95'].map(
    policyOf,
  );
  expect(browsing.depth).toBeGreaterThan(buying.depth);
  expect(buying.depth).toBeGreaterThan(specific.depth);
  expect(browsing['dense-route']).toBeGreaterThan(buying['dense-route']);
});

test('three-state evidence removes a product over budget, and keeps one with no price', () => {
  const catalog = catalogOf([
    product('dear', 'Red dress', { price: 90 }),
    product('unpriced', 'Red dress'),
    product('cheap', 'Red dress', { price: 20 }),
  ]);
  const { notes, ranking } = talk(catalog, 'narrow', ['a red dress under $30']);
  expect(notes('three-state-evidence')).toEqual({ removed: 1, keptThoughUnknown: 1, kept: 2 });
  expect(ranking).toEqual(['cheap', 'unpriced', 'dear']);
});
