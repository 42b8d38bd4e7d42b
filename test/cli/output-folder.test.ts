import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { checkOutputFile, listFiles } from '../../src/cli/files.ts';
import { inPackage } from '../../src/cli/package/root.ts';
import { publish } from '../../src/cli/site/output-folder.ts';
import { buildSite } from '../../src/cli/site/build-site.ts';
import { withLock } from '../../src/cli/package/lock.ts';
import { snapshot, start, workspace } from './helpers.ts';

const RECORD = '.winnow-build.json';
const files = (contents) => new Map<string, any>(Object.entries(contents));

test('a build replaces an earlier one, recorded in version 1, and leaves none of it behind', async () => {
  const record = fs.readFileSync(inPackage('test/fixtures/frozen/build-record-v1.json'));
  const at = workspace({ [RECORD]: record, 'index.html': 'old', 'old/app.js': 'old' });
  await publish(at(), files({ 'index.html': 'new', 'new/app.js': 'new' }));
  expect(fs.readdirSync(at()).sort()).toEqual([RECORD, 'index.html', 'new']);
  expect(fs.readFileSync(at('index.html'), 'utf8')).toBe('new');
});

test("a folder with someone else's files is refused, even if they look like a site", async () => {
  const at = workspace({ 'index.html': 'mine', 'shop.json': '{}' });
  const before = snapshot(at());
  await expect(publish(at(), files({ 'index.html': 'new' }))).rejects.toThrow(/did not write[^]*index\.html/);
  expect(snapshot(at())).toEqual(before);
});

test("a rebuild leaves the owner's own files in place, and overwrites none", async () => {
  const at = workspace({ CNAME: 'shop.example', '.git/HEAD': 'main' });
  await publish(at(), files({ 'assets/app.js': 'old' }));
  fs.writeFileSync(at('assets/notes.txt'), 'mine');
  await publish(at(), files({ 'index.html': 'new' }));
  expect(listFiles(at())).toEqual(['.git/HEAD', RECORD, 'CNAME', 'assets/notes.txt', 'index.html']);
  const before = snapshot(at());
  await expect(publish(at(), files({ 'assets/notes.txt': 'new' }))).rejects.toThrow(/assets\/notes\.txt/);
  expect(snapshot(at())).toEqual(before);
});

test('a build waits for another into the same folder', async () => {
  const at = workspace();
  let second;
  await withLock(at('.winnow-lock'), async () => {
    second = publish(at(), files({ 'index.html': 'second' }));
    await sleep(150);
    expect(listFiles(at())).toEqual([]);
  });
  await second;
  expect(fs.readdirSync(at()).sort()).toEqual([RECORD, 'index.html']);
});

test('an output that cannot be written, or would publish the export, is refused before the export is read', async () => {
  const at = workspace({ file: '', 'empty.csv': '', [`site/${RECORD}`]: '{"version":1}', 'site/a.csv': '' });
  const build = (catalog, out) => buildSite({ catalog: [at(catalog)], out: at(out) });
  await expect(build('empty.csv', 'file/site')).rejects.toThrow(/Cannot write/);
  await expect(build('site/a.csv', 'site')).rejects.toThrow(/would be public[^]*a\.csv/);
  expect(() => checkOutputFile(at('file/a.sqlite'), [])).toThrow(/Cannot write/);
});

test('Ctrl+C while a site is written leaves it whole, with no draft and no lock', async () => {
  const at = workspace({
    'run.mjs': `
      import { publish } from ${JSON.stringify(inPackage('src/cli/site/output-folder.ts'))};
      const interrupting = { get copyOf() { process.kill(process.pid, 'SIGINT'); return 'run.mjs'; } };
      await publish('site', new Map([['a.js', 'a'], ['b.js', interrupting], ['c.js', 'c']]));
      setInterval(() => {}, 1000);`,
  });
  const loader = inPackage('node_modules/tsx/dist/loader.mjs');
  const { child, done } = start(process.execPath, ['--import', loader, 'run.mjs'], { cwd: at() });
  await done;
  expect(child.signalCode).toBe('SIGINT');
  expect(fs.readdirSync(at('site')).sort()).toEqual([RECORD, 'a.js', 'b.js', 'c.js']);
});

test('a build that fails while writing leaves the earlier one as it was', async () => {
  const at = workspace();
  await publish(at('site'), files({ 'index.html': 'old' }));
  const before = snapshot(at());
  const failing = files({ 'index.html': 'new', 'photos/a.jpg': { copyOf: at('vanished.jpg') } });
  await expect(publish(at('site'), failing)).rejects.toThrow(/Cannot write/);
  await expect(publish(at('other/site'), failing)).rejects.toThrow(/Cannot write/);
  expect(snapshot(at())).toEqual(before);
  expect(fs.readdirSync(at())).toEqual(['site']);
});

test('what a killed build left behind does not block the next', async () => {
  const at = workspace({
    'catalog/1.gz.winnow-draft': 'half',
    'index.html.winnow-draft': 'half',
    '.DS_Store': '',
  });
  await publish(at(), files({ 'index.html': 'new' }));
  expect(listFiles(at())).toEqual(['.DS_Store', RECORD, 'index.html']);
});

test('a record cannot make a build delete files outside the folder', async () => {
  const at = workspace({ 'keep.txt': 'mine', [`site/${RECORD}`]: '{"version":1,"files":["../keep.txt"]}' });
  await publish(at('site'), files({ 'index.html': 'new' }));
  expect(fs.existsSync(at('keep.txt'))).toBe(true);
});

test('an output that is a link to a folder stays a link', async () => {
  const at = workspace({ 'real/.DS_Store': '' });
  fs.symlinkSync(at('real'), at('link'));
  await publish(at('link'), files({ 'a.js': 'old' }));
  await publish(at('link'), files({ 'index.html': 'new' }));
  expect(fs.lstatSync(at('link')).isSymbolicLink()).toBe(true);
  expect(listFiles(at('real'))).toEqual(['.DS_Store', RECORD, 'index.html']);
});

test("a file, or a newer Winnow's build, is refused", async () => {
  const at = workspace({ file: '', [`site/${RECORD}`]: '{"version":2}' });
  await expect(publish(at('file'), files({}))).rejects.toThrow(/is a file/);
  await expect(publish(at('site'), files({}))).rejects.toThrow(/newer Winnow/);
});
