import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buildCatalog } from '../../catalog/index.ts';
import { openShop } from '../../src/index.ts';
import { propertyOptions } from '../support/property.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/cases/${name}`, import.meta.url), 'utf8');
const shop = await openShop(await buildCatalog(new File([fixture('shop.csv')], 'shop.csv')));
const cases = fixture('shop.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

async function after(...turns) {
  const chat = shop.converse();
  let result;
  for (const message of turns) result = await chat.say(message);
  return result;
}
const matchesOf = ({ state }) => state.ranking.slice(0, state.matches);

describe('a shop of mixed goods', () => {
  test.each(cases)('$kind: $turns', async ({ turns, first, matches }) => {
    const result = await after(...turns);
    expect(first ? result.state.ranking[0] : matchesOf(result)).toEqual(first ?? matches);
  });

  test('finds each product first by its title, alone or in a sentence, with no budget, exclusion or sort', async () => {
    for (const { parent_asin: id, title } of shop.catalog.products()) {
      for (const message of [title.toLowerCase(), `hi, do you have the ${title} please`]) {
        const { state, chips } = await shop.search(message);
        expect([message, state.ranking[0]]).toEqual([message, id]);
        expect(chips.filter(({ kind }) => kind === 'price' || kind === 'sort')).toEqual([]);
        expect(state.constraints.filter(({ polarity }) => polarity === 'avoid')).toEqual([]);
      }
    }
  });

  test('offers nothing for words that no listing has, and does not claim to know the stock', async () => {
    const { products, message } = await shop.search('a trampoline');
    expect(products).toEqual([]);
    expect(message).toContain('No listing mentions “trampoline”');
  });

  test.each(['thanks!', 'hello there', 'great, thank you', "I'll take the second one"])(
    '"%s" leaves the ranking alone',
    async (talk) => {
      const [before, now] = [await after('ball valve'), await after('ball valve', talk)];
      expect(now.state.ranking).toEqual(before.state.ranking);
      expect(now.state.constraints).toEqual(before.state.constraints);
    },
  );

  test('a word goes when its wish does', async () => {
    const chat = shop.converse();
    const plain = await chat.say('mug');
    const { chips, state } = await chat.say('stoneware');
    expect(matchesOf({ state })).toEqual(['plain-mug']);
    const removed = await chat.edit(chips.find(({ label }) => label === 'stoneware').remove);
    expect(removed.state.ranking).toEqual(plain.state.ranking);
  });

  test('a sold-out product is found by its name, marked, and not counted', async () => {
    const { products, state } = await shop.search('club bomber');
    expect([products[0].id, products[0].soldOut, state.matches]).toEqual(['bomber', true, 0]);
  });

  test('for an allergy, a listing with no ingredients is no match, and says so', async () => {
    const { products, message } = await shop.search("soap, I'm allergic to almonds");
    expect(products.map(({ id }) => id)).not.toContain('almond-soap');
    expect(products.find(({ id }) => id === 'rose-soap').fits).toBe(false);
    expect(message).toContain('not listed');
  });

  test('a budget in another currency is neither relabelled nor compared', async () => {
    const { message, state } = await shop.search('a kettle under £10');
    expect(message).toMatch(/prices are in USD.*under £10/);
    expect(matchesOf({ state })).toEqual(['kettle']);
  });

  test('any message with a word of a title is understood', async () => {
    const words = [
      ...new Set(shop.catalog.products().flatMap(({ title }) => title.match(/[A-Z][a-z]{3,}/g) ?? [])),
    ];
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...words), async (word) => {
        expect((await shop.search(`zxqv ${word}`)).message).not.toMatch(/no listing has those words/);
      }),
      propertyOptions(40),
    );
  });
});

test.each([
  [['a jacket in L under 130'], ['anorak']],
  [['jacket', "what's your cheapest kettle"], ['kettle']],
  [
    ['jacket', 'how much are your mugs'],
    ['mug', 'plain-mug'],
  ],
])('%j matches %j', async (turns, ids) => {
  expect(matchesOf(await after(...turns)).sort()).toEqual(ids);
});
