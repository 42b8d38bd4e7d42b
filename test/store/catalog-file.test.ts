import { describe, expect, test } from 'vitest';
import { buildCatalog } from '../../catalog/build/build.ts';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { currentCatalogFile, loadCatalog } from '../../catalog/load.ts';
import { catalogOf, product, sqlite } from '../support/catalog.ts';

const products = demoProducts(3, 150);
const file = buildCatalog(sqlite, products, { currency: 'EUR', synonyms: { kicks: 'sneakers' } });

function edited(sql) {
  const database = sqlite.open(file);
  database.exec(sql);
  return database.export();
}

describe('a catalog file', () => {
  test('is the same bytes for the same products', () => {
    const again = buildCatalog(sqlite, structuredClone(products), {
      currency: 'EUR',
      synonyms: { kicks: 'sneakers' },
    });
    expect(Buffer.from(again).equals(file)).toBe(true);
  });

  test('gives back each product as imported, in the order of the export', () => {
    const catalog = loadCatalog(sqlite, file);
    expect(catalog.products()).toEqual(products);
    expect(catalog.product(catalog.rowOf(products[77].parent_asin))).toEqual(products[77]);
    expect(catalog.rowOf('no such id')).toBe(-1);
    expect(catalog).toMatchObject({ size: 150, currency: 'EUR' });
    expect(catalog.vocabulary.synonyms).toEqual({ kicks: 'sneakers' });
  });

  test('reports progress that rises to the number of products', () => {
    const reports = [];
    buildCatalog(sqlite, demoProducts(1, 400), { onProgress: (done, total) => reports.push([done, total]) });
    expect(reports.length).toBeGreaterThan(2);
    expect(reports).toEqual(reports.toSorted((a, b) => a[0] - b[0]));
    expect(reports.at(-1)).toEqual([400, 400]);
  });

  test('is indexed again, with nothing lost, if another analyser indexed it', () => {
    const old = edited(`UPDATE meta SET json = json_set(json, '$.analyserVersion', 0) WHERE key = 'settings';
      DELETE FROM arrays WHERE name != 'position'; DROP TABLE search`);
    expect(loadCatalog(sqlite, old).products()).toEqual(products);
    expect(Buffer.from(currentCatalogFile(sqlite, old)).equals(file)).toBe(true);
    expect(currentCatalogFile(sqlite, file)).toBe(file);
  });

  test.each([
    ['empty', () => new Uint8Array(), /not a catalog file/],
    ['a web page', () => new TextEncoder().encode('<!doctype html>'.repeat(20)), /not a catalog file/],
    ['cut in its header', () => file.slice(0, 50), /cut short/],
    ['cut in half', () => file.slice(0, file.length / 2), /cut short/],
    ['of another program', () => edited('PRAGMA application_id = 7'), /not a Winnow catalog/],
    ['of a newer format', () => edited('PRAGMA user_version = 99'), /newer format \(99\).*Update Winnow/],
    [
      'without one of its arrays',
      () => edited(`DELETE FROM daily_arrays WHERE name = 'price'`),
      /damaged.*price/,
    ],
  ])('is refused with the cause when it is %s', (_, bytes, cause) => {
    expect(() => loadCatalog(sqlite, bytes())).toThrow(cause);
  });

  test('cannot be made of nothing, or of two products with one id', () => {
    expect(() => buildCatalog(sqlite, [])).toThrow(/no products/);
    expect(() => buildCatalog(sqlite, [product('a', 'Hat'), product('a', 'Cap')])).toThrow(/id "a"/);
  });
});

test('a dated sale starts and ends while the catalog is open', () => {
  const sale = { price: 30, from: '2030-01-10T00:00:00Z', until: '2030-01-20T00:00:00Z' };
  let now;
  const catalog = catalogOf([product('coat', 'Wool Coat', { price: 50, sale })], {
    now: () => Date.parse(now),
  });
  const priceOn = (day) => ((now = day), catalog.offers().price[0]);
  expect(['2030-01-09', '2030-01-10', '2030-01-20', '2030-01-21'].map(priceOn)).toEqual([50, 30, 30, 50]);
});
