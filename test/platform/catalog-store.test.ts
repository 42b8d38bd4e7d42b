import { expect, test } from 'vitest';
import { CatalogStore } from '../../src/ui/storage/catalog-store.ts';
import { frozenDatabase } from './support.ts';

const [SITE, IMPORTED, NEXT] = ['a', 'b', 'c'].map((digit) => digit.repeat(64));
const frozenStore = async () => new CatalogStore(await frozenDatabase('catalog-store-v1.json'));
const textOf = async (store, sha256) => (await store.file(sha256))?.text();

test('a store of version 1 is read as it was written', async () => {
  const store = await frozenStore();
  expect(await store.shelf()).toMatchObject({ site: { catalog: { sha256: SITE } }, activeId: IMPORTED });
  expect(await textOf(store, IMPORTED)).toBe('an imported catalog');
});

test('the installed catalog stays until its successor is accepted', async () => {
  const store = await frozenStore();
  const offer = (shelf) => ({ ...shelf, next: { ...shelf.site, catalog: { sha256: NEXT } } });
  await store.change(offer, { sha256: NEXT, file: new Blob(['next']) });
  expect(await textOf(store, SITE)).toBeDefined();
  await store.acceptNext();
  const files = await Promise.all([SITE, IMPORTED, NEXT].map((sha256) => textOf(store, sha256)));
  expect(files).toEqual([undefined, 'an imported catalog', 'next']);
});

test('a file that cannot be stored leaves the shelf and its files as they were', async () => {
  const store = await frozenStore();
  const before = await store.shelf();
  const replace = (shelf) => ({ ...shelf, site: { ...shelf.site, catalog: { sha256: NEXT } } });
  await expect(store.change(replace, { sha256: NEXT, file: (() => {}) as any })).rejects.toThrow();
  expect(await store.shelf()).toEqual(before);
  expect(await textOf(store, SITE)).toBeDefined();
});
