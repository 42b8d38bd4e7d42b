import fs from 'node:fs';
import { expect, test } from 'vitest';
import { listFiles } from '../../src/cli/files.ts';
import { inPackage } from '../../src/cli/package/root.ts';
import { publish } from '../../src/cli/site/output-folder.ts';
import { snapshot, workspace } from './helpers.ts';

const RECORD = '.winnow-build.json';
const files = (contents) => new Map<string, any>(Object.entries(contents));

test('a build replaces an earlier one, recorded in version 1, and leaves none of it behind', () => {
  const record = fs.readFileSync(inPackage('test/fixtures/frozen/build-record-v1.json'));
  const at = workspace({ [RECORD]: record, 'index.html': 'old', 'old/app.js': 'old' });
  publish(at(), files({ 'index.html': 'new', 'new/app.js': 'new' }));
  expect(fs.readdirSync(at()).sort()).toEqual([RECORD, 'index.html', 'new']);
  expect(fs.readFileSync(at('index.html'), 'utf8')).toBe('new');
});

test("a folder with someone else's files is refused, even if they look like a site", () => {
  const at = workspace({ 'index.html': 'mine', 'shop.json': '{}' });
  const before = snapshot(at());
  expect(() => publish(at(), files({ 'index.html': 'new' }))).toThrow(/did not write[^]*index\.html/);
  expect(snapshot(at())).toEqual(before);
});

test('a file added to an earlier build is named and kept', () => {
  const at = workspace();
  publish(at(), files({ 'assets/app.js': 'old' }));
  fs.writeFileSync(at('assets/notes.txt'), 'mine');
  const before = snapshot(at());
  expect(() => publish(at(), files({ 'index.html': 'new' }))).toThrow(/assets\/notes\.txt/);
  expect(snapshot(at())).toEqual(before);
});

test('a build that fails while writing leaves the earlier one as it was', () => {
  const at = workspace();
  publish(at('site'), files({ 'index.html': 'old' }));
  const before = snapshot(at());
  const failing = files({ 'index.html': 'new', 'photos/a.jpg': { copyOf: at('vanished.jpg') } });
  expect(() => publish(at('site'), failing)).toThrow(/Cannot write/);
  expect(() => publish(at('other/site'), failing)).toThrow(/Cannot write/);
  expect(snapshot(at())).toEqual(before);
  expect(fs.readdirSync(at())).toEqual(['site']);
});

test('what a killed build left behind does not block the next', () => {
  const at = workspace({
    'catalog/1.gz.winnow-draft': 'half',
    'index.html.winnow-draft': 'half',
    '.DS_Store': '',
  });
  publish(at(), files({ 'index.html': 'new' }));
  expect(listFiles(at())).toEqual(['.DS_Store', RECORD, 'index.html']);
});

test('a record cannot make a build delete files outside the folder', () => {
  const at = workspace({ 'keep.txt': 'mine', [`site/${RECORD}`]: '{"version":1,"files":["../keep.txt"]}' });
  publish(at('site'), files({ 'index.html': 'new' }));
  expect(fs.existsSync(at('keep.txt'))).toBe(true);
});

test('an output that is a link to a folder stays a link', () => {
  const at = workspace({ 'real/.DS_Store': '' });
  fs.symlinkSync(at('real'), at('link'));
  publish(at('link'), files({ 'a.js': 'old' }));
  publish(at('link'), files({ 'index.html': 'new' }));
  expect(fs.lstatSync(at('link')).isSymbolicLink()).toBe(true);
  expect(listFiles(at('real'))).toEqual(['.DS_Store', RECORD, 'index.html']);
});

test("a file, or a newer Winnow's build, is refused", () => {
  const at = workspace({ file: '', [`site/${RECORD}`]: '{"version":2}' });
  expect(() => publish(at('file'), files({}))).toThrow(/is a file/);
  expect(() => publish(at('site'), files({}))).toThrow(/newer Winnow/);
});
