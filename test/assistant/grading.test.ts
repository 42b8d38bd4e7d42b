import { DEFINITIONS } from '../support/lexicon.ts';
import { expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { gradeByFacts, offerGrader } from '../../src/search/evidence/facts.ts';
import { Grade } from '../../src/search/evidence/grade.ts';
import { holdersOf } from '../../src/search/evidence/holders.ts';
import { catalogOf, product } from '../support/catalog.ts';

test('the quick ways to grade a catalog agree with a look at each product, for every concept', () => {
  const catalog = catalogOf(demoProducts(11, 300));
  const rows = Array.from({ length: catalog.size }, (_, row) => row);
  const brands = catalog.factIndex.byAttribute.get('brand').slice(0, 5);
  for (const concept of [...Array.from(DEFINITIONS.values(), (each) => each.concept), ...brands]) {
    const grades = rows.map(offerGrader(catalog, concept));
    const holders = rows.filter((row) => grades[row] >= Grade.Prose);
    expect(gradeByFacts(catalog, concept).join(), concept.value).toBe(grades.join());
    expect(holdersOf(catalog, concept).join(), concept.value).toBe(holders.join());
  }
});

test('a brand is held by its own products and by titles that name it, whether or not it has products', () => {
  const catalog = catalogOf([
    product('own', 'Drill', { store: 'North Peak' }),
    product('named', 'Battery for North Peak drills, North Peak saws', { store: 'Voltix' }),
    product('apart', 'North facing peak lamp', { store: 'Voltix', description: ['Not by North Peak.'] }),
  ]);
  const idsOf = (value) => Array.from(holdersOf(catalog, { attribute: 'brand', value }), catalog.idOf).sort();
  expect([idsOf('north peak'), idsOf('peak lamp')]).toEqual([['named', 'own'], ['apart']]);
});
