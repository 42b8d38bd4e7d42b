import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { currentCatalogFile, loadCatalog } from '../../catalog/load.ts';
import { createShop } from '../../src/compose.ts';
import { readBackup } from '../../src/ui/storage/backup.ts';
import { MemoryStore } from '../../src/ui/storage/memory-store.ts';
import { converse, sqlite } from '../support/catalog.ts';
import { frozenDatabase, frozenText } from './support.ts';

const { products, settings } = JSON.parse(frozenText('catalog-v1.json'));
const frozenFile = () =>
  new Uint8Array(
    gunzipSync(readFileSync(new URL('../fixtures/frozen/catalog-v1.sqlite.gz', import.meta.url))),
  );

function ofOlderAnalyser() {
  const database = sqlite.open(frozenFile());
  database.exec(`UPDATE meta SET json = json_set(json, '$.analyserVersion', 0) WHERE key = 'settings'`);
  return database.export();
}

function withOnlyWhatLasts() {
  const database = sqlite.open(ofOlderAnalyser());
  for (const table of ['listings', 'price_steps', 'terms', 'search']) database.exec(`DROP TABLE ${table}`);
  database.exec(`DELETE FROM arrays WHERE name != 'position'`);
  return database.export();
}

describe.each([
  ['as it was written', frozenFile],
  ['from an older analyser', ofOlderAnalyser],
  ['cut down to what every format must keep', withOnlyWhatLasts],
])('a catalog file of version 1, %s,', (_, file) => {
  test('gives back its products and settings', () => {
    const catalog = loadCatalog(sqlite, file());
    expect(catalog.products()).toEqual(products);
    expect({ ...catalog, synonyms: catalog.vocabulary.synonyms }).toMatchObject(settings);
  });

  test.each([
    ['facts and a budget', 'navy boots under 80', 'P2'],
    ['a word of a description', 'quillfeather', 'P3'],
    ['the shop’s synonym', 'daps', 'P5'],
    ['a variant', 'blue, size M', 'P6'],
    ['a word in another script', 'зима', 'P7'],
  ])('is searched by %s', (_, message, id) => {
    expect(converse(loadCatalog(sqlite, file()), [message]).ids[0]).toBe(id);
  });

  test('keeps the dates of a sale', () => {
    const priceOn = (day) => {
      const catalog = loadCatalog(sqlite, file(), () => Date.parse(day));
      return catalog.offers().price[catalog.rowOf('P5')];
    };
    expect(['2030-01-09', '2030-01-15', '2030-01-21'].map(priceOn)).toEqual([70, 49, 70]);
  });
});

test('a file from an older analyser is indexed again once, and is then current', () => {
  const old = ofOlderAnalyser();
  const current = currentCatalogFile(sqlite, old);
  expect(current).not.toBe(old);
  expect(currentCatalogFile(sqlite, current)).toBe(current);
});

test.each([
  ['store', async () => new MemoryStore(await frozenDatabase('memory-store-v1.json')).load()],
  ['backup', () => readBackup(new Blob([frozenText('backup-v1.json')]))],
])('the agent reopens, explains and goes on with a conversation from a %s of version 1', async (_, read) => {
  const [{ turns }] = (await read()).conversations;
  const shop = createShop(loadCatalog(sqlite, frozenFile()));
  const events = turns.flatMap((turn) => turn.events);
  const reopened = shop.open('old', events);
  expect(reopened.state).toMatchObject({ category: { value: 'boots' }, price: { max: 80 } });
  expect(reopened.cards[0].id).toBe('P2');
  expect(shop.trace('old', 1).events).toEqual(turns[0].events);

  expect(shop.send('old', { message: 'undo' }).view.state.price.max).toBeNull();
  expect(shop.send('old', { message: 'in rubber' }).view.cards[0].id).toBe('P3');
});
