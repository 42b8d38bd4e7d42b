import { describe, expect, test } from 'vitest';
import { formatSummary } from '../../catalog/import/format-summary.ts';
import { plainText } from '../../catalog/formats/values/html.ts';
import { CONTEST_ROW } from './exports.ts';
import { csv, grid, jsonLines, productsOf, read, titlesOf } from './support.ts';

const table = (...records) => csv(grid(records));
const detailsOf = async (columns, options = {}) =>
  (await productsOf(table({ Name: 'Oak Stool', Price: '5', ...columns }), options))[0].details;

describe('a column', () => {
  test.each([
    ['Panel', 'IPS'],
    ['Grape', 'Merlot'],
    ['refresh_rate', '144'],
    ['Power source', 'Mains'],
    ['Tasting notes', 'Plum'],
    ['Number of ports', '3'],
    ['Frobnication', '12 mm'],
    ['Headroom (cm)', '40'],
    ['Piping', 'Navy'],
    ['Rustproof', 'No'],
    ['Has Bluetooth', 'false'],
    ['Tree', 'Oak'],
    ['specs.lumbar', 'Active'],
  ])('%s holding %s describes the goods', async (name, value) => {
    expect(Object.values(await detailsOf({ [name]: value }))).toEqual([value]);
  });

  test.each([
    ['Who to ring', 'Dave'],
    ['XQ', '17'],
    ['Shifting?', 'no'],
    ['Next drop', '14 days'],
    ['Vendor', 'Hillside'],
    ['Supplier colour', 'Navy'],
    ['Storage location', 'B4'],
    ['Fabric mill', 'Hillside'],
    ['Carton weight', '12 kg'],
    ['Case', '£41.20'],
    ['Maker', ''],
    ['Care', 'sam@shop.example'],
    ['Take', '45%'],
    ['Shelf', 'B4'],
    ['Net per pack', '41.20'],
    ['Retail value', '900'],
    ['Supplier photo', 'https://hillside.example/a.jpg'],
    ['Style', "{'cost': 4}"],
  ])('%s holding %s is held back', async (name, value) => {
    const [product] = await productsOf(table({ Name: 'Oak Stool', Price: '5', [name]: value }));
    expect({ ...product, parent_asin: '' }).toEqual({
      ...(await productsOf('Name,Price\nOak Stool,5\n'))[0],
      parent_asin: '',
    });
  });

  test('that is held back is listed, and one setting publishes it', async () => {
    const { summary } = await read(table({ Name: 'Mug', Story: 'From Delft' }));
    expect(formatSummary(summary)).toMatch(/Held back.*--publish.*: Story/);
    expect(await detailsOf({ Story: 'From Delft' }, { columns: { Story: 'detail' } })).toEqual({
      Story: 'From Delft',
    });
  });

  test('keeps its unit in its name', async () => {
    const details = await detailsOf({ 'RAM (GB)': '8', weight_kg: '2', 'Screen size (in)': '13' });
    expect(Object.keys(details)).toEqual(['RAM (GB)', 'Weight (kg)', 'Screen Size (in)']);
  });

  test('of packed values is judged part by part, and a part can be published by its name', async () => {
    const pairs = { 'Attribute 1 name': 'Story', 'Attribute 1 value': 'Old' };
    const Properties = '[{"name":"Finish","value":"Oiled"},{"name":"Picker","value":"Sam"}]';
    expect(await detailsOf({ Properties, ...pairs })).toEqual({ Finish: 'Oiled' });
    expect(await detailsOf(pairs, { columns: { Story: 'detail' } })).toEqual({ Story: 'Old' });
  });
});

test('a tag is published if its words are of the goods or already public, and the rest are listed', async () => {
  const Tags = 'stool, walnut, color:red, hillside, buyer:sam, slow mover, do not reorder, Q3';
  const { products, file } = await read(table({ Name: 'Oak Stool', Tags }));
  expect(products[0].details.Tags).toBe('stool, walnut, color:red');
  expect(file.heldTags.tags).toEqual(['hillside', 'buyer:sam', 'slow mover', 'do not reorder', 'Q3']);
  expect((await detailsOf({ Tags }, { columns: { Tags: 'detail' } })).Tags).toBe(Tags);
});

describe('a status', () => {
  const text = 'Name,Status\nMug,Active\nPan,Draft\nJug,Awaiting photos\nLid,#REF!\nPot,Sold out\nCup,2\n';

  test.each([{}, { Status: 'ignore' }])(
    'that is a draft or unknown keeps its row out, with the corrections %o',
    async (columns) => {
      expect(await titlesOf(text, { columns })).toEqual(['Mug', 'Pot']);
    },
  );

  test('keeps drafts out when its column is read as something else', async () => {
    expect(await titlesOf(text, { columns: { Status: 'detail' } })).not.toContain('Pan');
  });

  test('of the shop’s own is asked about, and then published', async () => {
    await expect(read('Name,Status\nMug,Current\n')).rejects.toThrow(/"Current".*--published "Current"/);
    expect(await titlesOf(text, { published: ['awaiting photos'] })).toEqual(['Mug', 'Jug', 'Pot']);
  });

  test('that is unknown keeps a row out in every format', async () => {
    const contest = jsonLines(CONTEST_ROW, { ...CONTEST_ROW, parent_asin: 'B02', status: 'embargoed' });
    const shopify = 'Handle,Title,Variant Price,Status\na,Mug,5,active\nb,Pan,5,embargoed\nb,,6,active\n';
    expect([await titlesOf(contest), await titlesOf(shopify)]).toEqual([['Café boots'], ['Mug']]);
  });

  test('is known by its words under any name', async () => {
    expect(await titlesOf('Name,Web\nMug,Live\nPan,Draft\n')).toEqual(['Mug']);
  });

  test('that is a tick publishes only the ticked rows', async () => {
    expect(await titlesOf('Name,Show on website\nMug,x\nPan,\n')).toEqual(['Mug']);
  });
});

test.each([
  '<p hidden>Hillside</p>Soft',
  '<div style="color:red; DISPLAY: none"><p>Hillside</p></div>Soft',
  '<span style="visibility:hidden">Hillside</span><span style="opacity:0.5">Soft</span>',
  '<style>p.note, #x { display: none }</style><p class="a note">Hillside</p><p>Soft</p>',
  '<div style="font-size:0">Hillside<p style="font-size:14px">Soft</p></div>',
  'Soft<!-- Hillside -->',
])('hidden HTML stays out of %s', async (html) => {
  expect(plainText(html)).toBe('Soft');
  expect(JSON.stringify(await productsOf(jsonLines({ ...CONTEST_ROW, features: [html] })))).not.toContain(
    'Hillside',
  );
});
