import fc from 'fast-check';
import { expect, test } from 'vitest';
import { productRow } from '../../src/cli/source/product-row.ts';
import { neutralise } from '../../src/cli/terminal.ts';
import { propertyOptions } from '../support/property.ts';
import { row } from './helpers.ts';

test('text from a catalog cannot steer a terminal', () => {
  expect(neutralise('a\x1b[2Jb\x9b1m\r\u202e\n\té')).toBe('a\\u001b[2Jb\\u009b1m\\u000d\\u202e\n\té');
});

test('JSON that has been made safe for a terminal still reads back the same', () => {
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 1 }),
    fc.constantFrom('\\', '\x7f', '\x9b', '\u2028'),
  );
  fc.assert(
    fc.property(fc.string({ unit }), (text) => {
      const printed = neutralise(JSON.stringify(text));
      expect(printed).not.toMatch(/[\p{Cc}\u2028]/u);
      expect(JSON.parse(printed)).toBe(text);
    }),
    propertyOptions(),
  );
});

test('a printed product has the lowest price that a shopper can pay today', () => {
  const variants = [
    { options: { Size: 'S' }, price: 10, inStock: false },
    { options: { Size: 'M' }, price: 50, sale: { price: 35, until: '2030-01-01T00:00:00Z' }, inStock: true },
    { options: { Size: 'L' }, price: 40 },
  ];
  const product = row('A', { variants, card: ['private'] });
  const during = productRow(product, 'EUR', Date.parse('2029-06-01'));
  expect(during).toMatchObject({ price: 35, regular_price: 50, in_stock: true, currency: 'EUR' });
  expect(during).toMatchObject({ variants: [{ price: 10, in_stock: false }, { price: 35 }, { price: 40 }] });
  expect(during).not.toHaveProperty('card');
  expect(productRow(product, 'EUR', Date.parse('2030-06-01'))).toMatchObject({
    price: 40,
    regular_price: undefined,
  });
});
