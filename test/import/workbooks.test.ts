import { Uint8ArrayReader, Uint8ArrayWriter, ZipWriter } from '@zip.js/zip.js';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { productsOf, read, titlesOf, xlsx } from './support.ts';

const MUGS = [
  ['Name', 'Price', 'Colour', 'Status'],
  ['Mug', 5, 'Trial pink', 'Active'],
  ['Pan', 6, 'Red', 'Active'],
  ['Jug', 7, 'Red', 'Draft'],
];

/** The workbook with each part that is named passed through its edit. */
function edited(book, edits) {
  const parts = unzipSync(book);
  for (const [name, edit] of Object.entries<any>(edits))
    parts[name] = strToU8(edit(Buffer.from(parts[name] ?? '').toString()));
  return zipSync(parts);
}
const withSheet = (rows, edit, more = {}) =>
  edited(xlsx({ Shop: rows }), { 'xl/worksheets/sheet1.xml': edit, ...more });

test('hidden rows are asked about', async () => {
  const book = withSheet(MUGS, (xml) => xml.replace('<row r="3"', '<row r="3" hidden="1"'));
  await expect(read(book)).rejects.toThrow(/hidden rows.*row 3.*--hidden-rows/);
  expect([
    await titlesOf(book, { hiddenRows: 'skip' }),
    await titlesOf(book, { hiddenRows: 'keep' }),
  ]).toEqual([['Mug'], ['Mug', 'Pan']]);
});

test('a hidden column stays out, and a hidden status still keeps drafts out', async () => {
  const book = withSheet(MUGS, (xml) =>
    xml.replace('<sheetData>', '<cols><col min="3" max="4" hidden="true"/></cols>$&'),
  );
  expect((await productsOf(book)).map(({ title, details }) => [title, details])).toEqual([
    ['Mug', {}],
    ['Pan', {}],
  ]);
});

test('a hidden sheet cannot be chosen', async () => {
  const book = edited(xlsx({ Shop: MUGS, Trade: MUGS }), {
    'xl/workbook.xml': (xml) => xml.replace('name="Trade"', '$& state="hidden"'),
  });
  await expect(read(book, { sheet: 'Trade' })).rejects.toThrow(/hidden/);
});

test('numbers, dates, shared strings and link formulas read as they look', async () => {
  const formats = ['#,##0.00\\ &quot;€&quot;', 'dd/mm/yyyy', '0.0&quot; kg&quot;'];
  const book = withSheet(
    [
      ['Name', 'Price', 'Sale price', 'Sale ends', 'Weight', 'Link'],
      ['x', 1234.5678, 999, 47484, 2, 'x'],
    ],
    (xml) =>
      xml
        .replace(/<c r="A2".*?<\/c>/, '<c r="A2" t="s"><v>0</v></c>')
        .replace(
          /<c r="F2".*?<\/c>/,
          '<c r="F2" t="str"><f>HYPERLINK("https://shop.example/desk","See")</f><v>See</v></c>',
        )
        .replace('"B2"', '$& s="0"')
        .replace('"D2"', '$& s="1"')
        .replace('"E2"', '$& s="2"'),
    {
      'xl/sharedStrings.xml': () =>
        '<sst><si><r><t>Oak_x000D_</t></r><r><t>desk</t></r><rPh><t>オーク</t></rPh></si></sst>',
      'xl/styles.xml': () =>
        `<styleSheet><numFmts>${formats.map((code, at) => `<numFmt numFmtId="${164 + at}" formatCode="${code}"/>`).join('')}</numFmts><cellXfs><xf numFmtId="164"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>`,
    },
  );
  expect(await read(book)).toMatchObject({
    currency: 'EUR',
    products: [
      {
        title: 'Oak desk',
        price: 1234.57,
        sale: { until: '2030-01-01T23:59:59.000Z' },
        details: { Weight: '2.0 kg' },
        url: 'https://shop.example/desk',
      },
    ],
  });
});

test('rows under a merged title are its variants, and a heading across the sheet is no product', async () => {
  const rows = [
    ['Name', 'Size', 'Price'],
    ['Clothes', '', ''],
    ['Tee', 'S', 10],
    ['', 'M', 12],
  ];
  const book = withSheet(rows, (xml) =>
    xml.replace(
      '</sheetData>',
      '$&<mergeCells><mergeCell ref="A2:C2"/><mergeCell ref="A3:A4"/></mergeCells>',
    ),
  );
  expect(await productsOf(book)).toMatchObject([
    {
      title: 'Tee',
      variants: [
        { options: { Size: 'S' }, price: 10 },
        { options: { Size: 'M' }, price: 12 },
      ],
    },
  ]);
});

test('a workbook with pictures is read from a ZIP archive that was written as a stream', async () => {
  const book = zipSync(
    { ...unzipSync(xlsx({ Shop: MUGS })), 'xl/media/a.png': strToU8('PK\x03\x04 PK\x07\x08'.repeat(50)) },
    { level: 0 },
  );
  const archive = new ZipWriter(new Uint8ArrayWriter(), {
    dataDescriptor: true,
    level: 0,
    useWebWorkers: false,
  });
  await archive.add('shop.xlsx', new Uint8ArrayReader(book));
  expect(await titlesOf(await archive.close())).toEqual(['Mug', 'Pan']);
});

test('a formula with no stored result is an unknown price, and the owner is told', async () => {
  const rows = [
    ['Name', 'Price', 'Sale price'],
    ['Mug', 5, 4],
    ['Pan', 6, ''],
  ];
  const { products, file } = await read(
    withSheet(rows, (xml) => xml.replace('<v>4</v>', '<f>B2*0.8</f><v/>')),
  );
  expect([products.map(({ price }) => price), file.notes]).toEqual([
    [null, 6],
    [expect.stringMatching(/no stored result/)],
  ]);
});
