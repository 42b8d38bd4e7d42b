import { expect, test } from 'vitest';
import { buildCatalog } from '../../catalog/build/build.ts';
import { verifyChecksum } from '../../catalog/checksum.ts';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { sqlite } from '../support/catalog.ts';

test('a file with one bit flipped on any page is refused as damaged', () => {
  const file = buildCatalog(sqlite, demoProducts(1, 40));
  expect(() => verifyChecksum(file)).not.toThrow();
  for (let at = 3000; at < file.length; at += 4096) {
    file[at] ^= 1;
    expect(() => verifyChecksum(file)).toThrow(/catalog file is damaged/);
    file[at] ^= 1;
  }
});
