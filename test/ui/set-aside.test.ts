import { expect, test } from 'vitest';
import { isSetAside } from '../../src/ui/results/chips.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';

const dress = (id, title, price) => product(id, title, { price, categories: ['Women', 'Dresses'] });
const catalog = catalogOf([
  dress('a', 'Red Cotton Dress', 90),
  dress('b', 'Blue Silk Dress', 40),
  dress('c', 'Green Linen Dress', 30),
  dress('d', 'Red Linen Dress', 120),
]);

test('a chip that is set aside never stands above a card that ticks it', () => {
  let asides = 0;
  for (const color of ['red', 'blue', 'yellow'])
    for (const rest of ['silk dress', 'wool dress', 'linen dress under 50', 'cotton dress under 20']) {
      const { view } = converse(catalog, [`${color} ${rest}`]);
      const ticked = view.cards.flatMap(({ reasons }) =>
        reasons.filter(({ verdict }) => verdict === 'match'),
      );
      for (const { kind, label, constraintIds } of view.relaxed) {
        if (!isSetAside(view, kind === 'wish' ? constraintIds[0] : kind)) continue;
        asides++;
        expect(ticked.map((reason) => reason.label)).not.toContain(label);
      }
    }
  expect(asides).toBeGreaterThan(0);
});
