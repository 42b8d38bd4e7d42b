import fs from 'node:fs';
import { expect, test } from 'vitest';
import { productRow } from '../../src/cli/source/product-row.ts';
import { read } from './support.ts';

const fixture = (name) => fs.readFileSync(new URL(`../fixtures/import/${name}`, import.meta.url));
const CASES = JSON.parse(String(fixture('expected.json')));

test.each(Object.entries<any>(CASES))('%s gives its products and nothing private', async (name, wanted) => {
  const { products, currency } = await read(fixture(name), { hiddenRows: 'skip' });
  const rows = products.map((product) => productRow(product, currency, Date.now()) as any);
  expect(rows.map((row) => ({ ...row, variants: row.variants?.length }))).toMatchObject(wanted.products);
  expect(wanted.absent.filter((text) => JSON.stringify(rows).includes(text))).toEqual([]);
});
