import { expect, test } from 'vitest';
import { importProducts } from '../../catalog/import/import.ts';
import { source } from './support.ts';

async function notesOn(files, options = {}) {
  const { summary } = await importProducts(
    files.map((text) => source(text)),
    options,
  );
  return summary.files.map(({ notes }) => notes);
}

test('the file that has prices in another currency is told that a budget ignores that', async () => {
  const files = ['title,price\nHat,20 USD\nCap,15 USD\n', 'title,price\nFan,900 JPY\nBelt,30 USD\n'];
  expect(await notesOn(files)).toEqual([
    [],
    [expect.stringMatching(/is USD, but this file prices 1 product in JPY.*bare numbers/)],
  ]);
});

test('a shop’s address that makes no link in a file is told, with the way forward', async () => {
  const files = ['title,price,url\nHat,20,/hat\n', 'title,price\nCap,15\n'];
  expect(await notesOn(files, { shopUrl: 'https://shop.example' })).toEqual([
    [],
    [expect.stringMatching(/made no links.*--map "url=COLUMN"/)],
  ]);
  expect(await notesOn(files.slice(1))).toEqual([[]]);
});
