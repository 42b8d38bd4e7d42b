import fs from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { buildCatalog, buildWithHelper } from '../../catalog/build/build.ts';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { loadCatalog } from '../../catalog/load.ts';
import { sha256 } from '../../src/cli/files.ts';
import { startHelper } from '../../src/cli/source/start-helper.ts';
import { winnow, workspace } from '../cli/helpers.ts';
import { product, sqlite } from '../support/catalog.ts';

const tagged = product('tagged', 'Red Cotton Dress', { details: { Tags: 'black boots, summer' } });
const products = [...demoProducts(2, 120), tagged];

describe('a build with a second thread', () => {
  test('gives the bytes that one thread gives', async () => {
    const options = { currency: 'EUR', synonyms: { kicks: 'sneakers' } };
    const helped = await buildWithHelper(sqlite, products, options, startHelper, 1);
    expect(sha256(helped)).toBe(sha256(buildCatalog(sqlite, products, options)));
  });

  test('starts none for a small catalog', async () => {
    const start = vi.fn();
    await buildWithHelper(sqlite, [tagged], {}, start);
    expect(start).not.toHaveBeenCalled();
  });

  test('fails with the fault of that thread, and stops it', async () => {
    const ask = async (name) => name === 'start' || Promise.reject(new Error('Out of memory'));
    const helper = { ask, stop: vi.fn() };
    await expect(buildWithHelper(sqlite, [tagged], {}, () => helper, 1)).rejects.toThrow('Out of memory');
    expect(helper.stop).toHaveBeenCalledOnce();
  });

  test('is what the bundled command makes of a large export', async () => {
    const at = workspace({
      'mugs.csv': `id,title\n${Array.from({ length: 10_000 }, (_, id) => `m${id},Mug ${id}\n`).join('')}`,
    });
    expect(await winnow(at, 'catalog', 'mugs.csv', '--out', 'mugs.sqlite')).toMatchObject({ code: 0 });
    const catalog = loadCatalog(sqlite, fs.readFileSync(at('mugs.sqlite')));
    expect(catalog.product(catalog.rowOf('m9999')).title).toBe('Mug 9999');
  });
});
