import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BoundedCache } from '../../src/common/lazy.ts';
import { inflateAhead, openLookup, readArray, writeArray, writeLookup } from '../../src/store/arrays.ts';
import { withScratch } from '../../src/common/scratch.ts';
import { SCHEMA } from '../../src/store/format.ts';
import { catalogOf, product, sqlite } from '../support/catalog.ts';
import { propertyOptions } from '../support/property.ts';

function inNewFile(work) {
  const database = sqlite.open();
  database.exec(SCHEMA);
  work(database);
  database.close();
}

const aroundLimits = fc.constantFrom(0, 1, 255, 256, 65_535, 65_536, 2 ** 31, 2 ** 32 - 1, -1, 0.5, NaN);

test('an array comes back as it was written, however narrowly it is stored', () => {
  const types = fc.constantFrom(Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array, Float64Array);
  const names = fc.constantFrom('shelf', 'entryWords', 'price');
  fc.assert(
    fc.property(types, names, fc.array(aroundLimits, { maxLength: 4 }), (Type: any, name, numbers) =>
      inNewFile((database) => {
        writeArray(database, name, new Type(numbers));
        expect(readArray(database, name, Type)).toEqual(new Type(numbers));
      }),
    ),
    propertyOptions(),
  );
});

test('a long array is stored deflated, and comes back the same whether or not it was inflated ahead', async () => {
  const prices = new Float64Array(5000).map((_, at) => (at % 3 ? NaN : at % 40));
  const database = sqlite.open();
  database.exec(SCHEMA);
  writeArray(database, 'price', prices);
  expect(database.rows('SELECT length(data) FROM daily_arrays')[0][0]).toBeLessThan(prices.byteLength / 10);
  expect(readArray(database, 'price', Float64Array)).toEqual(prices);
  await inflateAhead(database);
  database.exec('UPDATE daily_arrays SET data = substr(data, 1, 40)');
  expect(readArray(database, 'price', Float64Array)).toEqual(prices);
  await inflateAhead(database);
  expect(() => readArray(database, 'price', Float64Array)).toThrow();
});

test('scratch arrays are zeroed, and two in use at once are apart', () => {
  withScratch(Float32Array, 8, (used) => used.fill(7));
  const [outer, inner] = withScratch(Uint8Array, 2, (one) => [
    withScratch(Uint8Array, 2, (other) => [...other.fill(1)]),
    [...one],
  ]).reverse();
  expect([outer, inner]).toEqual([
    [0, 0],
    [1, 1],
  ]);
});

test('a lookup gives the values of a key in the order written, and none for another', () => {
  const keys = [0, 7, 8, 2 ** 32 - 1];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...keys)), (written) =>
      inNewFile((database) => {
        writeLookup(database, 'names', written, [...written.keys()]);
        const valuesOf = openLookup(database, 'names');
        for (const key of [...keys, 9])
          expect([...valuesOf(key)]).toEqual([...written.keys()].filter((at) => written[at] === key));
      }),
    ),
    propertyOptions(30),
  );
});

test('ids with the same hash are told apart', () => {
  const catalog = catalogOf(['costarring', 'liquid', 'altarage'].map((id) => product(id, 'Mug')));
  expect(['costarring', 'liquid'].map((id) => catalog.idOf(catalog.rowOf(id)))).toEqual([
    'costarring',
    'liquid',
  ]);
  expect(catalog.rowOf('zinke')).toBe(-1);
});

test('products of no type lie beside those with the same head noun', () => {
  const titles = ['Oak Door', 'Brass Hinge', 'Steel Door', 'Iron Hinge', 'Glass Door'];
  const catalog = catalogOf(titles.map((title) => product(title, title)));
  expect(titles.map((_, row) => catalog.idOf(row).split(' ')[1]).join()).toBe('Door,Door,Door,Hinge,Hinge');
  expect(catalog.products().map(({ title }) => title)).toEqual(titles);
});

test('a cache drops what was used longest ago to stay within its size, and keeps the newest at any size', () => {
  const cache = new BoundedCache<string, string>(5, (value) => value.length);
  const made = [];
  for (const key of ['aa', 'bb', 'aa', 'ccc', 'aa', 'bb', 'toolarge', 'toolarge', 'aa'])
    cache.get(key, () => (made.push(key), key));
  expect(made).toEqual(['aa', 'bb', 'ccc', 'bb', 'toolarge', 'aa']);
});
