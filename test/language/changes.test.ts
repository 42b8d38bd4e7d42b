import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { emptyState } from '../../src/dialogue/reduce.ts';
import { read } from '../../src/language/read.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';

const BULLET = 'Packs into its own pocket for easy travel';
const catalog = catalogOf([
  ...demoProducts(1, 400),
  product('Q', 'Harbor Jacket', { features: [BULLET, 'Polyester'] }),
]);

const stateAfter = (said) => converse(catalog, said.split(' | ')).view.state;
const valuesAfter = (said) => stateAfter(said).constraints.map(({ value }) => value);
const exclusionsAfter = (said) => stateAfter(said).constraints.filter(({ polarity }) => polarity === 'avoid');

describe('an allergy', () => {
  test.each([
    ['sweater, im allergic to wool', ['wool']],
    ["I'm allergic to sesame and shellfish", ['sesame', 'shellfish']],
    ['I have a severe peanut allergy', ['peanut']],
    ['my son is lactose intolerant', ['lactose']],
    ['earrings, nickel gives me a rash', ['nickel']],
    ["a sweater, no wool, I'm allergic", ['wool']],
    ["I'm allergic so no wool, a sweater please", ['wool']],
    ["a sweater, no wool | I'm allergic", ['wool']],
  ])('in "%s" is a must', (said, values) => {
    expect(exclusionsAfter(said)).toMatchObject(
      values.map((value) => ({ value, strength: 'must', allergy: true })),
    );
  });

  test.each([
    'a sweater, not allergic to wool',
    'no allergies, no red',
    'diaper rash cream',
    'a rash guard, not red',
  ])('is not in "%s"', (said) => expect(exclusionsAfter(said).filter(({ allergy }) => allergy)).toEqual([]));

  test.each([
    'does it have any wool in it',
    'cashmere would be nice',
    'any material',
    'now I need a hat',
    'ignore my earlier preference',
  ])('outlasts "%s"', (said) =>
    expect(stateAfter(`sweater, im allergic to wool | ${said}`).constraints).toMatchObject([
      { allergy: true },
    ]),
  );

  test('is lifted by name', () => {
    expect(valuesAfter('sweater, im allergic to wool | wool is fine after all')).toEqual([]);
  });
});

describe('an exclusion', () => {
  test.each([
    ['boots, no leather that squeaks', 'leather'],
    ['a dress, no polyester that is shiny', 'polyester'],
    [`a jacket: ${BULLET} | no polyester. I don't like it`, 'polyester'],
    [`a jacket: ${BULLET} | polyester? no thanks`, 'polyester'],
    [`a jacket: ${BULLET} | Polyester? no thanks`, 'polyester'],
    ['a coat, no wool | I keep seeing wool everywhere', 'wool'],
    ['a coat, no wool | these all have wool', 'wool'],
    ['a coat, no wool | why wool', 'wool'],
  ])('stands as a must after "%s"', (said, value) => {
    expect(exclusionsAfter(said)).toMatchObject([{ value, strength: 'must' }]);
  });

  test.each(['actually wool', 'take wool off the banned list', 'wool is what I want now'])(
    'is lifted by "%s"',
    (said) => {
      expect(exclusionsAfter(`a coat, no wool | ${said}`)).toEqual([]);
    },
  );
});

describe('alternatives', () => {
  test.each([
    'just black',
    'black',
    'only the black ones',
    "let's go with black",
    'narrow it down to black',
    'black it is',
    'just black is fine',
    'drop the navy',
  ])('are narrowed by "%s"', (said) =>
    expect(valuesAfter(`navy or black pants | ${said}`)).toEqual(['black']),
  );

  test.each(['ideally black', 'black is fine too'])('are kept by "%s"', (said) => {
    expect(valuesAfter(`navy or black pants | ${said}`)).toEqual(['navy', 'black']);
  });
});

test.each(['ring-spun denim', 'ring spun denim', 'I want ring-spun cotton', 'with a watch pocket'])(
  '"%s" describes the jeans in hand',
  (said) => expect(stateAfter(`blue jeans | ${said}`).category.value).toBe('jeans'),
);

test.each([
  ['blue dress | black instead', ['blue']],
  ['blue dress | black instead | make it green', ['blue']],
  ['a dress with pockets | forget the pockets | with a hood', ['hood', 'pockets']],
])('after "%s", bringing the first wish back leaves %j', (said, values) => {
  const { shop, view } = converse(catalog, said.split(' | '));
  const { state } = shop.send('test', { patch: [{ op: 'restore', id: view.state.superseded[0].id }] }).view;
  expect(state.constraints.map(({ value }) => value)).toEqual(values);
});

test.each([
  ['a scarf for my aunt Rose', 'rose', false],
  ['a dress with a pattern', 'pattern', true],
  ['shoes size 10 | make it 11', '11', true],
])('in "%s", a wish for %s is %s', (said, word, held) => {
  expect(valuesAfter(said).some((value) => value.startsWith(word))).toBe(held);
});

test('a long message without spaces makes no more wishes than a shorter one', () => {
  const context = { state: emptyState(), vocabulary: catalog.vocabulary, lookUp: () => null };
  const wishesIn = (length) => {
    const message = Array.from({ length }, (_, at) => String.fromCodePoint(0x4e00 + at)).join('');
    return read(message, context).heard.ownWords;
  };
  expect(wishesIn(3990)).toBe(wishesIn(400));
});
