import { gzipSync } from 'node:zlib';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { importProducts } from '../../catalog/import/import.ts';
import { GRIDS, TEXTS } from './exports.ts';
import { csv, pricesOf, productsOf, read, reasons, source, titlesOf, xlsx } from './support.ts';

const WINDOWS_1252 = { '–': '\x96', '“': '\x93', '”': '\x94', '€': '\x80' };
const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[–“”€]/g, (mark) => WINDOWS_1252[mark]),
    'latin1',
  );

const TEXT_FORMS = {
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  'UTF-16 with no mark': utf16,
  'Windows-1252': windows1252,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'no last line ending': (text) =>
    text.trimEnd().length < text.length - 1 ? text.slice(0, -1) : text.trimEnd(),
  'blank lines around it': (text) => `\n\n${text}\n\n`,
  gzip: (text) => gzipSync(text),
  'gzip twice': (text) => gzipSync(gzipSync(text)),
  ZIP: (text) => zipSync({ 'export.txt': Buffer.from(text), '__MACOSX/._export.txt': Buffer.from('x') }),
};

const numbers = (rows, write) =>
  rows.map((cells) => cells.map((cell) => cell.replace(/^(\d+)\.(\d+)(?=$| EUR)/, write)));
const thousands = (digits, mark) => digits.replace(/\B(?=(\d{3})+$)/g, mark);
const prices = ([header, ...rows], write) => [
  header,
  ...rows.map((cells) =>
    cells.map((cell, at) => (/price$|MRP/i.test(header[at]) ? numbers([[cell]], write)[0][0] : cell)),
  ),
];

const GRID_FORMS = {
  tabs: (rows) => csv(rows, '\t'),
  bars: (rows) => csv(rows, '|'),
  'semicolons and decimal commas': (rows) =>
    csv(
      numbers(rows, (_, whole, part) => `${thousands(whole, '.')},${part}`),
      ';',
    ),
  'thousands separators': (rows) => csv(prices(rows, (_, whole, part) => `${thousands(whole, ',')}.${part}`)),
  'euro signs and spaces': (rows) =>
    windows1252(
      csv(
        prices(rows, (_, whole, part) => `€ ${thousands(whole, '\xa0')},${part}`),
        ';',
      ),
    ),
  'a sep= line': (rows) => `sep=;\n${csv(rows, ';')}`,
  'headers in capitals': ([header, ...rows]) => csv([header.map((name) => name.toUpperCase()), ...rows]),
  'headers in lower case, with stray spaces': ([header, ...rows]) =>
    csv([header.map((name) => ` ${name.toLowerCase().replace(' ', '  ')}\xa0`), ...rows]),
  'a title above the header': (rows) => `Products\nExported 1 March, 2026; by "Sam\n\n${csv(rows)}`,
  'empty rows and columns': (rows) =>
    csv(rows.flatMap((cells) => [['', ...cells, ''], cells.map(() => ''), []])),
  'the header again, and a total': (rows) =>
    csv([...rows, rows[0], rows[0].map((_, at) => (at ? '' : 'Total'))]),
  XLSX: (rows) =>
    xlsx({
      Sheet1: [
        ['Price list'],
        [],
        ...rows.map((cells) => cells.map((cell) => (/^[1-9][\d.]*$/.test(cell) ? Number(cell) : cell))),
      ],
    }),
};

describe.each(Object.entries(TEXTS))('%s gives the same products', (_, text) => {
  test.each(Object.entries(TEXT_FORMS))('saved with %s', async (_, resave) => {
    expect(await productsOf(resave(text))).toEqual(await productsOf(text));
  });

  test('however its bytes are cut into pieces', async () => {
    for (const bytes of [text.replaceAll('\n', '\r\n'), windows1252(text), gzipSync(text)]) {
      expect((await importProducts([source(bytes, 'export', 1)])).products).toEqual(await productsOf(text));
    }
  });
});

describe.each(Object.entries(GRIDS))('a %s sheet gives the same products', (_, rows) => {
  test.each(Object.entries(GRID_FORMS))('saved with %s', async (_, resave) => {
    expect(await productsOf(resave(rows))).toEqual(await productsOf(csv(rows)));
  });
});

describe('a price', () => {
  const priced = (...cells) => csv([['Name', 'Price'], ...cells.map((cell) => ['Thing', cell])], ';');

  test.each([
    ['$1,299.50', 1299.5, 'USD'],
    ['1.299,50 €', 1299.5, 'EUR'],
    ["CHF 1'299.50", 1299.5, 'CHF'],
    ['1 299,5 zł', 1299.5, 'PLN'],
    ['Rs. 1,23,456/-', 123456, 'INR'],
    ['12,-', 12, undefined],
    ['12€50', 12.5, 'EUR'],
    ['¥1,200', 1200, 'JPY'],
    ['Rp 150.000', 150000, 'IDR'],
    ['£1,299', 1299, 'GBP'],
    ['$5.00 CAD', 5, 'CAD'],
    ['$10 - $20', 10, 'USD'],
    ['4.99 each', 4.99, undefined],
    ['.5', 0.5, undefined],
    ['1.2E+3', 1200, undefined],
    ['１２', 12, undefined],
    ['0.125', 0.125, undefined],
  ])('written %s is %s %s', async (written, price, currency) => {
    expect(await read(priced(written))).toMatchObject({ currency, products: [{ price }] });
  });

  test.each(['call us', '-5', '1.2.3', '2 for 10', '15%'])(
    'written %s is left blank and reported',
    async (written) => {
      const { products, file } = await read(priced(written, '5'));
      expect(products[0].price).toBeNull();
      expect(reasons(file.warnings)).toEqual({
        'price not understood, so left blank': [`line 2 ("${written}")`],
      });
    },
  );

  test('of 1.234 is read as the file’s other prices show', async () => {
    expect(await pricesOf(priced('1.234', '9,50'))).toEqual([1234, 9.5]);
    expect(await pricesOf(priced('1.234', '9.50'))).toEqual([1.234, 9.5]);
    expect(await pricesOf(priced('1.234', '899'))).toEqual([1234, 899]);
  });

  test('of 1.234 with nothing to go by is refused, with the option that settles it', async () => {
    await expect(read(priced('1.234'))).rejects.toThrow(/"1.234" on line 2 is ambiguous.*--decimal/);
    await expect(read(priced('1,234', '9.50', '9,50'))).rejects.toThrow(/--decimal/);
    expect([
      await pricesOf(priced('1.234'), { decimal: ',' }),
      await pricesOf(priced('1.234'), { decimal: '.' }),
    ]).toEqual([[1234], [1.234]]);
  });

  test('takes the owner’s currency only where the file names none for certain', async () => {
    const { products, currency } = await read(priced('$5', '6', '7 EUR'), { currency: 'cad' });
    expect([currency, ...products.map((product) => product.currency)]).toEqual([
      'CAD',
      undefined,
      undefined,
      'EUR',
    ]);
  });
});

describe('a sale’s date', () => {
  const ending = (...dates) =>
    csv([['Name', 'Price', 'Sale price', 'Sale ends'], ...dates.map((date) => ['Thing', '10', '8', date])]);
  const until = async (text, options = {}) => (await productsOf(text, options))[0].sale?.until;

  test.each([
    '2030-03-25',
    '25/03/2030',
    '3/25/30',
    '25.03.2030',
    '25 Mar 2030',
    'March 25, 2030',
    '47567',
    '2030-03-25 11:59:59 PM',
  ])('can be written %s', async (date) => {
    expect(await until(ending(date))).toBe('2030-03-25T23:59:59.000Z');
  });

  test('of 01/02/2030 is settled by the other dates or by the owner, and is otherwise refused', async () => {
    await expect(read(ending('01/02/2030'))).rejects.toThrow(/line 2 is ambiguous.*--date-order/);
    expect(await until(ending('01/02/2030', '13/02/2030'))).toMatch(/^2030-02-01/);
    expect(await until(ending('01/02/2030'), { dateOrder: 'mdy' })).toMatch(/^2030-01-02/);
  });

  test('that cannot be read leaves the regular price, and is reported', async () => {
    const { products, file } = await read(ending('2030-02-31'));
    expect([products[0].sale, file.warnings[0].examples]).toEqual([undefined, ['line 2 ("2030-02-31")']]);
  });
});

describe('a CSV', () => {
  test('in another legacy encoding is refused until it is named', async () => {
    const bytes = Buffer.from('name\n\xcf\xeb\xe0\xf2\xfc\xe5 \xf1\xe8\xed\xe5\xe5\n', 'latin1');
    await expect(read(bytes)).rejects.toThrow(/--encoding/);
    expect(await titlesOf(bytes, { encoding: 'cp1251' })).toEqual(['Платье синее']);
  });

  test('whose first accent comes late is still read as Windows-1252', async () => {
    expect(
      (await titlesOf(windows1252(`name\n${'Plain mug with a long name\n'.repeat(6000)}Café – “x”\n`))).at(
        -1,
      ),
    ).toBe('Café – “x”');
  });

  test('loses at most one line to a stray quote', async () => {
    const { products, file } = await read(
      'name,price\n"Best" mug,1\n"Open, pan,2\nPlain,3\n"Lid, big",4\n9" pot,5\n',
    );
    expect(products.map(({ title }) => title)).toEqual(['"Best" mug', 'Plain', 'Lid, big', '9" pot']);
    expect(reasons(file.leftOut)).toEqual({ 'quotes that do not pair up': ['line 3'] });
  });

  test('may have a space before a quoted cell', async () => {
    expect(await productsOf('price, name\n5, "Mug, large"\n')).toMatchObject([
      { title: 'Mug, large', price: 5 },
    ]);
  });

  test('has a row left out whose cells have slipped, counting lines inside quotes', async () => {
    const { products, file } = await read('name,cost,price\n"Two\nlines",1,2\nMug, large,7.77,9\n');
    expect([products.length, file.leftOut[0].examples]).toEqual([1, ['line 4']]);
  });
});
