import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { productRow } from '../../src/cli/source/product-row.ts';
import { cardOf } from '../../src/contest/card.ts';
import { CONTEST_ROW, SHOPIFY } from './exports.ts';
import { csv, jsonLines, pricesOf, productsOf, read, reasons, titlesOf } from './support.ts';

const row = (changes) => jsonLines({ ...CONTEST_ROW, ...changes });

test('a row keeps its text as written, plain or gzipped', async () => {
  expect(await productsOf(row({}))).toEqual([CONTEST_ROW]);
  expect(await productsOf(gzipSync(row({})))).toEqual([CONTEST_ROW]);
});

test('the card quotes the row as written, where the product would say otherwise', async () => {
  const [product] = await productsOf(
    '{"parent_asin": "A", "title": "", "features": ["Wash<br>cold"], "price": 20.0}\n',
  );
  expect(product).toMatchObject({ title: '', features: ['Wash cold'], price: 20 });
  expect(cardOf(product)).toEqual(['Wash<br>cold', 'budget around $20.0']);
});

test('a price in words is read where it holds an amount', async () => {
  const prices = ['—', 'from 12.99', null, '$1,299.00', 'None', -5];
  expect(await pricesOf(prices.map((price, at) => row({ parent_asin: `P${at}`, price })).join(''))).toEqual([
    null,
    12.99,
    null,
    1299,
    null,
    null,
  ]);
});

test('Amazon’s main photo and nested details are read', async () => {
  const images = [
    { large: 'https://cdn.example/side.jpg', variant: 'PT01' },
    { large: 'https://cdn.example/main.jpg', variant: 'MAIN' },
  ];
  const details = { 'Best Sellers Rank': { Boots: 17 }, Lined: true };
  for (const written of [details, JSON.stringify(details)]) {
    expect(await productsOf(row({ images, details: written }))).toMatchObject([
      { image: 'https://cdn.example/main.jpg', details: { 'Best Sellers Rank': 'Boots: 17', Lined: 'Yes' } },
    ]);
  }
});

test('a cost among the details reaches neither the product nor its card', async () => {
  const products = await productsOf(row({ features: [], details: { 'Unit cost': '7.77' }, cost: 7.77 }));
  expect(JSON.stringify([products, cardOf(products[0])])).not.toContain('7.77');
});

test('bad rows and repeated ids are reported by line, and the rest kept', async () => {
  const text = `oops\n${row({})}\n{"title": \n[1]\n${row({ parent_asin: null })}${row({ title: 'Again' })}${row({ parent_asin: 'B02' })}`;
  const { products, file } = await read(text);
  expect(products.map(({ parent_asin }) => parent_asin)).toEqual(['B01', 'B02']);
  expect(reasons(file.leftOut)).toEqual({
    'not a JSON object': ['line 1', 'line 5'],
    'not valid JSON': ['line 4'],
    'no parent_asin': ['line 6 ("Café boots")'],
    'duplicate of an earlier id': ['line 7 ("B01")'],
  });
});

test('Python’s NaN, a trailing comma and a long numeric id lose nothing', async () => {
  const text =
    '{"parent_asin": 12345678901234567891, "title": "A: NaN", "price": NaN},\n{"parent_asin": "B", "title": "B"}';
  expect(await productsOf(text)).toMatchObject([
    { parent_asin: '12345678901234567891', title: 'A: NaN', price: null },
    { title: 'B' },
  ]);
});

test('rows are read from an array, and from indented objects one after another', async () => {
  const rows = [CONTEST_ROW, { ...CONTEST_ROW, parent_asin: 'B02' }];
  expect(await productsOf(JSON.stringify(rows, null, 2))).toEqual(rows);
  expect(await productsOf(rows.map((one) => JSON.stringify(one, null, 2)).join('\n'))).toEqual(rows);
});

test('a first row longer than the first look at the file is still one line of many', async () => {
  expect(
    await titlesOf(row({ description: ['x'.repeat(100_000)] }) + row({ parent_asin: 'B02', title: 'Next' })),
  ).toEqual(['Café boots', 'Next']);
});

test('what `winnow products` prints reads back as the same products', async () => {
  const first = await read(csv(SHOPIFY), { currency: 'eur' });
  const second = await read(
    jsonLines(...first.products.map((product) => productRow(product, first.currency, 0))),
  );
  expect(second.products).toMatchObject(first.products);
  expect(second.currency).toBe('EUR');
});

test.each([
  ['before', '2030-01-01'],
  ['during', '2030-01-15'],
  ['after', '2030-02-01'],
])('a dated sale that is printed %s its time reads back with its dates', async (_, day) => {
  const sale = { price: 35, from: '2030-01-10T00:00:00Z', until: '2030-01-20T00:00:00Z' };
  const variants = [{ options: { Size: 'M' }, price: 50, sale }];
  const products = [
    { ...CONTEST_ROW, parent_asin: 'plain', price: 50, sale },
    { ...CONTEST_ROW, parent_asin: 'only on sale', price: null, sale },
    { ...CONTEST_ROW, parent_asin: 'varied', price: 50, sale, variants },
  ];
  const printed = products.map((product) => productRow(product, undefined, Date.parse(day)));
  expect(await productsOf(jsonLines(...printed))).toMatchObject(products);
});
