import fs from 'node:fs';
import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import * as v from 'valibot';
import { beforeEach, describe, expect, test } from 'vitest';
import { sha256, shortHash } from '../../src/cli/files.ts';
import { buildSite } from '../../src/cli/site/build-site.ts';
import { buildCatalog } from '../../catalog/build/build.ts';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { sqlite } from '../support/catalog.ts';
import { addCatalogParts } from '../../src/cli/site/catalog-parts.ts';
import { siteSchema } from '../../src/store/site.ts';
import {
  captureNotes,
  CATALOG,
  catalogOfSite,
  picture,
  readJson,
  snapshot,
  winnow,
  workspace,
} from './helpers.ts';

beforeEach(() => void captureNotes());

const build = (at, settings = {}) => buildSite({ catalog: [at('a.jsonl')], out: at('site'), ...settings });
const text = (file) => fs.readFileSync(file, 'utf8');

async function colorAt(file, share) {
  const { data, info } = await sharp(file).ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  const start = 4 * (info.width + 1) * Math.floor(share * info.width);
  return `#${data.toString('hex', start, start + 3)}`;
}

describe('a built site', () => {
  test('holds its catalog, its notices and every file that it precaches, and is the same each time', async () => {
    const at = workspace({ 'a.jsonl': CATALOG });
    await build(at, { currency: 'gbp', synonyms: { daps: 'boots' }, allowLab: false });
    await build(at, { currency: 'gbp', synonyms: { daps: 'boots' }, allowLab: false, out: at('again') });
    expect(snapshot(at('again'))).toEqual(snapshot(at('site')));
    expect(v.parse(siteSchema, readJson(at('site/shop.json')))).toMatchObject({
      demo: false,
      allowImport: false,
      allowLab: false,
      photos: null,
    });
    expect(await catalogOfSite(at('site'))).toMatchObject({
      size: 3,
      currency: 'GBP',
      vocabulary: { synonyms: { daps: 'boots' } },
    });
    expect(text(at('site/THIRD-PARTY-NOTICES.txt'))).toContain('sql.js authors');
    const precached = JSON.parse(/^self\.WINNOW_SITE_FILES = (.*);/.exec(text(at('site/sw.js')))![1]);
    expect(precached.map(({ url }) => url)).toContain('index.html');
    for (const { url, revision } of precached)
      expect(shortHash(fs.readFileSync(at('site', url)))).toBe(revision);
  });

  test("carries the shop's name as text, and its accent, to the page, the manifest and the icons", async () => {
    const at = workspace({ 'a.jsonl': CATALOG });
    const name = 'Bo & Co </title><script>$& "shop"';
    await build(at, { name, accent: '#aa1133' });
    const html = text(at('site/index.html'));
    expect(html).toContain(
      '<title>Bo &#38; Co &#60;/title&#62;&#60;script&#62;$&#38; &#34;shop&#34;</title>',
    );
    expect(html).toContain('content="#aa1133"');
    const manifest = readJson(at('site/manifest.webmanifest'));
    expect(manifest).toMatchObject({ name, short_name: 'Bo & Co', theme_color: '#aa1133', start_url: './' });
    for (const { src, sizes } of manifest.icons) {
      const { width, height } = await sharp(at('site', src)).metadata();
      expect(`${width}x${height}`).toBe(sizes);
      expect(await colorAt(at('site', src), 0.12)).toBe('#aa1133');
    }
  });

  test('draws its icons from the logo, and publishes no script that an SVG holds', async () => {
    const svg =
      '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>alert(1)</script><circle cx="4.5" cy="4.5" r="4" fill="#0033cc"/></svg>';
    const at = workspace({ 'a.jsonl': CATALOG, 'logo.svg': svg });
    const { logo } = await build(at, { logo: at('logo.svg') });
    expect(await sharp(at('site', logo!)).metadata()).toMatchObject({ format: 'png', height: 160 });
    expect(await colorAt(at('site/icons/icon-512.png'), 0.5)).toBe('#0033cc');
    expect(await colorAt(at('site/icons/maskable-512.png'), 0.1)).toBe('#ffffff');
  });

  test('gets a new catalog after a price change, and a new service worker after a new name or logo', async () => {
    const at = workspace({ 'a.jsonl': CATALOG, 'logo.png': await picture('red').png().toBuffer() });
    const first = await build(at);
    const workers = [text(at('site/sw.js'))];
    fs.writeFileSync(at('a.jsonl'), CATALOG.replace('"price":30', '"price":25'));
    for (const change of [{ name: 'New' }, { name: 'New', logo: at('logo.png') }]) {
      expect((await build(at, change)).catalog.sha256).not.toBe(first.catalog.sha256);
      workers.push(text(at('site/sw.js')));
    }
    expect(new Set(workers).size).toBe(3);
    expect(fs.existsSync(at('site', first.catalog.parts[0].file))).toBe(false);
  });

  test('stays as it was when the next build meets a bad export or logo', async () => {
    const at = workspace({ 'a.jsonl': CATALOG, 'empty.csv': '', 'logo.png': 'no picture' });
    await build(at);
    const before = snapshot(at());
    await expect(build(at, { catalog: [at('empty.csv')] })).rejects.toThrow(/empty\.csv/);
    await expect(build(at, { logo: at('logo.png') })).rejects.toThrow(
      /logo\.png cannot be read as a picture/,
    );
    expect(snapshot(at())).toEqual(before);
  });

  test('can be made from a catalog file, whose currency can still be changed', async () => {
    const at = workspace({ 'a.jsonl': CATALOG });
    await winnow(at, 'catalog', 'a.jsonl', '--out', 'built');
    expect((await build(at, { catalog: [at('built')] })).catalog.sha256).toBe(
      sha256(fs.readFileSync(at('built'))),
    );
    await build(at, { catalog: [at('built')], currency: 'EUR' });
    expect(await catalogOfSite(at('site'))).toMatchObject({ size: 3, currency: 'EUR' });
    await expect(build(at, { catalog: [at('built'), at('a.jsonl')] })).rejects.toThrow(/cannot be joined/);
  });
});

test('a catalog is split into small parts that join to the file, and only some come first', async () => {
  const bytes = Buffer.from(buildCatalog(sqlite, demoProducts(1, 1500)));
  const files = new Map();
  const { parts } = await addCatalogParts(files, sqlite, bytes, 1500);
  expect(new Set(parts.map(({ first }) => first))).toEqual(new Set([true, undefined]));
  for (const part of parts) expect(files.get(part.file).length).toBeLessThan(2 ** 18);
  expect(Buffer.concat(parts.map(({ file }) => gunzipSync(files.get(file)))).equals(bytes)).toBe(true);
});
