import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { createShop } from '../../src/compose.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';

const infoOf = (products) => createShop(catalogOf(products)).info();

describe('the opening screen', () => {
  const filed = (id, title, path) => product(id, title, { categories: path.split(' > '), store: 'Acme' });

  test('has one tile and one example for the levels of a path that hold the same products', () => {
    const { categories, examples } = infoOf([
      filed('a', 'Acme Glow 200', 'Home > Lighting > Lamps > Desk Lamps'),
      filed('b', 'Acme Chop 9', 'Garden > Tools > Cutters > Axes'),
    ]);
    expect(categories.map(({ sample }) => sample.id).sort()).toEqual(['a', 'b']);
    expect(new Set(examples).size).toBe(examples.length);
  });

  test('words each example differently', () => {
    const { examples } = infoOf(demoProducts(5, 600));
    const shapes = [/anything but/, /^Show me/, /or maybe/, /under|\$/];
    for (const shape of shapes)
      expect(examples.filter((text) => shape.test(text)).length, String(shape)).toBeLessThan(2);
    expect(examples).toHaveLength(4);
  });

  test('pictures a kind by a product that is mainly of that kind', () => {
    const loved = { average_rating: 5, rating_number: 900 };
    const { categories } = infoOf([
      product('pair', 'Blouse with Skirt', { ...loved, categories: ['Skirts'] }),
      product('skirt', 'Pleated Skirt'),
      ...['Ankle Boots', 'Straw Hat', 'Tote Bag', 'Gold Necklace'].map((title) => product(title, title)),
    ]);
    expect(categories.find(({ choice }) => choice.value === 'skirt')).toMatchObject({
      choice: { count: 2 },
      sample: { id: 'skirt' },
    });
  });
});

test('a word that only sometimes names a garment is not marked in passing', () => {
  const features = ['Soft knit that skims the body', 'Wear this blouse anywhere'];
  const { shop } = converse(catalogOf([product('top', 'Collared Top', { features })]), ['a top']);
  expect(shop.detail('test', 'top').marks.toSorted()).toEqual(['Top', 'blouse']);
});
