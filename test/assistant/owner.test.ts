import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { loadCatalog } from '../../catalog/load.ts';
import { readConfig } from '../../src/cli/settings/config-file.ts';
import { catalogBytes } from '../../src/cli/source/open.ts';
import { readSource } from '../../src/cli/source/read.ts';
import { createShop } from '../../src/compose.ts';
import { workspace } from '../cli/helpers.ts';
import { converse, sqlite } from '../support/catalog.ts';
import { SHOP_CSV, smallShop, talk } from '../support/small-shop.ts';

const SAY = {
  greeting: 'Welcome to Fenwick Lane.',
  examples: ['A gift under 30'],
  answers: [
    { about: 'returns', text: 'You have 30 days.', url: 'https://shop.example/returns' },
    { about: ['delivery'], text: 'Two working days.' },
    { about: 'Do you ship abroad?', text: 'To the EU only.' },
    { about: 'sizing', text: 'Take your usual size.' },
    { about: ['engraving', 'monogram'], text: 'We engrave for free.' },
  ],
  pin: [
    { search: 'sweaters', products: 'Cable Knit Sweater' },
    { search: 'gift', products: ['mills'] },
    { search: 'jacket', products: ['bomber'] },
  ],
  hide: ['PK7-M'],
};
const plain = await smallShop({ shopUrl: 'https://shop.example' });
const shop = await smallShop(SAY);

async function built(config, files = {}) {
  // The import's summary would bury the test report.
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const at = workspace({
    'shop.csv': SHOP_CSV,
    ...files,
    'winnow.json': JSON.stringify({ version: 1, catalog: 'shop.csv', ...config }),
  });
  return catalogBytes(sqlite, await readSource(sqlite, readConfig(at('winnow.json'))));
}

describe("the owner's answers", () => {
  test.each([
    ["what if it doesn't fit, can I send it back?", 'You have 30 days.'],
    ['can i get my money back', 'You have 30 days.'],
    ['when will it arrive', 'Two working days.'],
    ['how much is postage?', 'Two working days.'],
    ['can you ship abroad', 'To the EU only.'],
    ['do you have a size chart', 'Take your usual size.'],
    ['does it run small', 'The shop says: Take your usual size.'],
    ['can I get it engraved?', 'We engrave for free.'],
  ])('are found from “%s”', (message, text) => {
    const { state } = talk(shop, ['sweater', message]);
    expect(state).toMatchObject({
      category: 'sweater',
      constraints: [],
      answer: { text: expect.stringContaining(text) },
    });
  });

  test('link to their page', () => {
    expect(talk(shop, ['returns']).state.answer.link.url).toBe('https://shop.example/returns');
  });

  test("are not made up: with none, Winnow doesn't know and points to the shop", () => {
    expect(talk(plain, ['what is your return policy?']).state.answer).toMatchObject({
      text: expect.stringContaining("don't know about returns"),
      link: { url: 'https://shop.example' },
    });
  });
});

test('the greeting and the examples open the shop', () => {
  expect(createShop(shop).info()).toMatchObject({ greeting: SAY.greeting, examples: SAY.examples });
  expect(talk(shop, ['hello']).message).toContain(SAY.greeting);
});

describe('a pinned product', () => {
  const first = (...inputs) => converse(shop, inputs).view.cards[0];

  test('comes first for its search, marked, even where its listing lacks the word', () => {
    expect(first('a sweater')).toMatchObject({ id: 'cable-sweater', pinned: true });
    expect(first('gift')).toMatchObject({ id: 'mills', pinned: true, fits: true });
    expect(first('pepper mill').pinned).toBe(false);
  });

  test.each([
    ['sweater, no wool'],
    ['sweater under 60'],
    ['cotton sweater'],
    ['cheapest sweater'],
    ['jacket'],
  ])('gives way in “%s”', (message) => {
    const { cards } = converse(shop, [message]).view;
    expect(['cable-sweater', 'bomber']).not.toContain(cards[0].id);
    expect(cards.some(({ pinned }) => pinned)).toBe(false);
  });
});

test('a boost reorders the matches, and changes none', async () => {
  const before = talk(plain, ['mug']).state;
  const after = talk(await smallShop({ boost: [before.ranking[1]] }), ['mug']).state;
  expect(after.ranking).toEqual(before.ranking.toReversed());
  expect(after.matches).toBe(before.matches);
});

describe('the config file', () => {
  test('reaches the catalog file, which has no hidden product and keeps the rest when it is built on', async () => {
    const bytes = await built(SAY);
    const catalog = loadCatalog(sqlite, bytes);
    expect(catalog.owner).toEqual(shop.owner);
    expect(catalog.rowOf('parka')).toBe(-1);
    const again = loadCatalog(
      sqlite,
      await built({ catalog: 'shop.sqlite', greeting: 'Hi.' }, { 'shop.sqlite': bytes }),
    );
    expect(again.owner).toEqual({ ...shop.owner, greeting: 'Hi.' });
  });

  test.each([
    [{ answers: [SAY.answers[0], { about: 'x' }] }, '"answers.1.text" is missing'],
    [{ answers: [{ about: 'x', text: 'y', link: 'z' }] }, '"answers.0.link" is unknown'],
    [
      { answers: [{ about: 'x', text: 'y', url: 'javascript:alert(1)' }] },
      '"answers.0.url" must be a whole address',
    ],
    [{ pin: [{ search: 'mug', products: ['mug', 'teapot'] }] }, '"pin.0.products.1" names "teapot"'],
    [{ pin: ['mug'] }, '"pin.0" must be an object'],
    [{ boost: ['mug'], hide: ['Floral Mug'] }, '"boost.0" names "mug", which is also under "hide"'],
    [{ hide: 'mug' }, '"hide" must be a list'],
    [{ greeting: ' ' }, '"greeting" cannot be empty'],
  ])('is refused with the entry named: %j', (config, message) =>
    expect(built(config)).rejects.toThrow(message),
  );
});
