import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { buildCatalog } from '../../catalog/index.ts';
import { openShop, WinnowError } from '../../src/index.ts';

const kettle = (id, color, price) => ({ id, title: `${color} Kettle`, category: 'Kettles', color, price });
const bytes = await buildCatalog([
  kettle('red', 'Red', 30),
  kettle('blue', 'Blue', 35),
  kettle('black', 'Black', 90),
  { id: 'toaster', title: 'Steel Toaster', category: 'Toasters', price: 25 },
]);
const shop = await openShop(bytes);
const matchesOf = ({ state }) => state.ranking.slice(0, state.matches).sort();

test('a search gives a reply, products and the state, and keeps nothing', async () => {
  const found = await shop.search('kettle under 40');
  expect(matchesOf(found)).toEqual(['blue', 'red']);
  expect(found.products[0]).toMatchObject({
    id: found.state.ranking[0],
    title: expect.stringContaining('Kettle'),
  });
  expect(found.message).toMatch(/kettle/i);
  expect((await shop.search('a toaster')).state.price.max).toBeNull();
});

test.each([
  ['gzipped', () => gzipSync(bytes)],
  ['as an ArrayBuffer', () => bytes.slice().buffer],
  ['as a Blob', () => new Blob([bytes])],
])('a catalog file opens %s', async (_, file) => {
  expect((await openShop(file())).size).toBe(4);
});

test("the caller's Buffer is theirs to use again", async () => {
  const buffer = Buffer.from(bytes);
  const other = await openShop(buffer);
  buffer.fill(0);
  expect(matchesOf(await other.search('a toaster'))).toEqual(['toaster']);
});

describe('a conversation', () => {
  test('remembers, apart from any other', async () => {
    const [one, other] = [shop.converse(), shop.converse()];
    await one.say('a kettle');
    await other.say('a toaster');
    expect(matchesOf(await one.say('under $40'))).toEqual(['blue', 'red']);
    expect(matchesOf(await other.current())).toEqual(['toaster']);
  });

  test('takes a chip away, and undoes that', async () => {
    const chat = shop.converse();
    const { chips } = await chat.say('a red kettle under $40');
    expect(chips.map(({ label }) => label)).toEqual([expect.stringMatching(/^kettle/), 'red', 'under $40']);
    expect(matchesOf(await chat.edit(chips[1].remove))).toEqual(['blue', 'red']);
    expect(matchesOf(await chat.undo())).toEqual(['red']);
  });

  test("takes a tap on a facet's value", async () => {
    const chat = shop.converse();
    const { facets } = await chat.say('a kettle');
    const blue = facets.flatMap(({ values }) => values).find(({ value }) => value === 'blue');
    expect(matchesOf(await chat.choose(blue))).toEqual(['blue']);
  });

  test('goes on from its JSON, undo included', async () => {
    const chat = shop.converse();
    await chat.say('a kettle');
    const { state } = await chat.say('under $40');
    const again = shop.converse({ saved: JSON.parse(JSON.stringify(chat.save())) });
    expect((await again.current()).state).toEqual(state);
    expect(matchesOf(await again.undo())).toEqual(['black', 'blue', 'red']);
  });

  test('gives any stretch of the ranking', async () => {
    const chat = shop.converse();
    const { state } = await chat.say('a kettle');
    expect((await chat.products(1, 2)).map(({ id }) => id)).toEqual(state.ranking.slice(1, 3));
  });
});

test('a product comes as imported, and changing it changes nothing', async () => {
  (await shop.product('red')).title = 'Changed';
  expect(await shop.product('red')).toMatchObject({ title: 'Red Kettle', price: 30 });
  expect(await shop.product('none')).toBeNull();
});

test.each([
  [() => openShop('catalog.sqlite'), /Read or fetch the file first/],
  [() => openShop([{ id: 'a' }]), /buildCatalog/],
  [() => openShop(new TextEncoder().encode('id,title\n')), /not a catalog file/],
  [() => openShop(bytes.subarray(0, 5000)), /cut short/],
  [() => shop.search(undefined), /must be text/],
  [() => shop.converse({ saved: '{}' }), /parse it first/],
  [() => shop.converse({ saved: { version: 2 } }), /newer Winnow/],
  [() => shop.converse({ saved: { version: 1, events: [{}] } }), /damaged/],
  [() => shop.converse(shop.converse().save()), /takes \{ saved, profile \}/],
  [() => shop.converse().edit({ op: 'explode' }), /not valid/],
  [() => shop.converse().choose('red'), /not valid/],
  [() => shop.converse().products(-1), /whole numbers/],
])('bad input %# is refused with its cause', async (call, cause) => {
  const error = await (async () => call())().catch((thrown) => thrown);
  expect(error).toBeInstanceOf(WinnowError);
  expect(error.message).toMatch(cause);
});

test('a closed shop says so', async () => {
  const closed = await openShop(bytes);
  const chat = closed.converse();
  closed.close();
  await expect(chat.say('a kettle')).rejects.toThrow(/closed/);
});
