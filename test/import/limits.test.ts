import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../catalog/import/limits.ts';
import { bundled } from '../support/programs.ts';
import { CONTEST_ROW } from './exports.ts';
import { jsonLines, read } from './support.ts';

const HEAP_MB = 512;
const PEAK_BYTES = 900e6;

describe(`with a heap of ${HEAP_MB} MB, a clear refusal meets`, () => {
  test.each([
    ['a gzip bomb', /inflates to more than 400 times/],
    ['a CSV row with no end', /row on line 2 is longer than the limit/],
    ['a JSON document with no end', /longer than 250 MB/],
    ['an XML item with no end', /longer than the limit/],
    ['endless blank lines', /more than 3,000,000 rows/],
    ['too many products', /more than 1,000,000 products/],
    ['too many columns', /more than 2,000 columns/],
    ['too many keys', /more than 2,000 columns/],
    ['too many JSON values', /more than 10,000,000 values/],
    ['deep JSON', /nested deeper than the limit/],
    ['deep XML', /nested deeper than the limit/],
    ['XML entities that multiply', /declares entities/],
    ['a workbook bomb', /inflates to more than 400 times/],
    ['a workbook with one far cell', /workbook is empty/],
    ['a workbook with an impossible row', /damaged/],
  ])('%s', (name, cause) => {
    const printed = execFileSync(
      process.execPath,
      [`--max-old-space-size=${HEAP_MB}`, bundled('oversized'), name],
      { encoding: 'utf8', timeout: 120_000 },
    );
    const { outcome, peakBytes } = JSON.parse(printed);
    expect(outcome).toMatch(/^WinnowError: /);
    expect(outcome).toMatch(cause);
    expect(peakBytes).toBeLessThan(PEAK_BYTES);
  });
});

test('in JSON Lines, a row that is too long or too deep is left out and the rest kept', async () => {
  const long = jsonLines({ ...CONTEST_ROW, parent_asin: 'L', title: 'x'.repeat(LIMITS.rowCharacters) });
  const deep = `{"parent_asin": "D", "title": "Deep", "details": ${'['.repeat(50_000)}${']'.repeat(50_000)}}\n`;
  const { products, file } = await read(
    jsonLines(CONTEST_ROW) + long + deep + jsonLines({ ...CONTEST_ROW, parent_asin: 'B02' }),
  );
  expect(products).toHaveLength(2);
  expect(file.leftOut).toMatchObject([
    { reason: expect.stringMatching(/longer than/), examples: ['line 2'] },
    { reason: expect.stringMatching(/nested deeper/), examples: ['line 3'] },
  ]);
});

test('a product with too many variants is left out and the rest kept', async () => {
  const variants = Array.from({ length: LIMITS.variants + 1 }, (_, at) => `G,Tee,${at}\n`).join('');
  const { products, file } = await read(`Parent ID,Name,Size\n${variants},Cap,\n`);
  expect([products.map(({ title }) => title), file.leftOut[0].reason]).toEqual([
    ['Cap'],
    'more than the limit of 10,000 variants',
  ]);
});
