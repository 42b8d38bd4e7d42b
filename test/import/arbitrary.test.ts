import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { formatSummary } from '../../catalog/import/format-summary.ts';
import { importProducts } from '../../catalog/import/import.ts';
import { FORMATS } from '../../catalog/import/options.ts';
import { WinnowError } from '../../src/common/errors.ts';
import { propertyOptions } from '../support/property.ts';
import { CONTEST_ROW, GRIDS, SHOPIFY_JSON, TABLE, TEXTS } from './exports.ts';
import { csv, jsonLines, productsOf, read, source, xlsx } from './support.ts';

const AWKWARD = [
  '"',
  ',',
  ';',
  '\t',
  '\n',
  '\r',
  '{',
  '}',
  '[',
  ']',
  '<',
  '>',
  '</item>',
  '<![CDATA[',
  '&#0;',
  '\\',
  '\0',
  '\ufeff',
  '\ud800',
  '-1',
  '1e999',
  '1.234',
  '99999',
  '01/02/30',
  'NaN',
  '__proto__',
  'constructor',
  'javascript:x',
  '//',
  'id:10',
  '',
];
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...AWKWARD, 'a', '5', ' ') }),
);
const edits = <T>(value: fc.Arbitrary<T>) =>
  fc.array(fc.record({ at: fc.nat(100_000), length: fc.nat(30), value }), { minLength: 1, maxLength: 6 });

function expectSound(product) {
  const texts = [
    product.parent_asin,
    product.title,
    ...product.features,
    ...product.description,
    ...product.categories,
    ...Object.values(product.details),
  ];
  expect(texts.filter((value) => typeof value !== 'string')).toEqual([]);
  expect(product.parent_asin).not.toBe('');
  for (const { price, sale, image, url } of [product, ...(product.variants ?? [])]) {
    for (const amount of [price ?? 0, sale?.price ?? 0])
      expect(Number.isFinite(amount) && amount >= 0).toBe(true);
    for (const date of [sale?.from, sale?.until].filter(Boolean)) expect(Date.parse(date)).not.toBeNaN();
    for (const address of [image, url].filter(Boolean))
      expect(new URL(address, 'https://shop.example/').protocol).toMatch(/^https?:$/);
  }
}

/** Any file gives sound products with distinct ids, or a plain refusal. */
async function expectProductsOrRefusal(contents, options = {}) {
  const result = await read(contents, { shopUrl: 'https://shop.example', ...options }).catch((error) => {
    if (!(error instanceof WinnowError)) throw error;
  });
  if (!result) return;
  result.products.forEach(expectSound);
  expect(new Set(result.products.map(({ parent_asin }) => parent_asin)).size).toBe(result.products.length);
  expect(formatSummary(result.summary)).not.toMatch(/[^\P{Cc}\n]/u);
}

const holds = (arbitrary, check) => fc.assert(fc.asyncProperty(arbitrary, check), propertyOptions());

test('arbitrary text, bytes and JSON give products or a plain refusal, as whichever format', async () => {
  const contents = fc.oneof(
    text,
    fc.uint8Array(),
    fc.json(),
    text.map((rest) => `name,price\n${rest}`),
    text.map((rest) => `<rss><item><title>${rest}</title></item></rss>`),
  );
  const format = fc.constantFrom(undefined, ...Object.keys(FORMATS));
  await holds(fc.tuple(contents, format), ([file, format]) => expectProductsOrRefusal(file, { format }));
});

test.each(Object.entries(TEXTS))(
  '%s, with pieces replaced, gives products or a plain refusal',
  async (_, original) => {
    const splice = (file, { at, length, value }) =>
      file.slice(0, at % original.length) + value + file.slice((at % original.length) + length);
    await holds(edits(text), (changes) => expectProductsOrRefusal(changes.reduce(splice, original)));
  },
);

test.each(Object.entries(GRIDS))(
  'a %s sheet with arbitrary cells gives products or a plain refusal',
  async (_, original) => {
    await holds(fc.tuple(edits(text), fc.boolean()), ([changes, asWorkbook]) => {
      const rows = structuredClone(original);
      for (const { at, length, value } of changes) rows[at % rows.length][length % rows[0].length] = value;
      return expectProductsOrRefusal(asWorkbook ? xlsx({ Sheet1: rows }) : csv(rows));
    });
  },
);

test.each([
  ['contest', { ...CONTEST_ROW, image: '', images: [], url: '', variants: [], sale: null, currency: '' }],
  ['Shopify', SHOPIFY_JSON.products[0]],
  [
    'generic',
    { name: 'Mug', price: 1, image: '', category: '', rating: 1, variants: [], sale_price: 1, sale_ends: '' },
  ],
])('a %s record with values of any type gives products or a plain refusal', async (_, original) => {
  const keys = Object.keys(original);
  await holds(edits(fc.oneof(fc.jsonValue(), text)), (changes) =>
    expectProductsOrRefusal(
      jsonLines(original, {
        ...original,
        parent_asin: 'parent_asin' in original ? 'B02' : undefined,
        ...Object.fromEntries(changes.map(({ at, value }) => [keys[at % keys.length], value])),
      }),
    ),
  );
});

test.each([
  ['workbook', xlsx({ Sheet1: TABLE })],
  ['gzip file', gzipSync(csv(TABLE))],
])('a %s with bytes changed gives products or a plain refusal', async (_, original) => {
  await holds(edits(fc.nat(255)), (changes) => {
    const bytes = Uint8Array.from(original);
    for (const { at, value } of changes) bytes[at % bytes.length] = value;
    return expectProductsOrRefusal(bytes);
  });
});

test('a workbook that differs from its checksum is refused, and not misread', async () => {
  const stored = Buffer.from(zipSync(unzipSync(xlsx({ Sheet1: TABLE })), { level: 0 }));
  stored.write('92.50', stored.indexOf('12.50'));
  await expect(read(new Uint8Array(stored))).rejects.toThrow(/damaged/);
});

test('a workbook with a cell tag that never closes is refused', async () => {
  const sheet = '<row r="1"><c r="It<is><t>Weight</t></is><c r="A1"></c></row>';
  await expect(read(xlsx({ Sheet1: sheet }))).rejects.toThrow(/damaged/);
});

test('a CSV gives back the titles written into it, however it is cut into pieces', async () => {
  const title = fc.string({ unit: fc.constantFrom(...'ab,;"\' \né中\t') }).map((middle) => `A${middle}z`);
  await holds(
    fc.tuple(
      fc.array(title, { minLength: 1 }),
      fc.constantFrom(',', ';', '\t'),
      fc.integer({ min: 1, max: 40 }),
    ),
    async ([titles, delimiter, piece]) => {
      const file = csv([['Price', 'Name', 'Size'], ...titles.map((one) => ['5', one, 'S'])], delimiter);
      const { products } = await importProducts([source(file, 'export', piece)]);
      expect(products.map((product) => product.title)).toEqual(titles.map((one) => one.replace(/\s+/g, ' ')));
    },
  );
});

test('a price reads the same however a locale writes it', async () => {
  const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'pt-BR', 'sv-SE', 'nl-NL');
  await holds(
    fc.tuple(fc.nat(999_999_999), locale, fc.constantFrom('EUR', 'GBP', 'CHF')),
    async ([cents, locale, currency]) => {
      const written = new Intl.NumberFormat(locale, {
        style: 'currency',
        currency,
        currencyDisplay: 'narrowSymbol',
      }).format(cents / 100);
      expect(
        await productsOf(
          csv([
            ['Name', 'Price'],
            ['Mug', written],
          ]),
          { accept: ['no-prices'] },
        ),
      ).toMatchObject([{ price: cents / 100 }]);
    },
  );
});
