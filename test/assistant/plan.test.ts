import { describe, expect, test } from 'vitest';
import { Planner } from '../../src/contest/cards/plan.ts';
import { priceTaps } from '../../src/search/facets/bands.ts';
import { reward } from '../../src/contest/reward.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';

function planFor(cards, { turn = 1, asked = 'other' } = {}) {
  const catalog = catalogOf(cards.map(([features], at) => product(`p${at}`, 'Thing', { features })));
  const suspects = cards.map(([, chance], at) => ({ row: catalog.rowOf(`p${at}`), chance, disclosed: 0 }));
  const { value, picks } = new Planner(catalog.quotes, 10).plan(suspects, turn, asked);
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
  const mugs = Array.from({ length: 40 }, (_, at) =>
    product(`m${at}`, `${at ? 'Stoneware' : 'Enamel Camping'} Mug`),
  );
  const picksFor = (message) => converse(catalogOf(mugs), [message]).view.pickCount;
  expect(picksFor('a mug')).toBeGreaterThan(2);
  expect(picksFor('an enamel mug')).toBe(1);
});

test('budgets are offered at round figures', () => {
  const bands = priceTaps([9, 12, 19, 24, 33, 48, 52, 110], 'USD');
  expect(bands.map(({ label }) => label)).toEqual(['Under $20', '$20 to $30', '$30 to $50', 'Over $50']);
});
