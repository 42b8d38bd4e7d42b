import { svelte } from '@sveltejs/vite-plugin-svelte';
import sharp from 'sharp';
import { createServer } from 'vite';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

let server;
let markup;

beforeAll(async () => {
  server = await createServer({
    configFile: false,
    plugins: [svelte({ configFile: false })],
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
    logLevel: 'error',
  });
  const { render } = await server.ssrLoadModule('svelte/server');
  const { default: Drawing } = await server.ssrLoadModule('/src/ui/drawing/Drawing.svelte');
  markup = (look, idPrefix = 'a') =>
    render(Drawing, { props: { look: { types: [], colors: [], pattern: null, ...look } }, idPrefix }).body;
});

afterAll(() => server.close());

async function centrePixel(look) {
  const svg = markup(look)
    .replace(/<!--.*?-->/g, '')
    .replace('<svg', '<svg xmlns="http://www.w3.org/2000/svg"');
  const { data } = await sharp(Buffer.from(svg))
    .resize(100, 110)
    .extract({ left: 50, top: 55, width: 1, height: 1 })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return [...data];
}

describe('<Drawing>', () => {
  it('paints the product in its colour', async () => {
    const [red, green, blue] = await centrePixel({ types: ['t-shirt'], colors: ['red'] });
    expect(red).toBeGreaterThan(2 * Math.max(green, blue));
    expect(
      Math.max(...(await centrePixel({ types: ['t-shirt'], colors: ['black'] })).slice(0, 3)),
    ).toBeLessThan(70);
  });

  it('is hidden from screen readers, and has no style that a strict policy would block', () => {
    const svg = markup({ types: ['dress'], colors: ['navy'], pattern: 'floral' });
    expect(svg).toContain('aria-hidden="true"');
    expect(svg).not.toMatch(/style/);
  });

  it('refers only to its own paints, so that drawings on one page keep their colours', () => {
    const look = { types: ['watch'], colors: ['navy'], pattern: 'striped' };
    const idsIn = (svg) => [...svg.matchAll(/ id="(.*?)"/g)].map(([, id]) => id);
    const [first, second] = [markup(look, 'a'), markup(look, 'b')];
    const used = new Set([...first.matchAll(/url\(#(.*?)\)/g)].map(([, id]) => id));
    expect([...used].toSorted()).toEqual(idsIn(first).toSorted());
    expect(idsIn(second).filter((id) => used.has(id))).toEqual([]);
  });

  it("puts none of a catalog's words in the page", () => {
    const odd = '"><b>odd</b>';
    expect(markup({ types: [odd], colors: [odd], pattern: odd, traits: [odd] })).not.toContain('odd');
  });
});
