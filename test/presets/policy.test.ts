import { expect, test } from 'vitest';
import { informationGain } from '../../src/contest/systems/parts/information-gain.ts';
import { candidateSetSize } from '../../src/contest/systems/tenfold/candidate-set.ts';
import { catalogOf, product } from '../support/catalog.ts';
import { BROWSE, BUY, JACKETS, matters, NOTHING_MORE, talk, without } from './support.ts';

const jackets = catalogOf(JACKETS);
const TWINS = [BUY, matters('Hidden storm flap', 'Packs into itself')];
const UNIQUE = [BUY, matters('Reflective piping', 'Two chest pockets')];
const dressesOf = (...titles) => catalogOf(titles.map((title) => product(title, `${title} dress`)));

test('Fable7 offers one product while several cards fit, and the full list once one does', () => {
  const { picks } = talk(jackets, 'fable7', UNIQUE);
  expect(picks[0]).toEqual(['a']);
  expect(picks[1][0]).toBe('d');
  expect(picks[1]).toHaveLength(6);
  expect(talk(jackets, without('fable7', 'abstention'), [BUY]).picks[0]).toHaveLength(6);
});

test('Fable7 releases the full list on the last turn, however many still fit', () => {
  const clones = catalogOf(
    Array.from({ length: 30 }, (_, at) => ({ ...JACKETS[0], parent_asin: `clone-${at}` })),
  );
  const { picks } = talk(clones, 'fable7', [
    BUY,
    matters('Hidden storm flap', 'Two chest pockets'),
    ...Array(8).fill(NOTHING_MORE),
  ]);
  expect(picks.map(({ length }) => length)).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 1, 10]);
  expect(new Set(picks.flat()).size).toBe(19);
});

test('rotation moves on from a pick that was passed over, but not for a shopper in their own words', () => {
  const firsts = (options, messages) => talk(jackets, options, messages).picks.map(([first]) => first);
  expect(firsts('fable7', [...TWINS, NOTHING_MORE])).toEqual(['a', 'b', 'c']);
  expect(firsts(without('fable7', 'rotation'), [...TWINS, NOTHING_MORE])).toEqual(['a', 'b', 'b']);
  expect(firsts('fable7', ['a reflective jacket', 'with some piping'])).toEqual(['d', 'd']);
});

test('Tenfold holds among look-alikes, and recommends once one stands out or nothing is left to learn', () => {
  const lengths = (options, messages) => talk(jackets, options, messages).picks.map(({ length }) => length);
  expect(lengths('tenfold', UNIQUE)).toEqual([0, 6]);
  expect(lengths('tenfold', [...TWINS, NOTHING_MORE])).toEqual([0, 0, 6]);
  expect(lengths(without('tenfold', 'confidence-controller'), [BUY])).toEqual([6]);
});

test("Tenfold's candidate set contracts as the shopper says more", () => {
  const sizeOf = (messages) => talk(jackets, 'tenfold', messages).notes('candidate-set').size;
  expect(sizeOf([BROWSE])).toBeGreaterThan(3);
  expect(sizeOf(UNIQUE)).toBe(1);
});

test('a candidate set holds the scores above its threshold, or all that was searched if that is zero', () => {
  const hits = [10, 9.5, 5].map((score, row) => ({ row, score }));
  expect(candidateSetSize(hits, 0.9, 400)).toBe(2);
  expect(candidateSetSize(hits, 0, 400)).toBe(400);
});

test('the ladder starts with the attribute that the pool has answers about', () => {
  const secondAsk = (catalog) => talk(catalog, 'threadline', ['a dress', NOTHING_MORE]).asks[1];
  expect(secondAsk(dressesOf('Red', 'Blue', 'Green silk', 'Pink linen'))).toBe('color');
  expect(secondAsk(dressesOf('Silk', 'Linen', 'Green cotton', 'Pink wool'))).toBe('material');
});

test('information gain is the entropy that an answer removes', () => {
  expect(informationGain([2, 2, 2, 2], 8)).toBe(2);
  expect(informationGain([8], 8)).toBe(0);
  expect(informationGain([2, 2], 8)).toBe(1);
});

test.each(['constraintgraph', 'narrow'])('%s asks what splits the pool best, and never twice', (preset) => {
  const catalog = dressesOf('Red silk', 'Blue silk', 'Green silk', 'Pink linen');
  const { asks } = talk(catalog, preset, ['a dress', 'no preference']);
  expect(asks).toEqual(['color', 'material']);
  const { questions } = talk(catalog, preset, ['a dress']).trace();
  expect(questions[0]).toEqual({ attribute: 'color', value: 2, chosen: true });
});

test('the open question gains most from a shopper who quotes listings', () => {
  expect(talk(jackets, 'constraintgraph', [BROWSE]).asks).toEqual(['other']);
});
