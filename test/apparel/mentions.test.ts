import { lexicon } from '../support/lexicon.ts';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tokenize } from '../../src/analysis/normalize.ts';
import { propertyOptions } from '../support/property.ts';

const { traits, conceptsOf, findMentions, normalizeSize, wordingsOf } = lexicon;

const mentionsIn = (text: string) => findMentions(tokenize(text), text);
const firm = (text: string) =>
  mentionsIn(text)
    .filter((mention) => !mention.ambiguous)
    .map(({ attribute, value }) => `${attribute}:${value}`);

describe('finding concepts in text', () => {
  test.each([
    ['trainers', 'type:sneakers'],
    ['a woolly jumper', 'type:sweater'],
    ['wellies', 'type:rain boots'],
    ['tshirts', 'type:t-shirt'],
    ['cross-body', 'type:crossbody bag'],
    ['salwar kameez', 'type:kurta set'],
    ['wine coloured', 'color:wine'],
    ['pale blue', 'color:light blue'],
    ['elastane', 'material:spandex'],
    ['vegan leather', 'material:faux leather'],
    ['a stretchy waistband', 'closure:elastic waist'],
    ['no sleeves', 'sleeve:sleeveless'],
    ['keeps my feet dry', 'feature:waterproof'],
    ['keeps her feet dry', 'feature:waterproof'],
    ['thin straps', 'neckline:spaghetti straps'],
    ['goes down to my ankles', 'length:ankle length'],
    ['poofy sleeves', 'sleeve:puff sleeve'],
    ['flowery', 'pattern:floral'],
    ['a motorbike style jacket', 'type:biker jacket'],
    ['the straps should be twisted', 'feature:twist'],
    ['jean jacket', 'material:denim'],
    ['it ties at the back of the neck', 'neckline:halter'],
    ['for my niece', 'audience:girls'],
    ['3/4-length sleeves', 'sleeve:3/4 sleeve'],
  ])('"%s" names %s', (text, key) => {
    expect(firm(text)).toContain(key);
  });

  test('a lay phrase is marked as one, and a trade word is not', () => {
    expect(mentionsIn('flowery')[0].lay).toBe(true);
    expect(mentionsIn('floral')[0].lay).toBeUndefined();
  });

  test('a word that says something is absent is marked as a denial', () => {
    expect(mentionsIn('unlined')).toEqual([
      { attribute: 'feature', value: 'lined', from: 0, to: 1, denied: true },
    ]);
  });

  test('a word with several senses gives each, marked as ambiguous', () => {
    const senses = mentionsIn('tie');
    expect(senses.map((sense) => sense.attribute).sort()).toEqual(['closure', 'type']);
    expect(senses.every((sense) => sense.ambiguous)).toBe(true);
  });

  test('a word reaches its head across other adjectives, and covers only itself', () => {
    const sleeves = mentionsIn('long, wide puff sleeves').filter(
      (mention) => mention.value === 'long sleeve',
    );
    expect(sleeves).toMatchObject([{ from: 0, to: 1 }]);
  });

  test('a word does not reach its head across its opposite', () => {
    expect(firm('short, long-sleeved dress')).not.toContain('sleeve:short sleeve');
  });

  test('a shared stem alone names nothing', () => {
    expect(firm('dressed for watching films')).toEqual([]);
    expect(firm('nylon')).toEqual(['material:nylon']);
    expect(firm('khaki')).toEqual(['color:khaki']);
  });

  test('no phrase runs across punctuation', () => {
    expect(firm('something light, blue if you can')).not.toContain('color:light blue');
  });

  test('every mention lies within the tokens, whatever the text', () => {
    const word = fc.oneof(
      fc.string(),
      fc.constantFrom('long', 'the', 'sleeves', 'tshirt', 'cross', 'body', 'constructor'),
    );
    const check = fc.property(fc.array(word), (words) => {
      const tokens = tokenize(words.join(' '));
      return findMentions(tokens).every(({ from, to }) => from >= 0 && from < to && to <= tokens.length);
    });
    fc.assert(check, propertyOptions());
  });
});

describe('looking concepts up', () => {
  test('wordings are those of listings, not of shoppers', () => {
    const wordings = wordingsOf({ attribute: 'feature', value: 'waterproof' });
    expect(wordings[0]).toBe('waterproof');
    expect(wordings).toContain('rainproof');
    expect(wordings.join()).not.toContain('feet');
  });

  test('a catalog’s own concept has only its value, and its attribute no built-in concepts', () => {
    expect(wordingsOf({ attribute: 'brand', value: 'acme' })).toEqual(['acme']);
    expect(conceptsOf('constructor')).toEqual([]);
  });

  test('attributes have headings', () => {
    expect(['use_case', 'screen size'].map((name) => traits(name).label)).toEqual([
      'Occasion',
      'Screen size',
    ]);
  });
});

describe('sizes', () => {
  test.each([
    ['M', 'medium'],
    ['X-Large', 'xl'],
    ['2XL', 'xxl'],
    ['size S', 'small'],
    ['US 9 1/2', '9.5'],
    ['EU 38', '38'],
    ['Italian 46', '46'],
    ['34 B', '34b'],
    ['W32 L30', '32x30'],
    ['32 x 30', '32x30'],
    ['6-9M', '6-9 months'],
    ['One Size Fits All', 'one size'],
    ['S/M', null],
    ['navy', null],
    ['', null],
  ])('"%s" is %s', (text, size) => {
    expect(normalizeSize(text)).toBe(size);
  });
});
