import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { terms, tokenize } from '../../src/analysis/normalize.ts';
import { propertyOptions } from '../support/property.ts';

describe('word forms', () => {
  test.each([
    ['tshirt', 't-shirt', 'T shirts'],
    ['vneck', 'V-neck', 'v neck'],
    ['crossbody', 'cross-body', 'Cross Body'],
    ['backpacks', 'back pack', 'back-packs'],
    ['colourblock', 'color block', 'colour-blocked'],
    ['grey', 'gray', 'Greys'],
    ['scarf', 'scarves', 'Scarf'],
    ['tie', 'ties', 'tied'],
  ])('%s, %s and %s are indexed alike', (first, ...others) => {
    for (const other of others) expect(terms(other)).toEqual(terms(first));
  });

  test.each([
    ['shorts', 'short'],
    ['organic', 'organ'],
    ['plated', 'plate'],
    ['evening', 'even'],
    ['one', 'on'],
  ])('%s stays apart from %s', (word, other) => {
    expect(terms(word)).not.toEqual(terms(other));
  });

  test('split and joined tokens point at their own characters', () => {
    const text = 'a tshirt, cross-body';
    expect(tokenize(text).map(({ start, end }) => text.slice(start, end))).toEqual([
      'a',
      't',
      'shirt',
      'cross-body',
    ]);
  });

  test('plain text gives the words that it gives with an accent on each, which only the full pattern reads', () => {
    const word = fc.stringMatching(/^[abZ01]{1,12}$/);
    const gap = fc.constantFrom(' ', '-', ', ', '. ', '/', '\n', ' (', ': ');
    const wordsOf = (parts, mark) =>
      tokenize(parts.map(([each, after]) => each + mark + after).join('')).map((token) => token.word);
    fc.assert(
      fc.property(fc.array(fc.tuple(word, gap)), (parts) => {
        expect(wordsOf(parts, '')).toEqual(wordsOf(parts, '\u0301'));
      }),
      propertyOptions(500),
    );
  });

  test('punctuation keeps two words from joining', () => {
    expect(tokenize('cross, body').map((token) => token.word)).toEqual(['cross', 'body']);
  });
});
