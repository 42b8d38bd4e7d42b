import { expect, test } from 'vitest';
import { emptyState } from '../../src/dialogue/reduce.ts';
import { invalidWishes } from '../../src/contest/systems/narrow/invalid.ts';
import { dropFiller } from '../../src/contest/systems/threadline.ts';
import { catalogOf, product } from '../support/catalog.ts';
import { BROWSE, BUY, DRESSES, JACKETS, matters, NOTHING_MORE, talk, without } from './support.ts';

const dresses = catalogOf(DRESSES);
const jackets = catalogOf(JACKETS);
const OVERRIDE = [
  "I'm looking for Shell Jackets. Two chest pockets",
  matters('Hidden storm flap'),
  'Actually, ignore my earlier preference. What I need is: Taped seams throughout.',
];

test.each([
  ['threadline', 'override-detection'],
  ['fable7', 'override-detection'],
  ['constraintgraph', 'event-replay'],
  ['tenfold', 'selective-invalidation'],
  ['narrow', 'constraint-lifecycle'],
])('%s forgets a withdrawn wish, and only that, through %s', (preset, stage) => {
  const firsts = (options) =>
    ['green', 'red'].map(
      (color) => talk(dresses, options, [`a ${color} linen dress`, `forget the ${color}`]).ranking[0],
    );
  const [green, red] = firsts(preset);
  expect(green).toMatch(/linen$/);
  expect(green).toBe(red);
  expect(firsts(without(preset, stage))).toEqual(['green-linen', 'red-linen']);
});

test('an override drops the opening quotation and keeps the later ones', () => {
  const { notes } = talk(jackets, 'tenfold', OVERRIDE);
  expect(notes('selective-invalidation').dropped).toBe('two chest pockets');
  expect(notes('strict-filter').after).toBe(3);
  expect(
    talk(jackets, without('tenfold', 'selective-invalidation'), OVERRIDE).notes('strict-filter').after,
  ).toBe(1);
});

test('a new generation intersects only its own wishes, and keeps older ones as clues', () => {
  const { notes, ranking } = talk(jackets, 'constraintgraph', OVERRIDE);
  expect(notes('intent-generations')).toEqual({
    generation: 1,
    sinceTurn: 3,
    dropped: 'two chest pockets',
    kept: 2,
  });
  expect(notes('exact-intersection')).toMatchObject({ intersection: 4, clues: 1 });
  expect(ranking.slice(0, 3).sort()).toEqual(['a', 'b', 'c']);
  const leaky = talk(jackets, without('constraintgraph', 'intent-generations'), OVERRIDE);
  expect(leaky.notes('exact-intersection')).toMatchObject({ intersection: 1, clues: 0 });
});

test('BM25 and both kinds of TF-IDF run only after a reset', () => {
  const routesOf = (messages) =>
    talk(jackets, 'constraintgraph', messages)
      .trace()
      .routes.map(({ route }) => route);
  expect(routesOf(OVERRIDE.slice(0, 2))).toEqual(['exact-intersection']);
  expect(routesOf(OVERRIDE)).toEqual(['exact-intersection', 'reset-bm25', 'word-tf-idf', 'character-tf-idf']);
});

test('a non-answer ends the open questions only if filler is detected', () => {
  const messages = ['a dress', NOTHING_MORE];
  expect(talk(dresses, 'threadline', messages).asks).toEqual(['other', 'material']);
  expect(talk(dresses, without('threadline', 'filler-detection'), messages).asks).toEqual(['other', 'other']);
});

const wish = (id, attribute, value, more = {}) => ({
  id,
  turn: 1,
  attribute,
  value,
  polarity: 'want',
  strength: 'prefer',
  ...(attribute !== 'other' && { concept: value }),
  ...more,
});

test('the stray words of a non-answer are filler, and a real wish beside them is not', () => {
  const state = { ...emptyState(), exchanges: [{ turn: 1, heard: { passed: 'declined' } }] };
  const wishes = [
    wish(1, 'other', 'judgment'),
    wish(2, 'color', 'red'),
    wish(3, 'other', 'ruffles', { turn: 2 }),
  ];
  expect(dropFiller({ state, wishes })[0].wishes).toEqual(wishes.slice(1));
});

test('validation rejects contradicted, inapplicable and unsearchable wishes', () => {
  const wishes = [
    wish(1, 'material', 'suede'),
    wish(2, 'material', 'leather', { polarity: 'avoid' }),
    wish(3, 'sleeve', 'sleeveless'),
    wish(4, 'other', 'zorblax'),
    wish(5, 'color', 'red'),
    // No listing says this, but the dense route can use it.
    wish(6, 'other', 'ocean'),
  ];
  const rejected = invalidWishes(dresses, { value: 'boots', concept: 'boots' }, wishes);
  expect(rejected.map(({ value }) => value)).toEqual(['suede', 'sleeveless', 'zorblax']);
});

test('validation stops a contradicted wish that the lifecycle let through', () => {
  const boots = catalogOf([product('suede', 'Suede boots'), product('rubber', 'Rubber boots')]);
  const run = (...off) =>
    talk(boots, without('narrow', 'constraint-lifecycle', ...off), ['suede boots', 'no leather']);
  expect(run().notes('patch-validation')).toEqual({ dropped: 'suede', kept: 1 });
  expect(run().notes('intent-routing').requirements).not.toContain('suede');
  expect(run('patch-validation').notes('intent-routing').requirements).toContain('suede');
});

test('the route is chosen afresh each turn', () => {
  const intentOf = (catalog, ...messages) =>
    talk(catalog, 'threadline', messages).notes('intent-routing').intent;
  expect(intentOf(jackets, BUY)).toBe('buying');
  expect(intentOf(jackets, BROWSE)).toBe('browsing');
  expect(intentOf(jackets, BROWSE, matters('Hidden storm flap'))).toBe('buying');
  expect(intentOf(dresses, 'a dress, must be red', 'forget the red')).toBe('browsing');
});
