import fs from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { inPackage } from '../../src/cli/package/root.ts';
import { CATALOG, jsonLines, row, start, startWinnow, winnow, workspace } from './helpers.ts';

const rowsOf = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

describe('winnow catalog', () => {
  test('writes the same bytes for the same products, gzipped if the name ends in .gz', async () => {
    const at = workspace({ 'a.jsonl': CATALOG, 'b.jsonl.gz': gzipSync(CATALOG) });
    await winnow(at, 'catalog', 'a.jsonl', '--out', 'a.sqlite.gz');
    await winnow(at, 'catalog', 'b.jsonl.gz', '--out', 'new/b.sqlite.gz');
    const { code, stdout } = await winnow(at, 'catalog', 'a.sqlite.gz', '--out', 'plain.sqlite');
    expect([code, stdout]).toEqual([0, expect.stringContaining('3 products')]);
    const packed = fs.readFileSync(at('a.sqlite.gz'));
    expect(packed.equals(fs.readFileSync(at('new/b.sqlite.gz')))).toBe(true);
    expect(gunzipSync(packed).equals(fs.readFileSync(at('plain.sqlite')))).toBe(true);
  });

  test('refuses a file that is cut short, and leaves the earlier output whole', async () => {
    const at = workspace({ 'cut.jsonl.gz': gzipSync(CATALOG).subarray(0, -20), 'out.sqlite': 'earlier' });
    const { code, stdout, stderr } = await winnow(at, 'catalog', 'cut.jsonl.gz', '--out', 'out.sqlite');
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/cut\.jsonl\.gz.*cut short/);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(fs.readFileSync(at('out.sqlite'), 'utf8')).toBe('earlier');
    expect(fs.readdirSync(at())).toHaveLength(2);
  });

  test('refuses a built file that is cut short, or damaged where opening it does not look', async () => {
    const at = workspace({ 'a.jsonl': CATALOG });
    await winnow(at, 'catalog', 'a.jsonl', '--out', 'a.sqlite');
    const bytes = fs.readFileSync(at('a.sqlite'));
    fs.writeFileSync(at('cut.sqlite'), bytes.subarray(0, -4096));
    const FREE_PAGE_COUNT_OFFSET = 36;
    bytes.writeUInt32BE(7, FREE_PAGE_COUNT_OFFSET);
    fs.writeFileSync(at('damaged.sqlite'), bytes);
    for (const [file, cause] of Object.entries({
      'cut.sqlite': /cut short/,
      'damaged.sqlite': /is damaged/,
    })) {
      const { code, stderr } = await winnow(at, 'catalog', file, '--out', 'out.sqlite');
      expect([code, stderr]).toEqual([1, expect.stringMatching(cause)]);
    }
    expect(fs.existsSync(at('out.sqlite'))).toBe(false);
  });

  test('will not write over its own input', async () => {
    const at = workspace({ 'a.jsonl': CATALOG });
    const { code, stderr } = await winnow(at, 'catalog', 'a.jsonl', '--out', './a.jsonl');
    expect([code, stderr]).toEqual([1, expect.stringContaining('also the input')]);
    expect(fs.readFileSync(at('a.jsonl'), 'utf8')).toBe(CATALOG);
  });
});

describe('winnow products', () => {
  test('prints only products on standard output, and a bad row by its line on standard error', async () => {
    const at = workspace({
      'a.jsonl': `${CATALOG}{broken\n${jsonLines([row('D')])}`,
      'b.jsonl': jsonLines([row('E')]),
    });
    const { code, stdout, stderr } = await winnow(at, 'products', 'a.jsonl', 'b.jsonl', '--currency', 'eur');
    expect(code).toBe(0);
    expect(rowsOf(stdout).map((product) => product.parent_asin)).toEqual(['A', 'B', 'C', 'D', 'E']);
    expect(rowsOf(stdout)[0]).toEqual({ ...row('A'), currency: 'EUR' });
    expect(stderr).toContain('line 4');
  });

  test('ends quietly when its reader goes away', async () => {
    const at = workspace({
      'a.jsonl': jsonLines(Array.from({ length: 5000 }, (_, index) => row(`P${index}`))),
    });
    const running = startWinnow(at, ['products', 'a.jsonl']);
    await running.nextLine();
    running.child.stdout.destroy();
    const { code, stderr } = await running.done;
    expect(code).toBe(0);
    expect(stderr).not.toMatch(/EPIPE|error/i);
  });

  test('through npm, takes paths from the folder that the user stands in', async () => {
    const at = workspace({ 'a.jsonl': CATALOG });
    const args = ['--prefix', inPackage(), 'run', '-s', 'winnow', '--', 'products', 'a.jsonl'];
    expect(rowsOf((await start('npm', args, { cwd: at() }).done).stdout)).toHaveLength(3);
  });
});

describe('a mistake on the command line', () => {
  test.each([
    [['products', 'absent.csv'], /absent\.csv.*no such file.*Check the path/],
    [['build'], /--out/],
    [['serve', '--port', '70000'], /0 to 65535/],
    [['bild'], /Did you mean build/],
  ])('%j gets its cause and no stack trace', async (args, cause) => {
    const { code, stdout, stderr } = await winnow(workspace(), ...args);
    expect([code, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
