import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { optionsOf } from '../../src/analysis/product.ts';
import { safeAddress } from '../../src/ui/product/address.ts';
import { marker } from '../../src/ui/product/marks.ts';
import { isAvailable, toggled, wishedFor } from '../../src/ui/product/variants.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';
import { propertyOptions } from '../support/property.ts';

describe("a listing's address", () => {
  it.each(['https://shop.example/a?b=c', 'http://shop.example', 'photos/a b.jpg', '../a.png'])(
    'is used when it is %s',
    (address) => expect(safeAddress(address)).toBe(address),
  );

  it.each([
    'javascript:alert(1)',
    ' JaVa\tScript:alert(1)',
    '\u0001javascript:1',
    'data:text/html,a',
    'blob:a',
    'http://',
    ' ',
    null,
  ])('is dropped when it is %j', (address) => expect(safeAddress(address)).toBeNull());
});

describe('marking matches', () => {
  const marked = (marks, text) =>
    marker(marks)(text)
      .filter((piece) => piece.marked)
      .map((piece) => piece.text);

  it('takes whole words in any case, the longest first', () => {
    expect(marked(['red', 'red wine'], 'Tailored in RED, or red wine')).toEqual(['RED', 'red wine']);
  });

  it('finds a word inside unspaced text', () => {
    expect(marked(['红色'], '女式红色连衣裙')).toEqual(['红色']);
  });

  it('never changes the text, whatever the marks', () => {
    fc.assert(
      fc.property(fc.array(fc.string()), fc.string(), (marks, text) => {
        const whole = [text, ...marks].join(' ');
        expect(
          marker(marks)(whole)
            .map((piece) => piece.text)
            .join(''),
        ).toBe(whole);
      }),
      propertyOptions(),
    );
  });
});

describe('picking a variant', () => {
  const variants = [
    { options: { Color: 'Navy', Size: 'S' }, price: 10, inStock: false },
    { options: { Color: 'Navy', Size: 'M' }, price: 10 },
    { options: { Color: 'Red', Size: 'S' }, price: 12 },
  ];
  const navy = new Map([['Color', 'Navy']]);

  it("lists the options in the shop's order", () => {
    expect(optionsOf(variants)).toEqual([
      ['Color', ['Navy', 'Red']],
      ['Size', ['S', 'M']],
    ]);
  });

  it('offers a size only if it is in stock in the colour picked', () => {
    expect(isAvailable(variants, new Map(), 'Size', 'S')).toBe(true);
    expect(isAvailable(variants, navy, 'Size', 'S')).toBe(false);
  });

  const shop = catalogOf([
    product('shirt', 'Oxford Shirt', { variants }),
    product('jeans', 'Straight Jeans', { variants: [{ options: { Waist: '32', Leg: '32' }, price: 10 }] }),
    product('scarf', 'Wool Scarf', {
      variants: ['Navy', 'Blue'].map((Color) => ({ options: { Color }, price: 10 })),
    }),
  ]);

  it.each([
    ['shirt', 'a navy shirt, size M', { Color: 'Navy', Size: 'M' }],
    ['shirt', 'a blue shirt', { Color: 'Navy' }],
    ['scarf', 'a blue scarf', { Color: 'Blue' }],
    ['shirt', 'a shirt, not red', {}],
    ['shirt', 'a navy or red shirt, size small', { Size: 'S' }],
    // That mix is sold out.
    ['shirt', 'a navy shirt, size S', { Color: 'Navy' }],
    // Either option could be meant.
    ['jeans', 'jeans, size 32', {}],
  ])('of the %s starts from what is sure in "%s"', (id, message, picks) => {
    const detail = converse(shop, [message]).shop.detail('test', id);
    expect(Object.fromEntries(wishedFor(detail.product.variants, detail.wished))).toEqual(picks);
  });

  it('never leaves a mix that no variant has', () => {
    const navyMedium = toggled(variants, navy, 'Size', 'M');
    expect([...toggled(variants, navyMedium, 'Color', 'Red')]).toEqual([['Color', 'Red']]);
  });
});
