import { describe, expect, test } from 'vitest';
import { createAnalyser } from '../../catalog/analysis/analyse.ts';
import { conceptKey } from '../../src/analysis/concept.ts';
import { BUILD_PACKS } from '../../src/build-plugins.ts';
import { catalogOf } from '../support/catalog.ts';
import { listing } from './listing.ts';

const shopOf = (title) =>
  createAnalyser(
    BUILD_PACKS,
    Array.from({ length: 40 }, () => listing({ title })),
  );
const keysIn = (shop, fields) => shop.analyse(listing(fields)).facts.map(conceptKey);

describe('in a shop of other goods', () => {
  const hardware = shopOf('18-Volt Cordless Drill');

  test.each([
    '3 in. x 21 in. Belt Sander',
    'Toilet Wax Ring',
    'Propane Tank Top Heater',
    'Round Table Skirt',
    'Gutter End Cap',
    'Neoprene Laptop Sleeve',
    '3/4 in. Copper Tee',
    'Mower Drive Belt',
    'Girls Bed Skirt',
    'Coupler Set with Male Plug',
    'Gaming PC with GTX 1660',
  ])('"%s" is nothing to wear', (title) => {
    expect(keysIn(hardware, { title }).filter((key) => !/^(?:color|material):/.test(key))).toEqual([]);
  });

  test.each([
    [{ title: 'Large Leather Work Gloves' }, 'type:gloves'],
    [{ title: "Men's Heated Jacket" }, 'type:jacket'],
    [{ title: 'Ridge 2', categories: ['Jackets'] }, 'type:jacket'],
    [{ title: 'Jewelry Armoire', categories: ['Jewelry Armoires'] }, 'type:jewelry armoires'],
    [{ title: 'Black Waterproof Tarp' }, 'feature:waterproof'],
    [{ title: 'Black Waterproof Tarp' }, 'color:black'],
  ])('%j gives %s', (fields, key) => expect(keysIn(hardware, fields)).toContain(key));

  test('a title means less than it does in a clothes shop', () => {
    expect(keysIn(hardware, { title: 'Braided Belt' })).not.toContain('type:belt');
    expect(keysIn(shopOf('Linen Dress'), { title: 'Braided Belt' })).toContain('type:belt');
  });
});

test('a tag about another item gives neither a fact nor indexed text', () => {
  const details = { Tags: 'white, black jeans, heeled mules, summer' };
  const catalog = catalogOf([listing({ title: 'Strappy Sandals', details })]);
  expect(catalog.facts(0).filter(({ attribute }) => attribute === 'color')).toMatchObject([
    { value: 'white' },
  ]);
  expect(['black', 'summer', 'mule'].map(catalog.vocabulary.frequency)).toEqual([0, 1, 1]);
  expect(catalog.product(0).details).toEqual(details);
});
