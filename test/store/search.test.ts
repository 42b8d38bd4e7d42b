import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { allOf, anyOf, inColumns, phrase } from '../../src/store/match.ts';
import { terms, tokenize } from '../../src/analysis/normalize.ts';
import { catalogOf, product } from '../support/catalog.ts';
import { propertyOptions } from '../support/property.ts';

const catalog = catalogOf([
  product('tee', "Men's T-Shirt, size 9.5", {
    features: ['No fading after 50 washes', 'Imported'],
    categories: ['Men', 'Tees'],
  }),
  product('scarf', 'Café Scarves', { description: ['Grey wool.'], details: { 'Care Label': 'Dry clean' } }),
  product('kimono', '夏の浴衣セット'),
]);
const found = (text) => Array.from(catalog.text.rows(phrase(terms(text))), catalog.idOf);
const quotesIn = (text) => catalog.quotes.findQuotes(text, tokenize(text));

describe('the text index', () => {
  test.each([
    ['mens tshirt', 'tee'],
    ['9.5', 'tee'],
    ['cafe scarf', 'scarf'],
    ['gray', 'scarf'],
    ['浴衣', 'kimono'],
  ])('finds %s however the listing spells it', (text, id) => expect(found(text)).toEqual([id]));

  test('keeps to a range of rows and to a column', () => {
    const row = catalog.rowOf('scarf');
    expect([...catalog.text.rows(phrase(['wool']), { from: row, to: row + 1 })]).toEqual([row]);
    expect([...catalog.text.rows(phrase(['wool']), { from: row + 1, to: 9 })]).toEqual([]);
    expect([...catalog.text.rows(inColumns(['title'], phrase(['wool'])))]).toEqual([]);
  });

  test('takes any text as a query, normalised or not', () => {
    const syntax = fc.constantFrom('"', '*', ' OR ', 'NEAR(', '\0', '{title}:', '^', '-', "'", ')');
    const text = fc.array(fc.oneof(syntax, fc.string({ unit: 'binary' }))).map((parts) => parts.join(''));
    fc.assert(
      fc.property(text, (query) => {
        const words = terms(query).map((term) => phrase([term]));
        for (const match of [phrase([query]), anyOf(words), inColumns(['title'], allOf(words))]) {
          expect(catalog.text.rows(match).length).toBeLessThanOrEqual(catalog.size);
        }
      }),
      propertyOptions(),
    );
  });
});

describe('quotations', () => {
  test('are found whole, anywhere in a message', () => {
    expect(
      quotesIn('from Men Tees, ideally No fading after 50 washes; care label: dry clean!'),
    ).toMatchObject([
      { of: 'category', text: 'Men Tees', verbatim: true },
      { of: 'entry', text: 'No fading after 50 washes', verbatim: true },
      { of: 'entry', text: 'care label: dry clean', verbatim: false },
    ]);
  });

  test('are not found in part', () => expect(quotesIn('No fading after 50')).toEqual([]));
});
