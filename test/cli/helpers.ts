import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { onTestFinished, vi } from 'vitest';
import { loadCatalog } from '../../catalog/load.ts';
import { listFiles, sha256 } from '../../src/cli/files.ts';
import { loadSqlite } from '../../src/store/sqlite.ts';
import { bundled } from '../support/programs.ts';

/** A new folder holding these files, removed when the test ends. Gives a function that makes paths in it. */
export function workspace(files = {}) {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-test-')));
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }));
  const at = (...parts) => path.join(folder, ...parts);
  for (const [name, content] of Object.entries<any>(files)) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  }
  return at;
}

export function row(id, fields = {}) {
  return {
    parent_asin: id,
    title: `Black leather boots ${id}`,
    features: ['Rubber sole'],
    description: [],
    price: 50,
    categories: ['Women', 'Shoes', 'Boots'],
    details: {},
    average_rating: 4.5,
    rating_number: 10,
    store: 'Fenwick Lane',
    ...fields,
  };
}

export const jsonLines = (rows) => rows.map((each) => `${JSON.stringify(each)}\n`).join('');

export const CATALOG = jsonLines([
  row('A'),
  row('B', { title: 'Red cotton dress', categories: ['Women', 'Dresses'], features: [], price: 30 }),
  row('C', { title: 'Blue wool sweater', categories: ['Men', 'Sweaters'], features: [], price: null }),
]);

export function picture(color, width = 40, height = 30) {
  return sharp({ create: { width, height, channels: 3, background: color } });
}

/** Starts a program, which is stopped when the test ends. `done` gives what it printed. */
export function start(program, args, options = {}) {
  const child = spawn(program, args, options);
  onTestFinished(() => void child.kill());
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  }
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    child,
    done: once(child, 'close').then(([code]) => ({ code, ...output })),
    async nextLine() {
      const { value, done } = await lines.next();
      if (done) throw new Error(`The program ended without another line:\n${output.stderr}`);
      return value;
    },
  };
}

export const startWinnow = (at, args, env = {}) =>
  start(process.execPath, [bundled('main'), ...args], { cwd: at(), env: { ...process.env, ...env } });

export const winnow = (at, ...args) => startWinnow(at, args).done;

/** Keeps what this process would print on standard error, and gives a function that returns it. */
export function captureNotes() {
  const write = vi.spyOn(process.stderr, 'write').mockImplementation(() => true);
  onTestFinished(() => write.mockRestore());
  return () => write.mock.calls.map(([text]) => text).join('');
}

export const readJson = (file) => JSON.parse(fs.readFileSync(file, 'utf8'));

/** Every file's digest, by its path. */
export function snapshot(folder) {
  return Object.fromEntries(
    listFiles(folder).map((file) => [file, sha256(fs.readFileSync(path.join(folder, file)))]),
  );
}

export async function catalogOfSite(folder) {
  const { parts } = readJson(path.join(folder, 'shop.json')).catalog;
  const bytes = Buffer.concat(parts.map(({ file }) => gunzipSync(fs.readFileSync(path.join(folder, file)))));
  return loadCatalog(await loadSqlite(), bytes);
}

export async function imagesOfSite(folder) {
  const catalog = await catalogOfSite(folder);
  return Object.fromEntries([...catalog.products()].map((product) => [product.parent_asin, product.image]));
}
