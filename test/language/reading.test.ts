import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { emptyState } from '../../src/dialogue/reduce.ts';
import { validatePatch } from '../../src/dialogue/validate.ts';
import { MAX_MESSAGE_LENGTH, read } from '../../src/language/read.ts';
import { catalogOf, converse, product } from '../support/catalog.ts';
import { sampleMessages } from '../support/dialogues.ts';
import { propertyOptions } from '../support/property.ts';

const quoted = product('Q', 'Harbor Travel Jacket', {
  categories: ['Clothing', 'Jackets'],
  features: ['No lining, packs under 12 ounces for easy travel'],
});
const catalog = catalogOf([...demoProducts(1, 1500), quoted], {
  synonyms: { kicks: 'sneakers', moggy: 'cat' },
});
const context = { state: emptyState(), vocabulary: catalog.vocabulary, lookUp: () => null };

const stateAfter = (said) => converse(catalog, said.split(' | ')).view.state;
const wishesAfter = (said) =>
  stateAfter(said).constraints.map(
    ({ polarity, strength, value }) =>
      `${polarity === 'avoid' ? 'no ' : ''}${value}${strength === 'prefer' ? '?' : ''}`,
  );

describe('wishes', () => {
  test.each([
    ['boots, must be leather, ideally brown', ['leather', 'brown?']],
    ['a dress | wine coloured | no sleeves', ['wine', 'sleeveless']],
    ['boots that keep my feet dry', ['waterproof?']],
    ['a skirt | I hate showing my upper thighs', ['no mini?']],
    ['sneakers with velcro so I never have to tie them', ['velcro']],
    ['a bra, nothing too heavily padded', ['no padded?']],
    ['a top, lined so nothing shows', ['lined']],
    ['a gold necklace with pearls | do it as a bracelet', ['gold', 'pearl']],
    ['a green cotton tee | a dress like that', ['green', 'cotton']],
    ['just had a baby and need a wool sweater', ['wool']],
    ["a coat, wool or I'm not buying", ['wool']],
    ["a coat | without a hood it's no use to me", ['hood']],
    ["a top with a high collar, but it shouldn't unzip all the way", ['high collar']],
    ['a cardigan, nothing droopy', ['no droopy?']],
    ['a romper, no polyester | no sleeves either', ['no polyester', 'sleeveless']],
    ['a hoodie, no zipper that runs the whole way', ['no zipper']],
    ['a dress no longer than midi', ['midi?']],
    ['a bag with studs', ['studded']],
    ['a silver bracelet | turquoise', ['silver', 'turquoise']],
    ['a silver bracelet | make it turquoise', ['turquoise']],
    ['shoes size 10.5 wide', ['10.5', 'wide width']],
    ['old navy jeans in white', ['old navy', 'white']],
    ['a moggy print shirt', ['cat print']],
    ["a jacket, and the dealbreaker is it's gotta be wool", ['wool']],
    ["a jacket | if it doesn't say wool, it's no good to me", ['wool']],
  ])('%s', (said, wishes) => {
    expect(wishesAfter(said)).toEqual(wishes);
  });

  test('"or" makes alternatives, and "and" does not', () => {
    const groups = (said) => stateAfter(said).constraints.map(({ group }) => group);
    const [one, other] = groups('a black or white dress');
    expect(one).toBeDefined();
    expect(other).toBe(one);
    expect(groups('a black and white dress')).toEqual([undefined, undefined]);
  });

  test('"embroidered, not printed" rules out prints, and no other pattern', () => {
    const exclusion = (said) => stateAfter(said).constraints.find(({ polarity }) => polarity === 'avoid');
    expect(exclusion('a top, embroidered, not printed')).toMatchObject({
      attribute: 'other',
      value: 'printed',
    });
    expect(exclusion('a top, not printed')).toMatchObject({ attribute: 'pattern', concept: 'patterned' });
  });

  test('who it is for outlasts a switch of product', () => {
    expect(wishesAfter('a red scarf for my husband | now I need a belt')).toEqual(['men']);
  });

  test.each(['old preference out, wool in', "what I said at first doesn't hold any more. Wool."])(
    'after a quotation, "%s" takes it back',
    (message) => expect(wishesAfter(`a jacket: ${quoted.features[0]} | ${message}`)).toEqual(['wool']),
  );

  test('a quotation is read whole, with its "no" and its number', () => {
    const state = stateAfter('a jacket, the one that says No lining, packs under 12 ounces for easy travel');
    expect(state.constraints).toMatchObject([{ polarity: 'want', quoted: true }]);
    expect(state.price.max).toBeNull();
  });
});

describe('a garment that is only mentioned', () => {
  test.each([
    ['a hoodie | I want it like a vest', 'hoodie'],
    ['sunglasses | like a visor from a sci-fi film', 'sunglasses'],
    ['a dress | robe style', 'dress'],
    ['a beach cover up | boho tunic dress in beige', 'beach cover up'],
    ['something warm | wide sleeves and a sash', undefined],
    ['a nightgown | nothing lacy, more like a long t-shirt', 'nightgown'],
    ['a ring | a large moissanite set in sterling silver', 'ring'],
    ['pajamas | with snowflakes and stockings', 'pajamas'],
    ['set of stud earrings', 'stud earrings'],
    ['boots | knee highs never fit my calves, show me ankle ones', 'ankle boots'],
    ['a dress | hold up, make it red', 'dress'],
    ['a jumpsuit | pockets and something to cinch the waist', 'jumpsuit'],
    ['a dress | that netting ballerinas wear', 'dress'],
    ['something to brighten up a dress', undefined],
  ])('in "%s" is not the product', (said, category) => {
    expect(stateAfter(said).category?.value).toBe(category);
  });
});

describe('a shelf named by an everyday word', () => {
  const shelves = ['Home', 'Garden', 'Stationery'];
  const shop = catalogOf(
    Array.from({ length: 30 }, (_, at) =>
      product(`H${at}`, `Article ${at}`, { categories: [shelves[at % 3]] }),
    ),
  );

  test.each(["I'm looking for Home.", 'home'])('is found by "%s"', (message) => {
    expect(converse(shop, [message]).view).toMatchObject({
      fitCount: 10,
      state: { category: { value: 'home' } },
    });
  });

  test('is not asked for again once the category is declined', () => {
    const { results } = converse(shop, ['hello', "I don't have an additional preference for category."]);
    expect(results.map(({ view }) => view.question?.attribute === 'type')).toEqual([true, false]);
  });
});

describe('answers and references', () => {
  test('"the second" picks the second answer on offer', () => {
    const { results, view } = converse(catalog, ['a dress for women', 'the second']);
    const { value } = results[0].view.question.choices[1];
    expect(view.state.constraints.at(-1).value).toBe(value);
  });

  test('"like the first but in tan" asks for both', () => {
    const { results, view } = converse(catalog, ['boots', 'like the first but in tan']);
    expect(view.state).toMatchObject({ like: results[0].view.cards[0].id, constraints: [{ value: 'tan' }] });
  });

  test.each([
    ['how much is the first one?', [0]],
    ['is number 2 waterproof?', [1]],
    ["what's the difference between the first two?", [0, 1]],
    ['which is cheaper, the first or the third', [0, 2]],
  ])('"%s" is answered, and changes nothing', (question, places) => {
    const { results, view, message } = converse(catalog, ['boots', question]);
    const asked = places.map((place) => results[0].view.cards[place]);
    const lowest = Math.min(...asked.map(({ price }) => price));
    const meant = question.includes('cheaper') ? asked.filter(({ price }) => price === lowest) : asked;
    expect(view.answer.products).toEqual(meant.map(({ id }) => id));
    expect(message).toContain(
      question.includes('waterproof') ? 'waterproof' : `$${Math.floor(meant[0].price)}`,
    );
    expect(view.state).toMatchObject({ constraints: [], like: null, sort: 'relevance' });
  });
});

describe('the reply', () => {
  test.each([
    ['blak boots', 'I read “blak” as “black”.'],
    ['a black or navy coat | make it green', 'Switched from black or navy to green.'],
    ['a coat, no wool | wool is fine', 'Allowed wool again.'],
    ['boots | none of these | undo', 'Undone. Brought those back.'],
    ['boots | show more | undo', 'Undone. Brought those back.'],
    ['undo', 'There is nothing to undo.'],
    ['black hosiery', 'Looking for black hosiery.'],
    ['a lawnmower', 'No listing mentions “lawnmower”'],
    ['qzxv wkrj ptlm', 'no listing has those words'],
    ['sneakers on sale', 'Looking for sneakers, on sale.'],
    ['boots | save the first one', 'The heart on a card saves it.'],
    ['where is my order', "I don't know about orders"],
  ])('to "%s" says so', (said, sentence) => {
    expect(converse(catalog, said.split(' | ')).message).toContain(sentence);
  });
});

describe('typos', () => {
  test.each([
    'a sweeter coat',
    'boats and planes',
    'a scarf for the dessert party',
    'batik blouse',
    'a quidditch scarf',
  ])('nothing in "%s" is repaired', (message) => expect(read(message, context).repairs).toEqual([]));
});

describe('any text', () => {
  const words = fc.constantFrom(...new Set(sampleMessages().flatMap((message) => message.split(' '))));
  const text = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 200 }),
    fc.string({ maxLength: 200 }),
    fc.array(words, { maxLength: 30 }).map((each) => each.join(' ')),
  );

  test('gives a valid patch, from any state', () => {
    const states = ['hello', 'black boots under 80, no suede', 'a dress for my daughter | red or blue'].map(
      stateAfter,
    );
    fc.assert(
      fc.property(text, fc.constantFrom(...states), (message, state) => {
        const { patch } = read(message, { ...context, state });
        expect(validatePatch(patch, state)).toEqual(patch);
      }),
      propertyOptions(1500),
    );
  });

  test('may stand on either side of a quotation', () => {
    const frame = fc.array(fc.oneof(words, fc.constantFrom('w/', 'w/o', 'u', 'idc')), { maxLength: 4 });
    fc.assert(
      fc.property(frame, frame, (before, after) => {
        const { patch } = read([...before, quoted.features[0], ...after].join(' '), context);
        expect(validatePatch(patch, context.state)).toEqual(patch);
      }),
      propertyOptions(300),
    );
  });

  test('past the limit is refused with its length', () => {
    expect(() => read('a'.repeat(MAX_MESSAGE_LENGTH + 1), context)).toThrow(/4,001 characters/);
  });
});
