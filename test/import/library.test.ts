import { expect, test } from 'vitest';
import { buildCatalog } from '../../catalog/index.ts';
import { loadCatalog } from '../../catalog/load.ts';
import { sqlite } from '../support/catalog.ts';

const productsIn = (bytes) => loadCatalog(sqlite, bytes).products();

test('a catalog is built from rows, by the rules of any table', async () => {
  const summaries = [];
  const rows = [{ id: 'k1', title: 'Steel Kettle', price: 30, cordless: false, supplier: 'Hillside' }];
  const bytes = await buildCatalog(rows, { currency: 'gbp', onSummary: (one) => summaries.push(one) });
  expect(productsIn(bytes).map(({ parent_asin, price, details }) => [parent_asin, price, details])).toEqual([
    ['k1', 30, { Cordless: 'No' }],
  ]);
  expect(summaries).toMatchObject([{ products: 1, currency: 'GBP' }]);
});

test('a catalog is built from a File, and a fault names it', async () => {
  expect(productsIn(await buildCatalog(new File(['Name;Price\nMug;4,50\n'], 'a.csv')))).toMatchObject([
    { price: 4.5 },
  ]);
  await expect(buildCatalog(new File([''], 'a.csv'))).rejects.toThrow(/^a\.csv: The file is empty/);
  await expect(buildCatalog([])).rejects.toThrow(/one or more rows/);
});
