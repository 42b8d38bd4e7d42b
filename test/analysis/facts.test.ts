import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

import { ownText } from '../../catalog/analysis/own-text.ts';
import { createLexicon } from '../../src/analysis/lexicon/lexicon.ts';
import { BUILD_PACKS } from '../../src/build-plugins.ts';
import { conceptKey } from '../../src/analysis/concept.ts';
import { propertyOptions } from '../support/property.ts';
import { analyse, variantFacts, factsOf, listing } from './listing.ts';

const bullet = (text: string, title = 'Jacket') => ({ title, features: [text] });

describe('reliability', () => {
  test('falls from the title and details to bullets and then prose', () => {
    const product = { title: 'Wool Coat', features: ['With cashmere.'], description: ['Some nylon too.'] };
    expect(factsOf('material', product)).toEqual(['wool 3', 'cashmere 2', 'nylon 1']);
  });

  test('is lower for linings, soles and small shares', () => {
    expect(
      factsOf('material', bullet('Canvas with leather linings and rubber (TPR) soles', 'Sneakers')),
    ).toEqual(['canvas 2', 'leather 1', 'rubber 1']);
    expect(factsOf('material', bullet('95% cotton, 5% elastane'))).toEqual(['cotton 2', 'spandex 1']);
    expect(
      factsOf('material', { title: 'Coat', details: { 'Lining Fabric': 'Satin', Fabric: 'Wool' } }),
    ).toEqual(['wool 3', 'satin 1']);
  });

  test('settles a conflict over the sleeves in favour of the title', () => {
    expect(factsOf('sleeve', { title: 'Sleeveless Top', description: ['Long sleeves.'] })).toEqual([
      'sleeveless 3',
    ]);
  });

  test('only the most specific concept is kept', () => {
    expect(factsOf('color', { title: 'Navy Coat', details: { Color: 'Blue' } })).toEqual(['navy 3']);
  });
});

describe('words that are no evidence', () => {
  test.each([
    'Leather-free',
    'No leather',
    'Made without any leather',
    'Non-leather upper',
    'Free of leather',
  ])('"%s" denies leather', (text) => {
    expect(factsOf('material', bullet(text))).toEqual(['no leather 2']);
  });

  test('"nickel and lead free" denies nickel, but "free shipping" denies nothing', () => {
    expect(factsOf('material', bullet('Nickel and lead free', 'Earrings'))).toEqual(['no nickel 2']);
    expect(factsOf('material', bullet('Cotton free shipping'))).toEqual(['cotton 2']);
  });

  test('faux leather is not leather, even when the shop tags it so', () => {
    expect(factsOf('material', { title: 'PU Leather Belt', details: { Tags: 'leather' } })).toEqual([
      'faux leather 3',
    ]);
  });

  test('moissanite is not diamond, even when the shop tags it so', () => {
    expect(factsOf('material', { title: 'Moissanite Ring', details: { Tags: 'diamond ring' } })).toEqual([
      'moissanite 3',
    ]);
  });

  test('prose does not give buttons to an open front', () => {
    expect(
      factsOf('closure', { title: 'Open Front Cardigan', description: ['Nice over a button-down.'] }),
    ).toEqual(['open front 3']);
  });

  test('"no loud branding" denies a logo', () => {
    expect(factsOf('pattern', bullet('No logos, no loud branding, no fuss.'))).toEqual(['no logo 2']);
  });

  test('a linen look is not linen', () => {
    expect(factsOf('material', bullet('A linen-look weave'))).toEqual([]);
  });

  test('"Hood: No" and "unlined" are denials', () => {
    expect(factsOf('feature', { ...bullet('Unlined.'), details: { Hood: 'No' } })).toEqual([
      'no hood 3',
      'no lined 2',
    ]);
  });

  test('styling tips, the model and washing advice are left out', () => {
    const description = [
      "Soft cotton. Wear it with a leather jacket. The model (height 5'8) is wearing a size S. Wash with similar colours.",
    ];
    expect(ownText(listing({ description }), createLexicon(BUILD_PACKS)).description.join()).not.toMatch(
      /leather|model|colours/,
    );
    expect(factsOf('material', { title: 'Dress', description })).toEqual(['cotton 1']);
    expect(factsOf('size', { title: 'Dress', description })).toEqual([]);
  });

  test('a colour in the brand’s name is not the product’s', () => {
    const product = { title: 'Red Tape Men Black Boots', store: 'Red Tape' };
    expect(factsOf('color', product)).toEqual(['black 3']);
    expect(factsOf('brand', product)).toEqual(['red tape 3']);
  });

  test('a description written for another kind of product is ignored', () => {
    expect(
      factsOf('material', { title: 'Dangle Earrings', description: ['An easy top in soft cotton.'] }),
    ).toEqual([]);
  });

  test('a gift’s recipient is not the audience', () => {
    expect(factsOf('audience', { title: "Men's Watch", features: ['A gift from wife or daughter'] })).toEqual(
      ['men 3'],
    );
  });
});

describe('fields and context', () => {
  test('a detail’s key gives its value a sense', () => {
    expect(factsOf('neckline', { title: 'Top', details: { Neck: 'Round' } })).toEqual(['round neck 3']);
    expect(factsOf('length', { title: 'Dress', details: { Length: 'Short' } })).toEqual(['short 3']);
  });

  test('"short" is the length before the noun, and the sleeves’ before them', () => {
    const product = bullet('Short, fitted dress with long, wide sleeves.', 'Dress');
    expect(factsOf('length', product)).toEqual(['short 2']);
    expect(factsOf('sleeve', product)).toEqual(['long sleeve 2', 'wide sleeve 2']);
  });

  test('a fastening on one shoulder, or at the back of the neck, is no neckline', () => {
    expect(
      factsOf(
        'neckline',
        bullet('Press-studs on one shoulder and a fastening at the back of the neck.', 'Dress'),
      ),
    ).toEqual([]);
  });

  test('a trade word keeps its reliability inside a lay phrase', () => {
    expect(factsOf('neckline', bullet('Made with a collar.'))).toEqual(['collar 2']);
  });

  test('a heel’s height says what kind it is', () => {
    expect(factsOf('feature', bullet('Heel 9.5 cm.', 'Boots'))).toEqual(['high heel 2']);
    expect(factsOf('feature', bullet('Heel 1 cm.', 'Boots'))).toEqual(['flat sole 2']);
  });

  test('goods for both men and women are unisex', () => {
    expect(factsOf('audience', { title: "Men's Trail Cap, Women's Hat" })).toEqual(['unisex 3']);
  });

  test('"unisex" survives being said twice, and a children’s category', () => {
    expect(factsOf('audience', { title: 'Unisex Gloves, Women, Men' })).toEqual(['unisex 3']);
    expect(factsOf('audience', { title: 'Unisex Boots', categories: ['Girls', 'Boots'] })).toEqual([
      'unisex 3',
    ]);
  });

  test.each(['Basic 5-P Socks', 'Socks 3pk', 'Ankle Socks pk.', 'Socks, Set of 12'])(
    '"%s" is a multipack',
    (title) => {
      expect(factsOf('feature', { title })).toContain('multipack 3');
    },
  );

  test('a bullet with a key is read as a detail', () => {
    const features = ['Outer Material: Leather', 'Inner Material: Wool', 'Heel Type: Flat'];
    expect(factsOf('material', { title: 'Boots', features })).toEqual(['leather 3', 'wool 1']);
    expect(factsOf('feature', { title: 'Boots', features })).toEqual(['flat sole 3']);
  });

  test('a variant’s options give colours, sizes and the shop’s own attributes', () => {
    const options = { Colour: 'Red/Black', Size: 'Large, M', Weight: '250 g', Title: 'Default Title' };
    expect(variantFacts({ options, price: null }).map(conceptKey)).toEqual([
      'color:red',
      'color:black',
      'size:large',
      'size:medium',
      'weight:250 g',
    ]);
  });

  test('a product has the colours of all its variants, unknown names included', () => {
    const variants = ['Navy', 'Greenfinch'].map((Color) => ({ options: { Color }, price: null }));
    expect(factsOf('color', { title: 'Sweater', variants })).toEqual(['navy 3', 'greenfinch 3']);
  });

  test('any listing gives the same facts each time, and each concept once', () => {
    const word = fc.oneof(
      fc.string(),
      fc.constantFrom('no', 'leather', 'dress', 'with', '&', 'Color', 'Type', '__proto__', 'free'),
    );
    const text = fc.array(word, { maxLength: 6 }).map((words) => words.join(' '));
    const texts = fc.array(text, { maxLength: 3 });
    const fields = fc.record({
      title: text,
      store: text,
      features: texts,
      description: texts,
      categories: texts,
      details: fc.dictionary(text, text, { maxKeys: 3 }),
    });
    const check = fc.property(fields, (given) => {
      const facts = analyse(listing(given));
      expect(analyse(listing(given))).toEqual(facts);
      expect(new Set(facts.map(conceptKey)).size).toBe(facts.length);
      expect(facts.every((fact) => fact.attribute && fact.value)).toBe(true);
    });
    fc.assert(check, propertyOptions());
  });
});

describe('words that say nothing of the product', () => {
  test('a section of styling tips is left out to its end', () => {
    const description = ['In cotton. Wear it with Keep it simple by day. Add denim shorts and a white tee.'];
    expect(factsOf('material', { title: 'Cardigan', description })).toEqual(['cotton 1']);
  });

  test('the verb "leaves" is no print', () => {
    expect(factsOf('pattern', bullet('A long strap leaves your hands free', 'Bag'))).toEqual([]);
    expect(factsOf('pattern', bullet('Printed with leaves', 'Bag'))).toEqual(['botanical 2']);
  });

  test("a scarf's plain fabric does not make a floral set solid", () => {
    const details = { Pattern: 'Solid' };
    expect(factsOf('pattern', { title: 'Floral Kurta Set', details })).toEqual(['floral 3']);
  });
});

test('an option of any name may hold a color', () => {
  expect(variantFacts({ options: { Title: 'Pink' } })).toContainEqual(
    expect.objectContaining({ attribute: 'color', value: 'pink' }),
  );
});
