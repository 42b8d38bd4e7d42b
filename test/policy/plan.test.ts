import { describe, expect, test } from 'vitest';
import { listLength } from '../../src/policy/list-length.ts';
import { Planner } from '../../src/contest/cards/plan.ts';
import { priceBands } from '../../src/search/facets/price-bands.ts';
import { reward } from '../../src/contest/reward.ts';
import { catalogOf, product } from '../support/catalog.ts';

function planFor(cards, { turn = 1, asked = 'other', choosesProducts = true } = {}) {
  const catalog = catalogOf(cards.map(([features], at) => product(`p${at}`, 'Thing', { features })));
  const suspects = cards.map(([, chance], at) => ({ row: catalog.rowOf(`p${at}`), chance, disclosed: 0 }));
  const { value, picks } = new Planner(catalog.quotes, { longest: 10, choosesProducts }).plan(
    suspects,
    turn,
    asked,
  );
  return { value, ids: picks.map(({ row }) => catalog.idOf(row)) };
}

const lookAlikes = (count, chance) => Array.from({ length: count }, () => [['Imported'], chance]);

describe('the plan for a shopper who quotes listings', () => {
  test('commits to one product while an answer would tell the rest apart', () => {
    const { ids, value } = planFor([
      [['Alpha'], 0.5],
      [['Beta'], 0.3],
      [['Gamma'], 0.2],
    ]);
    expect(ids).toEqual(['p0']);
    expect(value).toBeCloseTo(0.5 * reward(1, 1) + 0.5 * reward(2, 1));
  });

  test('shows one of several look-alikes before a likelier product that the answer will single out', () => {
    const cards = [[['Alpha'], 0.28], ...lookAlikes(3, 0.24)];
    expect(planFor(cards).ids).toEqual(['p1']);
    expect(planFor(cards).value).toBeGreaterThan(planFor(cards, { choosesProducts: false }).value);
  });

  test('lengthens the list when there are more look-alikes than turns', () => {
    expect(planFor(lookAlikes(40, 1 / 40)).ids.length).toBeGreaterThan(2);
    expect(planFor(lookAlikes(12, 1 / 12), { turn: 10 }).ids).toHaveLength(10);
  });

  test('values a question by what it would bring out', () => {
    const cards = ['Slim fit', 'Loose fit', 'Boxy fit', 'Snug fit'].map((fit) => [
      ['Imported', 'Washable', fit],
      0.25,
    ]);
    const valueOf = (asked) => planFor(cards, { asked }).value;
    expect(valueOf('style')).toBeGreaterThan(valueOf('other'));
    expect(valueOf('other')).toBeGreaterThan(valueOf('budget'));
  });
});

test('a person gets a long list while the belief is flat, and a short one once it is not', () => {
  const candidates = (chances) => chances.map((chance, row) => ({ row, chance }));
  expect(listLength(candidates(Array(50).fill(0.02)), 10)).toBe(10);
  expect(listLength(candidates([0.9, 0.08, ...Array(20).fill(0.001)]), 10)).toBe(2);
});

test('budgets are offered at round figures, with their counts', () => {
  const bands = priceBands(Float64Array.from([9, 12, 19, 24, 33, 48, 52, 110]), 'USD');
  expect(bands.map(({ label, count }) => [label, count])).toEqual([
    ['Under $20', 3],
    ['$20 to $30', 1],
    ['$30 to $50', 2],
    ['Over $50', 2],
  ]);
});
