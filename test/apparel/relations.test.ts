import { lexicon } from '../support/lexicon.ts';
import { describe, expect, test } from 'vitest';

const { ancestorsOf, appliesTo, relation } = lexicon;

const concept = (key: string) => {
  const [attribute, value] = key.split(':');
  return { attribute, value };
};

describe('what having one concept says of a wish for another', () => {
  test.each([
    ['color:navy', 'color:blue', 'match'],
    ['color:navy', 'color:dark', 'match'],
    ['color:blue', 'color:navy', 'broader'],
    ['color:dark blue', 'color:navy', 'near'],
    ['color:maroon', 'color:burgundy', 'near'],
    ['color:light beige', 'color:cream', 'near'],
    ['color:red', 'color:blue', 'rival'],
    ['color:light blue', 'color:navy', 'rival'],
    ['color:multicolor', 'color:light blue', 'unrelated'],
    ['color:nutmeg', 'color:brown', 'unrelated'],
    ['type:ankle boots', 'type:shoes', 'match'],
    ['type:shoes', 'type:boots', 'broader'],
    ['type:sandals', 'type:boots', 'rival'],
    ['type:shirt dress', 'type:sundress', 'broader'],
    ['type:jeans', 'material:denim', 'match'],
    ['audience:unisex', 'audience:women', 'match'],
    ['audience:kids', 'audience:girls', 'broader'],
    ['audience:boys', 'audience:girls', 'rival'],
    ['audience:girls', 'audience:women', 'rival'],
    ['material:faux leather', 'material:leather', 'rival'],
    ['material:polyester', 'material:cotton', 'rival'],
    ['material:jersey', 'material:cotton', 'unrelated'],
    ['material:satin', 'use_case:wedding', 'near'],
    ['use_case:wedding', 'material:satin', 'unrelated'],
    ['type:raincoat', 'use_case:rain', 'near'],
    ['pattern:patterned', 'pattern:floral', 'broader'],
    ['pattern:solid', 'pattern:floral', 'rival'],
    ['sleeve:puff sleeve', 'sleeve:long sleeve', 'unrelated'],
    ['sleeve:sleeveless', 'sleeve:puff sleeve', 'rival'],
    ['feature:hood', 'feature:pockets', 'unrelated'],
    ['length:mini', 'length:short', 'match'],
    ['length:short', 'length:mini', 'near'],
    ['size:small', 'size:large', 'rival'],
    ['size:9', 'size:10', 'rival'],
    ['size:38', 'size:medium', 'unrelated'],
    ['brand:acme', 'brand:acme', 'match'],
    ['ram:8 gb', 'ram:16 gb', 'rival'],
    ['ram:16 gb', 'storage:16 gb', 'unrelated'],
    ['type:gaming laptops', 'type:laptop', 'match'],
    ['type:laptops & tablets', 'type:laptop', 'match'],
    ['type:laptops', 'type:gaming laptop', 'broader'],
    ['type:laptop stands', 'type:laptop', 'rival'],
  ])('%s for %s: %s', (had, wanted, expected) => {
    expect(relation(concept(had), concept(wanted))).toBe(expected);
  });

  test('ancestors come nearest first', () => {
    expect(ancestorsOf(concept('type:chelsea boots')).map(({ value }) => value)).toEqual([
      'ankle boots',
      'boots',
      'shoes',
    ]);
  });

  test('attributes and concepts apply only to the types that can have them', () => {
    expect(appliesTo('sleeve', 'blouse')).toBe(true);
    expect(appliesTo('sleeve', 'boots')).toBe(false);
    expect(appliesTo('sleeve', 'laptops')).toBe(false);
    expect(appliesTo('color', 'laptops')).toBe(true);
    expect(appliesTo(concept('feature:block heel'), 'sandals')).toBe(true);
    expect(appliesTo(concept('feature:block heel'), 'dress')).toBe(false);
  });
});
