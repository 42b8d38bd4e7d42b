import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { safeAddress } from '../../src/ui/product/address.ts';
import { marker } from '../../src/ui/product/marks.ts';
import { isAvailable, optionsOf, toggled, wishedFor } from '../../src/ui/product/variants.ts';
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

  const want = (value, more = {}) => ({ value, polarity: 'want', ...more });

  it.each([
    ['a colour and a size', [want('navy'), want('medium', { concept: 'm' })], { Color: 'Navy', Size: 'M' }],
    ['an avoided colour', [want('red', { polarity: 'avoid' })], {}],
    ['either of two colours', [want('navy'), want('red'), want('s')], { Size: 'S' }],
    ['a mix that is sold out', [want('navy'), want('s')], { Color: 'Navy' }],
  ])('starts from what is sure in the wishes, given %s', (_, wishes, picks) => {
    expect(Object.fromEntries(wishedFor(variants, wishes))).toEqual(picks);
  });

  it('picks nothing for a wish that two options could mean', () => {
    const jeans = [{ options: { Waist: '32', Leg: '32' }, price: 10 }];
    expect(wishedFor(jeans, [want('32')]).size).toBe(0);
  });

  it('never leaves a mix that no variant has', () => {
    const navyMedium = toggled(variants, navy, 'Size', 'M');
    expect([...toggled(variants, navyMedium, 'Color', 'Red')]).toEqual([['Color', 'Red']]);
  });
});
