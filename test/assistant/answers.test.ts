import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { createShop } from '../../src/compose.ts';
import polite from '../../src/evaluation/data/polite-sentences.json';
import { catalogOf, converse, product } from '../support/catalog.ts';
import { propertyOptions } from '../support/property.ts';
import { smallShop, talk } from '../support/small-shop.ts';

const shop = await smallShop();
const demo = catalogOf(demoProducts(1, 200));
const laptop = (id, title, price, ram, weight, wireless) =>
  product(id, title, {
    price,
    store: title.split(' ')[0],
    details: { 'RAM (GB)': ram, 'Weight (kg)': weight, Bluetooth: wireless },
  });
const laptops = catalogOf([
  laptop('air', 'Finch Air Laptop', 900, '8', '1.1', 'Yes'),
  laptop('max', 'Heron Max Laptop with GTX graphics', 1500, '32', '2.6', 'No'),
  laptop('pro', 'Finch Pro Laptop', 1200, '16', '1.6', 'Yes'),
  laptop('go', 'Wren Go Laptop', 400, '4', '1.3', 'No'),
]);
const kitchen = catalogOf([
  product('pan', 'Iron Pan', {
    features: ['Not dishwasher safe', 'Lid sold separately', 'Non-stick ceramic coating'],
  }),
  product('scale', 'Kitchen Scale', {
    description: ['Requires batteries. Weighs up to 5 kg. 100% satisfaction.'],
  }),
  product('bowl', 'Mixing Bowl', { features: ['Safe for the dishwasher', 'BPA-free'] }),
]);
const cases = readFileSync(new URL('../fixtures/questions/cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const ask = (catalog, script) => talk(catalog, script.split(' > ')).state.answer;
const request = ({ answer, ...rest }) => rest;

test.each(cases)('the case $turns', ({ turns, answer }) => {
  const { state } = talk(shop, turns);
  expect(state.answer).toMatchObject(answer);
  expect(request(state)).toEqual(request(talk(shop, turns.slice(0, -1)).state));
});

describe('a yes-or-no question', () => {
  test.each(
    [
      [shop, 'jacket > does number 2 come in large', 'anorak', 'yes', 'in stock in L'],
      [shop, 'storm parka > does it come in XL', 'parka', 'no', 'only in M and L'],
      [shop, "storm parka > do you know whether it's waterproof", 'parka', 'yes', '“Waterproof shell”'],
      [shop, 'jacket > i like the anorak, is it waterproof?', 'anorak', 'no', '“Not waterproof”'],
      [shop, 'jacket > is the parka waterproof > and the anorak?', 'anorak', 'no', '“Not waterproof”'],
      [shop, 'jacket > is the anorak waterproof > is it under $130', 'anorak', 'yes', '$120'],
      [shop, 'is the club bomber in stock?', 'bomber', 'no', 'sold out'],
      [shop, 'storm parka, is it waterproof?', 'parka', 'yes', 'Waterproof'],
      [shop, 'soap > does the oat soap contain almonds', 'soap', 'no', 'oats, olive oil, lye'],
      [shop, 'soap > is the almond soap nut free', 'almond-soap', 'no', 'Almond'],
      [shop, 'soap > is there any almond in the rose soap', 'rose-soap', 'unknown', "doesn't say"],
      [shop, 'harbour sweater > does it have pockets', 'cotton-sweater', 'unknown', "doesn't say"],
      [shop, 'harbour sweater > can I machine wash it?', 'cotton-sweater', 'yes', 'Machine washable'],
      [laptops, 'heron max > is it waterproof', 'max', 'unknown', "doesn't say"],
      [laptops, 'heron max > does it have bluetooth', 'max', 'no', 'Bluetooth: No'],
      [laptops, 'heron max > has it got at least 16gb of ram', 'max', 'yes', '32'],
      [laptops, 'heron max > is it under 4 lbs', 'max', 'no', '2.6'],
      [laptops, 'laptop > is the wren lighter than the heron', 'go', 'yes', '1.3'],
      [kitchen, 'pan > is it dishwasher safe', 'pan', 'no', 'Not dishwasher safe'],
      [kitchen, 'pan > does it come with a lid', 'pan', 'no', 'sold separately'],
      [kitchen, 'pan > is a lid included?', 'pan', 'no', 'sold separately'],
      [shop, "storm parka > it's waterproof, right?", 'parka', 'yes', 'Waterproof'],
      [shop, 'mill set > is there a discount on it', 'mills', 'yes', 'down from $40'],
      [kitchen, 'pan > is it ceramic', 'pan', 'yes', 'ceramic coating'],
      [kitchen, 'scale > does it come with batteries', 'scale', 'unknown', 'Requires batteries'],
      [kitchen, 'scale > is there any wool in it', 'scale', 'unknown', "doesn't say"],
      [kitchen, 'bowl > can it go in the dishwasher', 'bowl', 'yes', 'Safe for the dishwasher'],
      [kitchen, 'bowl > is it BPA free?', 'bowl', 'yes', 'BPA-free'],
    ].map(([catalog, script, id, verdict, ground]) => ({ catalog, script, id, verdict, ground })),
  )('$script', ({ catalog, script, id, verdict, ground }) => {
    expect(ask(catalog, script)).toMatchObject({
      products: [id],
      verdict,
      text: expect.stringContaining(ground),
    });
  });

  test('of several is a yes only if all are, unless any will do', () => {
    expect(ask(shop, 'jacket > are they both waterproof').verdict).toBe('no');
    expect(ask(shop, 'jacket > are any of these waterproof')).toMatchObject({
      verdict: 'yes',
      products: ['parka'],
    });
  });

  test('is about the product that was opened', () => {
    const { shop: page, ids } = converse(shop, ['jacket']);
    page.detail('test', ids[1]);
    expect(page.send('test', { message: 'how much is it?' }).view.answer.products).toEqual([ids[1]]);
  });

  test('does not swallow an allergy that is given as its reason', () => {
    const { state } = talk(shop, ['sweater', "is the cable knit wool? I'm allergic to wool"]);
    expect(state.answer).toMatchObject({ products: ['cable-sweater'], verdict: 'yes' });
    expect(state.ranking).not.toContain('cable-sweater');
  });
});

test.each(
  [
    [laptops, 'finch pro > how heavy is it', ['pro'], '1.6'],
    [laptops, 'finch pro > how much memory does it have', ['pro'], '16'],
    [laptops, "finch pro > what's the battery life like", ['pro'], "doesn't say"],
    [laptops, 'laptop > which is the lightest', ['air'], '1.1'],
    [laptops, 'laptop > compare the heron and the wren > which has more ram', ['max'], '32'],
    [laptops, 'laptop > which ones have bluetooth', ['air', 'pro'], 'Bluetooth: Yes'],
    [laptops, 'laptop with at least 32gb ram > which would you pick?', ['max'], '32 GB'],
    [laptops, 'laptop > what brands do you have', [], 'Finch (2)'],
    [laptops, 'laptop under 1000 > how much do they go for', [], '$400 to $900'],
    [shop, 'how much is the kettle', ['kettle'], '$45'],
    [shop, 'storm parka > what sizes does it come in', ['parka'], 'sold out in L'],
    [shop, "what's the difference between the hd600 and hd650", ['hd600', 'hd650'], '$300 against $380'],
    [shop, 'jacket > parka vs anorak', ['anorak', 'parka'], 'price'],
    [shop, 'harbour sweater > is it wool or cotton', ['cotton-sweater'], '100% cotton'],
    [shop, 'harbour sweater > where is it made', ['cotton-sweater'], "doesn't say"],
    [shop, 'what do you sell', [], 'books'],
    [shop, 'mug > is the ninth one blue', [], "can't tell which"],
  ].map(([catalog, script, products, told]) => ({ catalog, script, products, told })),
)('$script', ({ catalog, script, products, told }) => {
  const answer = ask(catalog, script);
  expect(answer.products.toSorted()).toEqual(products);
  expect(answer).toMatchObject({ verdict: null, text: expect.stringContaining(told) });
});

test('each choice of an answer gives the count that it shows', () => {
  for (const question of ['what brands are there', "what's the price range"]) {
    const { choices } = converse(laptops, ['laptop', question]).view.answer;
    expect(choices.length).toBeGreaterThan(1);
    for (const choice of choices)
      expect(converse(laptops, ['laptop', question, { choice }]).view.fitCount).toBe(choice.count);
  }
});

test('a comparison keeps what differs apart from what is shared', () => {
  const { rows, alike } = converse(laptops, ['laptop']).shop.compare('test', ['air', 'pro', 'gone']);
  expect(rows).toContainEqual({ label: 'RAM (GB)', values: ['8', '16'] });
  expect(alike).toContainEqual({ label: 'Brand', value: 'Finch' });
});

test.each([
  'got any mugs',
  'anything on sale?',
  'what books do you have',
  'are there any waterproof ones',
  'can you make it blue',
  'can it be blue',
  'do you have anything cheaper',
  'what about sweaters',
  'what would you recommend for a wedding?',
  'do you have the aero kettle please',
  'a mug with free delivery',
  "hey, how's it going",
  ...polite.flatMap((sentence) =>
    ['mugs', 'storm parka'].map((search) => sentence.replace('{search}', search)),
  ),
])('“%s” is no question', (message) => {
  expect(talk(shop, [message]).state.answer).toBeNull();
  expect(talk(shop, ['jacket', message]).state.answer).toBeNull();
});

test('a reopened conversation has its answer, and knows what "it" is', () => {
  const { events } = talk(shop, ['jacket', 'is the anorak waterproof']).conversation.log;
  const stored = JSON.parse(JSON.stringify(events));
  expect(createShop(shop).open('again', stored).answer.verdict).toBe('no');
  expect(talk(shop, ['how much is it'], stored).state.answer.products).toEqual(['anorak']);
});

test('undo passes over a question, and its trace shows the same results', () => {
  expect(talk(shop, ['sweater', 'no wool', 'how much is it', 'undo']).state.constraints).toEqual([]);
  const { shop: page } = converse(shop, ['sweater', 'how much is it']);
  expect(page.trace('test', 2)).toMatchObject({ patch: [], products: page.trace('test', 1).products });
});

describe('whatever is asked', () => {
  const searches = fc.constantFrom('dress', 'black boots', 'a shirt under 60, no wool', 'jacket', 'bag');
  const qualities = fc.constantFrom(
    ...'wool,leather,cotton,waterproof,black,red,lined,pockets,machine washable,stretchy,a zipper,nickel free,floral,long sleeves,size M,vegan'.split(
      ',',
    ),
  );
  const questions = fc
    .tuple(
      fc.constantFrom('is {} ', 'does {} have ', 'can you tell me if {} is ', 'does {} come in '),
      fc.constantFrom('it', 'the first one', 'the second one', 'number 3'),
      qualities,
    )
    .map(([frame, referent, quality]) => frame.replace('{}', referent) + quality);
  const others = fc.constantFrom(
    'which is cheapest',
    'compare the first two',
    'what colors do you have',
    'which would you pick',
    'what is it made of',
    'do you ship abroad',
  );

  test('it changes no wish, nor the ranking, nor the list that places refer to', () => {
    fc.assert(
      fc.property(
        searches,
        fc.array(fc.oneof(questions, others), { minLength: 1, maxLength: 3 }),
        (search, asked) => {
          const [before, after] = [talk(demo, [search]), talk(demo, [search, ...asked])];
          expect(after.state.answer).not.toBeNull();
          expect(request(after.state)).toEqual(request(before.state));
          expect({ ...after.conversation.log.state, turn: 0 }).toEqual({
            ...before.conversation.log.state,
            turn: 0,
          });
        },
      ),
      propertyOptions(60),
    );
  });

  test('every yes and no has its ground in the listing', () => {
    let verdicts = 0;
    fc.assert(
      fc.property(searches, questions, (search, question) => {
        const { products, verdict, text } = talk(demo, [search, question]).state.answer;
        if (verdict !== 'yes' && verdict !== 'no') return;
        verdicts++;
        const {
          title,
          features,
          description,
          details,
          categories,
          variants = [],
        } = demo.product(demo.rowOf(products[0]));
        const listing = [
          title,
          ...features,
          ...description,
          ...categories,
          ...Object.entries(details).map((each) => each.join(': ')),
        ].join('\n');
        const quoted = [...text.matchAll(/“…?(.*?)…?”/g)].map(([, words]) => words);
        const options = variants.flatMap((variant) => Object.values(variant.options));
        for (const words of quoted) expect(listing).toContain(words);
        expect(quoted.length > 0 || options.some((value) => text.replace(title, '').includes(value))).toBe(
          true,
        );
      }),
      propertyOptions(150),
    );
    expect(verdicts).toBeGreaterThan(20);
  });

  test('any jumble of its words gets a reply', () => {
    const words =
      'is it its the first two second them which what how much and or , ? than cheaper in L compare vs if i wonder a kettle mug 60 for both go with take next 2 parka free not'.split(
        ' ',
      );
    const jumble = fc
      .array(fc.constantFrom(...words), { minLength: 1, maxLength: 8 })
      .map((some) => some.join(' '));
    fc.assert(
      fc.property(
        fc.constantFrom('hello', 'jacket', 'xyzzy', 'a kettle and a mug, 60 for both'),
        jumble,
        jumble,
        (...messages) => {
          expect(talk(shop, messages).message).not.toMatch(/undefined|NaN|^$/);
        },
      ),
      propertyOptions(300),
    );
  });
});
