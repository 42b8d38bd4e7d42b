// Run as a process of its own by limits.test.ts: imports one oversized file, and prints what came of it.
import { gzipSync } from 'node:zlib';
import { importProducts } from '../../catalog/import/import.ts';
import { source, xlsx } from './support.ts';

const MB = 1_000_000;

/** A file that never ends, so only a limit can stop the reading. */
const endless = (start, piece) => ({
  name: 'export',
  size: 1e12,
  async *stream() {
    yield Buffer.from(start);
    for (let count = 0; ; count++) yield Buffer.from(piece(count));
  },
});
const repeated = (start, text) => endless(start, () => text.repeat(Math.ceil(65_536 / text.length)));
const gzipBomb = (start, filler) =>
  source(Buffer.concat([gzipSync(start), ...Array(5000).fill(gzipSync(filler.repeat(MB)))]));
const sheet = (rows) => source(xlsx({ Sheet1: rows }));

const FILES = {
  'a gzip bomb': () => gzipBomb('{"parent_asin": "A", "title": "Mug"}\n{"title": "', 'a'),
  'a CSV row with no end': () => repeated('name,about\nMug,"', 'line\n'),
  'a JSON document with no end': () => repeated('[{"name": "', 'a'),
  'an XML item with no end': () => repeated('<rss><item><title>', 'a'),
  'endless blank lines': () => repeated('{"parent_asin": "A", "title": "Mug"}\n{}', '\n'),
  'too many products': () => source(`name\n${'Mug\n'.repeat(1_000_001)}`),
  'too many columns': () => source(`name${',x'.repeat(100_000)}\nMug\n`),
  'too many keys': () => endless('', (count) => `{"name": "Mug", "key${count}": 1}\n`),
  'too many JSON values': () => source(`[${'{},'.repeat(11 * MB)}{}]`),
  'deep JSON': () => source('['.repeat(MB)),
  'deep XML': () => repeated('<rss>', '<a>'),
  'XML entities that multiply': () =>
    source(
      '<?xml version="1.0"?><!DOCTYPE r [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;">]><rss><item><title>&b;</title></item></rss>',
    ),
  'a workbook bomb': () => sheet(' '.repeat(60 * MB)),
  'a workbook with one far cell': () => sheet('<row r="1048576"><c r="ZZ1048576"><v>1</v></c></row>'),
  'a workbook with an impossible row': () => sheet('<row r="999999999"/>'),
};

const outcome = await importProducts([FILES[process.argv[2]]()]).then(
  ({ products }) => `Imported ${products.length}`,
  (error) => `${error.name}: ${error.message}`,
);
console.log(JSON.stringify({ outcome, peakBytes: process.resourceUsage().maxRSS * 1024 }));
