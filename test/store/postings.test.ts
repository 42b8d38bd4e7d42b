import { expect, test } from 'vitest';
import { buildCatalog } from '../../catalog/build/build.ts';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { TEXT_COLUMNS } from '../../src/store/format.ts';
import { COLUMN, postingsReader } from '../../src/store/postings.ts';
import { product, sqlite } from '../support/catalog.ts';

test('the postings read from the index’s pages are those that SQLite itself reports, for every term', () => {
  const long = product('long', 'Ørnes 手袋 C++', { description: ['again '.repeat(6000)] });
  const products = [...demoProducts(1, 700), long];
  const database = sqlite.open(buildCatalog(sqlite, products));
  database.exec(`CREATE VIRTUAL TABLE temp.places USING fts5vocab(main, search, instance)`);
  const expected = new Map();
  for (const [term, row, column, offset] of database.rows(`SELECT * FROM temp.places WHERE col != 'scope'`)) {
    if (!expected.has(term)) expected.set(term, []);
    expected.get(term).push(`${row}:${TEXT_COLUMNS.indexOf(column) * COLUMN + offset}`);
  }
  const read = postingsReader(database, 'search');
  expect(expected.size).toBeGreaterThan(1000);
  for (const [term, places] of expected) {
    const found = read(term, new Set(places.map((place) => parseInt(place))).size);
    const listed = [...found.rows].flatMap((row, at) =>
      Array.from(found.places.subarray(found.start[at], found.start[at + 1]), (place) => `${row}:${place}`),
    );
    expect(listed.join(), term).toBe(places.join());
  }
  expect(['', 'zzzzzz', 'agai', 'againx'].map((term) => read(term, 1).rows.length)).toEqual([0, 0, 0, 0]);
});
