import { describe, expect, test } from 'vitest';
import { buildCatalog } from '../../catalog/build/build.ts';
import { loadCatalog } from '../../catalog/load.ts';
import { conceptKey } from '../../src/analysis/concept.ts';
import { apparel } from '../../src/apparel/index.ts';
import { BUILD_PACKS } from '../../src/build-plugins.ts';
import { labelOf } from '../../src/dialogue/labels.ts';
import { emptyState } from '../../src/dialogue/reduce.ts';
import { read } from '../../src/language/read.ts';
import { catalogOf, converse, product, sqlite } from '../support/catalog.ts';
import { lexicon } from '../support/lexicon.ts';

const coffee = {
  name: 'coffee',
  attributes: {
    type: { group: 'type', concepts: { coffee: { words: 'joe' }, espresso: { is: 'coffee' } } },
    roast: {
      group: 'roast',
      traits: { names: 'roast, roasts', oneAtATime: true, chip: { '': '{value} roast' } },
      concepts: { gentle: { words: 'breakfast' }, french: { words: 'smoky', lay: 'tastes of bonfire' } },
    },
  },
};

const products = [
  product('A', 'Breakfast Espresso', { price: 9, categories: ['Beans'] }),
  product('B', 'Smoky Harbor Coffee', { price: 12, categories: ['Beans'] }),
  product('C', 'Burr Grinder', { price: 60, categories: ['Grinders'], details: { Finish: 'Brushed' } }),
  product('D', 'Hand Grinder', { price: 25, categories: ['Grinders'], details: { Finish: 'Lacquered' } }),
  product('E', 'Smoky Gray Linen Dress', { price: 40, categories: ['Dresses'] }),
];
const open = (packs) => loadCatalog(sqlite, buildCatalog(sqlite, products, { packs }), undefined, packs);
const factsOf = (catalog, id) => catalog.facts(catalog.rowOf(id)).map(conceptKey);

describe.each([
  ['alone', [coffee]],
  ['beside apparel', [...BUILD_PACKS, coffee]],
])('a pack of data, %s,', (_, packs) => {
  const catalog = open(packs);

  test('gives facts to its own goods, and to no others', () => {
    expect(factsOf(catalog, 'A')).toEqual(['type:espresso', 'roast:gentle']);
    expect(factsOf(catalog, 'E')).not.toContain('roast:french');
  });

  test('is understood, worded and searched', () => {
    const { view, ids } = converse(catalog, ['some breakfast joe', 'make it one that tastes of bonfire']);
    expect(view.state.constraints.map((wish) => labelOf(wish, catalog.lexicon.wording))).toEqual([
      'french roast',
    ]);
    expect(ids[0]).toBe('B');
  });

  test('has attributes that can be waived by name', () => {
    expect(converse(catalog, ['french coffee', 'any roast']).view.state.constraints).toEqual([]);
  });
});

test('a catalog builds and converses with no pack', () => {
  const catalog = open([]);
  expect(factsOf(catalog, 'C')).toEqual(['type:grinders', 'finish:brushed']);
  expect(converse(catalog, ['a grinder under 30']).ids[0]).toBe('D');
  expect(converse(catalog, ['a grinder', 'not lacquered']).ids[0]).toBe('C');
  expect(converse(catalog, ['a linen dress in size 10 for my mom']).ids[0]).toBe('E');
});

test('the reader knows only the lexicon that comes with the message', () => {
  const { vocabulary } = catalogOf([product('d', 'Gray Dress')]);
  const attributesIn = (given) =>
    read('a gray floral one for my mom', {
      state: emptyState(),
      vocabulary: { ...vocabulary, lexicon: given },
      lookUp: () => null,
    })
      .patch.flatMap(({ wish }) => wish?.attribute ?? [])
      .filter((attribute) => attribute !== 'other');
  expect(attributesIn(lexicon)).toEqual(['color', 'pattern', 'audience']);
  expect(attributesIn(lexicon.general())).toEqual(['color']);
});

test('every mark of the apparel pack names a concept', () => {
  const keys = Object.values(apparel.marks).flatMap((list) => list.replaceAll('=', '').split(', '));
  const known = lexicon.attributes.flatMap(lexicon.conceptsOf).map(conceptKey);
  expect(keys.filter((key) => !known.includes(key))).toEqual([]);
});
