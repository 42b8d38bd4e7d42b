import { once } from 'node:events';
import fs from 'node:fs';
import { createServer } from 'node:http';
import sharp from 'sharp';
import { describe, expect, onTestFinished, test } from 'vitest';
import { buildSite } from '../../src/cli/site/build-site.ts';
import { captureNotes, imagesOfSite, jsonLines, picture, readJson, row, workspace } from './helpers.ts';

const RED = await picture('red').jpeg().toBuffer();
const BLUE = await picture('blue').png().toBuffer();
const LARGE = await picture('green', 3000, 2000).png({ compressionLevel: 0 }).toBuffer();

const catalogOf = (images) => jsonLines(Object.entries(images).map(([id, image]) => row(id, { image })));

async function colorOf(file) {
  const { dominant } = await sharp(file).stats();
  return dominant.r > dominant.b ? 'red' : 'blue';
}

async function startPhotoHost(answer) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    answer(request.url, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { requests, origin: `http://127.0.0.1:${(server.address() as any).port}` };
}

describe('local photos', () => {
  test('are copied once each, the most rated first, and a large one is made smaller', async () => {
    captureNotes();
    const rows = [
      row('A', { image: 'img/red one.jpg', rating_number: 1 }),
      row('B', { image: 'img\\blue.png', rating_number: 99 }),
      row('C', { image: './img/red%20one.jpg?v=2', rating_number: 1 }),
      row('D', { image: 'large.png', rating_number: 0 }),
    ];
    const at = workspace({
      'a.jsonl': jsonLines(rows),
      'img/red one.jpg': RED,
      'img/blue.png': BLUE,
      'large.png': LARGE,
    });
    const site = await buildSite({ catalog: [at('a.jsonl')], out: at('site') });
    const { A, B, C, D } = await imagesOfSite(at('site'));
    expect(await colorOf(at('site', A))).toBe('red');
    expect(C).toBe(A);
    expect(await sharp(at('site', D)).metadata()).toMatchObject({ width: 1200, height: 800 });
    expect(readJson(at('site', site.photos!))).toEqual(
      [B, A, D].map((file) => ({ file, bytes: fs.statSync(at('site', file)).size })),
    );
  });

  test("come from each export's own folder", async () => {
    captureNotes();
    const at = workspace({
      'one/a.jsonl': catalogOf({ A: 'p.img' }),
      'one/p.img': RED,
      'two/b.jsonl': catalogOf({ B: 'p.img' }),
      'two/p.img': BLUE,
    });
    await buildSite({ catalog: [at('one/a.jsonl'), at('two/b.jsonl')], out: at('site') });
    const { A, B } = await imagesOfSite(at('site'));
    expect(await Promise.all([A, B].map((file) => colorOf(at('site', file))))).toEqual(['red', 'blue']);
  });

  test('lose their metadata, however small they are, and stay upright', async () => {
    captureNotes();
    const exif = {
      IFD0: { Artist: 'Sam Owner' },
      IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' },
    };
    const photo = await picture('red').withExif(exif).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    expect(photo.includes('Sam Owner')).toBe(true);
    const at = workspace({ 'a.jsonl': catalogOf({ A: 'p.jpg' }), 'p.jpg': photo });
    await buildSite({ catalog: [at('a.jsonl')], out: at('site') });
    const file = at('site', (await imagesOfSite(at('site'))).A);
    const { width, height, exif: kept } = await sharp(file).metadata();
    expect([width, height, kept, fs.readFileSync(file).includes('Sam Owner')]).toEqual([
      30,
      40,
      undefined,
      false,
    ]);
  });

  test("are never taken from outside the catalog's folder, nor from a file that is no picture", async () => {
    const notes = captureNotes();
    const at = workspace({ 'private.jpg': RED, 'shop-two/p.jpg': RED, 'shop/costs.jpg': 'cost,9.50' });
    fs.symlinkSync(at('private.jpg'), at('shop/link.jpg'));
    fs.symlinkSync(at('shop-two'), at('shop/linked'));
    const images = {
      up: '../private.jpg',
      encoded: '%2e%2e/private.jpg',
      sibling: '../shop-two/p.jpg',
      absolute: at('private.jpg'),
      link: 'link.jpg',
      linkedFolder: 'linked/p.jpg',
      text: 'costs.jpg',
      missing: 'gone.jpg',
    };
    fs.writeFileSync(at('shop/a.jsonl'), catalogOf(images));
    await buildSite({ catalog: [at('shop/a.jsonl')], out: at('site') });
    expect(Object.values(await imagesOfSite(at('site')))).toEqual(Array(8).fill(undefined));
    expect(fs.existsSync(at('site/photos'))).toBe(false);
    expect(notes()).toContain("link.jpg: it is outside the catalog's folder");
    expect(notes()).toContain('costs.jpg: it is not a picture');
    expect(notes()).toContain('gone.jpg: there is no such file');
  });
});

describe('linked photos', () => {
  test('are left alone unless the owner asks for them', async () => {
    const notes = captureNotes();
    const { origin, requests } = await startPhotoHost((_, response) => response.end(RED));
    const at = workspace({ 'a.jsonl': catalogOf({ A: `${origin}/a.jpg` }) });
    await buildSite({ catalog: [at('a.jsonl')], out: at('site') });
    expect(await imagesOfSite(at('site'))).toEqual({ A: `${origin}/a.jpg` });
    expect(requests).toEqual([]);
    expect(notes()).toContain('--fetch-photos');
  });

  test('become thumbnails; each failure is reported and skipped, and only those are asked for again', async () => {
    const notes = captureNotes();
    const wide = await picture('green', 2000, 1000).jpeg().toBuffer();
    const answers = {
      '/good': (response) => response.end(wide),
      '/moved': (response) => response.writeHead(302, { location: '/good' }).end(),
      '/missing': (response) => response.writeHead(404).end(),
      '/page': (response) => response.end('<html>Sign in</html>'),
      '/huge': (response) => response.end(LARGE),
      '/endless': (response) => response.write(LARGE),
      '/stalled': (response) => response.write(RED.subarray(0, 10)),
      '/cut': (response) => response.end(wide.subarray(0, wide.length / 2)),
    };
    const { origin, requests } = await startPhotoHost((url, response) => answers[url](response));
    const urls = Object.keys(answers);
    const at = workspace({
      'a.jsonl': catalogOf(Object.fromEntries(urls.map((url) => [url, origin + url]))),
    });
    const settings = {
      catalog: [at('a.jsonl')],
      out: at('site'),
      fetchPhotos: true,
      photoMaxMb: 1,
      photoTimeout: 3,
    };
    await buildSite(settings);
    const images = await imagesOfSite(at('site'));
    expect(await sharp(at('site', images['/good'])).metadata()).toMatchObject({ width: 640, height: 320 });
    expect(images['/moved']).toBe(images['/good']);
    expect(images['/missing']).toBe(`${origin}/missing`);
    for (const line of [
      '/missing: the server answered 404',
      '/page: the answer is not a picture',
      '/huge: it is over 1.0 MB',
      '/endless: it is over 1.0 MB',
      '/stalled: it took over 3 s',
      '/cut: the answer is not a picture',
    ]) {
      expect(notes()).toContain(line);
    }

    requests.length = 0;
    for (const url of urls) answers[url] = (response) => response.end(RED);
    await buildSite(settings);
    expect(requests.sort()).toEqual(urls.slice(2).sort());
    for (const image of Object.values(await imagesOfSite(at('site')))) expect(image).toMatch(/^photos\//);
  });

  test('are fetched four at a time', async () => {
    captureNotes();
    const waiting: any[] = [];
    let most = 0;
    const { origin } = await startPhotoHost((_, response) => {
      most = Math.max(most, waiting.push(response));
      if (waiting.length === 4) setTimeout(() => waiting.splice(0).forEach((each) => each.end(RED)), 50);
    });
    const images = Object.fromEntries(
      Array.from({ length: 12 }, (_, index) => [`P${index}`, `${origin}/${index}`]),
    );
    const at = workspace({ 'a.jsonl': catalogOf(images) });
    await buildSite({ catalog: [at('a.jsonl')], out: at('site'), fetchPhotos: true });
    expect(most).toBe(4);
  });
});
