import { describe, expect, test } from 'vitest';
import { importProducts } from '../../catalog/import/import.ts';
import { lowestPrice } from '../../src/analysis/product.ts';
import { jsonLines, productsOf, read, source, titlesOf } from './support.ts';

const paid = async (text, options = {}) =>
  (await productsOf(text, options)).map((one) => lowestPrice(one, 0));

describe('an import stops, with the cause and the remedy, at', () => {
  test.each([
    [
      'prices that cannot be read',
      'Name,Price,RRP\nMug,#REF!,9\nPan,#REF!,9\n',
      /"Price" gave a price to 0 of 2.*--accept no-prices/,
      'no-prices',
    ],
    ['prices of nothing', 'Name,Price\nMug,0\nPan,\n', /gave a price to 0 of 2/, 'no-prices'],
    [
      'a shop that is sold out',
      'Name,Qty\nMug,0\nPan,0\nJug,0\n',
      /All 3 products are sold out, by "Qty".*--accept sold-out/,
      'sold-out',
    ],
    [
      'a first page',
      '{"data":{"products":{"nodes":[{"title":"Mug"}],"pageInfo":{"hasNextPage":true}}}}',
      /more pages follow/,
      'partial',
    ],
    [
      'a link to the next page',
      '{"results":[{"name":"Mug"}],"next":"https://shop.example/?page=2"}',
      /more pages follow/,
      'partial',
    ],
    [
      'a part of a total',
      '{"products":[{"name":"Mug"}],"total":194,"limit":1}',
      /1 of 194 products/,
      'partial',
    ],
    [
      'a part of the variants',
      '[{"title":"Mug","variants":{"nodes":[{"price":5}],"pageInfo":{"hasNextPage":true}}}]',
      /more variants/,
      'partial',
    ],
  ])('%s', async (_, text, message, result) => {
    await expect(read(text)).rejects.toThrow(message);
    expect((await titlesOf(text, { accept: [result] }))[0]).toBe('Mug');
  });

  test.each([
    'Web Price,Shop Price',
    'Price,Price',
    'Price 1,Price 2',
    'Unit Price,Retail Price',
    'List Price,Retail Price',
  ])('the rival prices %s', async (names) => {
    await expect(read(`Name,${names}\nMug,5,9\n`)).rejects.toThrow(/could each be the price.*--map "price=/);
    expect(await paid(`Name,${names}\nMug,5,9\n`, { columns: { '#3': 'price' } })).toEqual([9]);
    expect(await paid(`Name,${names}\nMug,5,5\n`)).toEqual([5]);
  });
});

test('all the pages of a reply are one catalog, in one file or several', async () => {
  const page = (title, hasNextPage) => ({
    data: { products: { nodes: [{ title }], pageInfo: { hasNextPage } } },
  });
  const pages = [page('Mug', true), page('Pan', false)];
  expect(await titlesOf(jsonLines(...pages))).toEqual(['Mug', 'Pan']);
  expect((await importProducts(pages.map((one) => source(JSON.stringify(one))))).products).toHaveLength(2);
});

test.each([
  ['Price,Selling Price', '4,9', 9],
  ['price,final_price,initial_price', '9,7,12', 7],
  ['Price,Price per kg,Min price,Tax amount', '9,30,4,2', 9],
  ['MRP,Discount %', '120,25', 90],
  ['MRP,discountedSellingPrice', '120,#N/A', null],
  ['Price,Sale price', '9,none', 9],
  ['Price,Compare at price', ',60', null],
])('of %s holding %s a shopper pays %s', async (names, cells, price) => {
  expect(await paid(`Name,${names}\nMug,${cells}\n`, { accept: ['no-prices'] })).toEqual([price]);
});

describe('an id that Winnow makes', () => {
  const idsOf = async (header, ...rows) =>
    (await productsOf(`${header}\n${rows.join('\n')}\n`)).map((one) => one.parent_asin);

  test('outlasts a new price, a new description and the removal of a namesake', async () => {
    const header = 'Name,Colour,Price,Description';
    const [white, navy] = await idsOf(header, 'Linen Shirt,White,20,Cool', 'Linen Shirt,Navy,20,Cool');
    expect(await idsOf(header, 'Linen Shirt,Navy,25,Airy')).toEqual([navy]);
    expect(await idsOf(header, 'Linen Shirt,Navy,20,Cool', 'Linen Shirt,White,20,Cool')).toEqual([
      navy,
      white,
    ]);
  });

  test.each(['Name,Description', 'ID,Name'])(
    'never passes to another product, with the columns %s',
    async (header) => {
      const rows = ['Shirt,White', 'Shirt,Navy', 'Shirt,Red'];
      const [white, navy, red] = await idsOf(header, ...rows);
      expect(await idsOf(header, ...rows.slice(1))).toEqual([navy, red]);
      expect([white, navy]).not.toContain((await idsOf(header, rows[2]))[0]);
    },
  );

  test('is none that went by order before', async () => {
    expect((await idsOf('Name,Colour', 'Linen Shirt,Navy'))[0]).not.toMatch(/^linen-shirt(-\d)?$/);
  });
});

test('a sale time that names no zone is in the shop’s', async () => {
  const saleOf = async (dates) =>
    (
      await productsOf(`Name,Price,Sale price,Sale starts,Sale ends\nMug,9,5,${dates}\n`, {
        timeZone: 'America/New_York',
      })
    )[0].sale;
  expect(await saleOf('2030-01-10,2030-07-10')).toMatchObject({
    from: '2030-01-10T05:00:00.000Z',
    until: '2030-07-11T03:59:59.000Z',
  });
  expect(await saleOf('2030-01-10 09:00,2030-07-10T12:00Z')).toMatchObject({
    from: '2030-01-10T14:00:00.000Z',
    until: '2030-07-10T12:00:00.000Z',
  });
  await expect(read('Name\nMug\n', { timeZone: 'Mars/Base' })).rejects.toThrow(/not a time zone/);
});

describe('text that is not UTF-8', () => {
  const encoded = (text, encoding) => {
    const characters = new TextDecoder(encoding).decode(
      Uint8Array.from({ length: 256 }, (_, at) => at),
      { stream: true },
    );
    return Uint8Array.from(`Name\n${text}\n`, (character) => characters.indexOf(character));
  };

  test.each([
    'Łóżko dębowe',
    'Książka',
    'Dřevěný stůl',
    'Hrneček',
    'Fürdőszoba tükör',
    'Cămaşă albă',
    'Čokolada',
  ])('such as %s in Windows-1250 is asked about', async (title) => {
    await expect(read(encoded(title, 'windows-1250'))).rejects.toThrow(/--encoding/);
    expect(await titlesOf(encoded(title, 'windows-1250'), { encoding: 'windows-1250' })).toEqual([title]);
  });

  test.each([
    'Crème brûlée à £5',
    'Søren blåbær',
    'Jalapeño ¿qué?',
    'Calção e botões',
    'Größe 2 m³ ½"',
    'Caffè più',
    'Fenêtre côté Nº5',
  ])('such as %s in Windows-1252 is read', async (title) => {
    expect(await titlesOf(Buffer.from(`Name\n${title}\n`, 'latin1'))).toEqual([title]);
  });

  test('is not suspected of valid text that holds U+FFFD', async () => {
    expect((await read('Name\nCaf\ufffd mug\n')).file.notes).toEqual([]);
  });
});

test('a table with no header keeps its first product', async () => {
  const columns = { 'Column 1': 'title', 'Column 2': 'price' };
  expect(await titlesOf('Oak Stool,75\nAsh Stool,82\n', { columns })).toEqual(['Oak Stool', 'Ash Stool']);
  expect(await titlesOf('Stool\nChair\n', { header: 'no', columns: { '#1': 'title' } })).toEqual([
    'Stool',
    'Chair',
  ]);
});

test('a table’s lines are each counted once against the limit', async () => {
  expect(await titlesOf(`Name,Size\n${'\n'.repeat(2_998_998)}Mug,S\n`)).toEqual(['Mug']);
});
