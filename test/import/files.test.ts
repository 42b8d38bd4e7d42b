import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { formatSummary } from '../../catalog/import/format-summary.ts';
import { importProducts } from '../../catalog/import/import.ts';
import { plainText, readProse } from '../../catalog/formats/values/html.ts';
import { WinnowError } from '../../src/common/errors.ts';
import { TABLE, TEXTS } from './exports.ts';
import { csv, read, source, xlsx } from './support.ts';

const contest = TEXTS['contest JSON Lines'];
const withFlippedByte = (bytes, at) => bytes.map((byte, index) => (index === at ? byte ^ 1 : byte));

describe('a file that cannot be read is refused with the cause', () => {
  test.each([
    ['nothing', '', /empty/],
    ['white space', '\ufeff \n\n', /empty/],
    ['gzip of nothing', gzipSync(''), /empty/],
    ['a header alone', 'name,price\n', /no rows of products/],
    ['an empty list', '{"products": []}', /No products/],
    ['only drafts', 'name,status\nMug,draft\n', /1 row, unpublished/],
    ['gzip cut short', gzipSync(contest).subarray(0, -20), /cut short/],
    ['gzip without its last bytes', gzipSync(contest).subarray(0, -3), /cut short/],
    [
      'gzip with a wrong checksum',
      withFlippedByte(gzipSync(contest), gzipSync(contest).length - 6),
      /damaged/,
    ],
    ['JSON Lines cut short', contest.slice(0, -30), /cut short.*line 2/],
    ['JSON cut short', TEXTS['Shopify JSON'].slice(0, -30), /cut short/],
    ['invalid JSON', '[\n{"name": "Mug"}\n{"name" "Pan"}]', /not valid JSON at line 3/],
    ['XML cut short', TEXTS['Google XML'].slice(0, -60), /cut short/],
    ['CSV cut inside quotes', 'name,about\nMug,"Big\nand', /cut short.*line 2/],
    ['CSV cut inside a row', 'name,price,size\nMug,10,S\nPan,1', /cut short.*line 3/],
    ['a workbook cut short', xlsx({ A: TABLE }).subarray(0, 600), /cut short/],
    [
      'an archive of other things',
      zipSync({ 'a.csv': Buffer.from('a'), 'b.csv': Buffer.from('b') }),
      /not an XLSX workbook/,
    ],
    ['an old workbook', Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]), /old .xls/],
    ['a web page', '<!DOCTYPE html><html><body>Sign in</body></html>', /HTML page/],
    ['XML that is no feed', '<urlset><url><loc>a</loc></url></urlset>', /not a product feed/],
    ['prose', 'Dear Sam,\nthe shop opens at nine.\n', /not look like a product catalog/],
    ['binary data', Buffer.from(Array.from({ length: 999 }, (_, at) => (at * 37) % 256)), /not a catalog/],
    [
      'reviews',
      '{"parent_asin": "A", "title": "Great", "text": "Fits", "rating": 5, "user_id": "U"}\n',
      /reviews, not products/,
    ],
  ])('%s', async (_, contents, cause) => {
    const error = await read(contents).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(WinnowError);
    expect(error.message).toMatch(/^export: /);
    expect(error.message).toMatch(cause);
  });
});

test.each([
  [{ currency: 'dollars!' }, /not a currency/],
  [{ shopUrl: 'javascript:alert(1)' }, /not a shop's address/],
  [{ encoding: 'klingon' }, /not a known encoding/],
  [{ delimiter: ';;' }, /--delimiter/],
  [{ decimal: 'x' }, /--decimal/],
  [{ format: 'ebay' }, /--format/],
])('the setting %o is refused', async (settings, cause) => {
  await expect(read(contest, settings)).rejects.toThrow(cause);
});

describe('several files', () => {
  const importAll = (...texts) => importProducts(texts.map((text, at) => source(text, `file${at + 1}`)));

  test('make one catalog, whatever their formats, and each product keeps its currency', async () => {
    const { products, currency, summary } = await importAll(
      TEXTS['Google XML'],
      'name,price\nPan,£5\n',
      contest,
    );
    expect(summary.files.map(({ format, kept }) => [format, kept])).toEqual([
      ['google', 2],
      ['table', 1],
      ['contest', 2],
    ]);
    expect([currency, products[0].currency, products[2].currency]).toEqual(['EUR', undefined, 'GBP']);
  });

  test('give a repeated product once, but keep different products that share an id', async () => {
    const { products } = await importAll(
      'id,name\n1,Mug\n',
      'id,name,price\n1,Mug,5\n',
      'id,name\n1,Pan\n',
      'name\nLid\n',
      'name\nLid\n',
    );
    expect(products.map(({ title }) => title)).toEqual(['Mug', 'Pan', 'Lid']);
    expect(new Set(products.map(({ parent_asin }) => parent_asin)).size).toBe(3);
  });

  test('are all refused if one cannot be read, and that one is named', async () => {
    await expect(importAll(contest, '')).rejects.toThrow(/^file2: The file is empty/);
  });
});

test('the summary accounts for every row and column', async () => {
  expect(formatSummary((await read(gzipSync(csv(TABLE, ';')))).summary).split('\n')).toEqual([
    'export (Table, gzip, CSV with semicolons): 2 products',
    '  Left out 1 row, unpublished, draft or hidden: line 5 ("Unreleased chair")',
    '  Columns used: SKU, ProductName (title), Brand, Category, selling_price (price), Stock, Description, Status (published), MRP (compare_at)',
    '  Columns shown as details: Glaze type, Weight',
    '  Cost columns, kept out: Unit Cost',
    'Kept 2 products; left out 1 row.',
    'With a price 100%, a photo 0%, a category 100%, a link 0%.',
    'No currency is named. Give one with --currency.',
  ]);
});

test('progress runs up to the size of the files', async () => {
  const rows = Array.from(
    { length: 5000 },
    (_, at) => `{"parent_asin": "P${at}", "title": "Thing ${Math.sin(at)}"}\n`,
  ).join('');
  for (const bytes of [rows, gzipSync(rows)]) {
    const file = source(bytes, 'rows', 4096);
    const seen = [];
    await importProducts([file], { onProgress: ({ bytesRead }) => seen.push(bytesRead) });
    expect(seen.at(-1)).toBe(file.size);
  }
});

describe('HTML', () => {
  test.each([
    ['<p>A</p><p>B<br/>C</p>', 'A B C'],
    ['wo<b>rd</b> &amp; caf&eacute;<!-- x -->', 'word & café'],
    ['<SCRIPT type="a">x("<p>")</SCRIPT>kept<style>p{}</style>', 'kept'],
    ['<img src=x onerror=alert(1)>Mug', 'Mug'],
    ['&lt;p&gt;Escaped&lt;/p&gt;', 'Escaped'],
    ['fits <M and >XL, <your name>, 3 < 5', 'fits <M and >XL, <your name>, 3 < 5'],
    ['R&D &copy a&b &amp; c', 'R&D &copy a&b & c'],
  ])('%s becomes %s', (html, text) => {
    expect(plainText(html)).toBe(text);
  });

  test('gives list items and typed bullets as features, and a table’s row as one line', () => {
    expect(
      readProse(
        '<p>Intro</p><p>• Typed</p><ol><li><p>Listed</p></li></ol><table><tr><td><p>Chest</p></td><td>40</td></tr></table>',
      ),
    ).toEqual({
      description: ['Intro', 'Chest 40'],
      features: ['Typed', 'Listed'],
    });
  });

  test('keeps its text however many tags are left open', () => {
    expect(plainText(`${'<div>'.repeat(200_000)}Deep`)).toBe('Deep');
  });
});
