import { describe, expect, test } from 'vitest';
import { parseColumnMapping } from '../../catalog/import/options.ts';
import { TABLE } from './exports.ts';
import { csv, fieldsOf, grid, productsOf, read, reasons, titlesOf, xlsx } from './support.ts';

const table = (...records) => csv(grid(records));

describe('the columns of any table', () => {
  test('are guessed, and the other descriptive ones become details', async () => {
    const [mug, desk] = await productsOf(csv(TABLE));
    expect(mug).toMatchObject({
      parent_asin: '001',
      store: 'Müller',
      price: 12.5,
      inStock: true,
      categories: ['Home', 'Kitchen'],
    });
    expect(mug.details).toEqual({ 'Glaze Type': 'Matte; speckled', Weight: '0.35' });
    expect(desk).toMatchObject({ price: 1500, sale: { price: 1249 }, inStock: false });
  });

  test.each([
    ['ITEM_NAME', 'Mug', 'title'],
    ['Price (INR)', '5', 'price'],
    ['price_usd', '5', 'price'],
    ['Retail Price', '5', 'price'],
    ['Image URL 2', 'a.jpg', 'image'],
    ['Link', 'https://x.example/a.png', 'image'],
    ['Bullet Point 3', 'Soft', 'features'],
    ['Status', 'In stock', 'stock'],
    ['Status', 'Used', 'detail'],
    ['Published', '1999', 'detail'],
    ['Quantity', '500 ml', 'detail'],
    ['Rating', 'PG-13', 'detail'],
    ['Type', 'Mugs', 'category'],
    ['Handle', 'Walnut wood', 'detail'],
    ['Costume style', 'Pirate', 'detail'],
    ['Supplier', 'Acme', 'held'],
    ['Internal notes', 'Slow', 'held'],
    ['created_at', '2026', 'held'],
    ['Staff price', '3', 'held'],
    ['COSTPRICE', '1', 'cost'],
    ['Wholesale', '1', 'cost'],
    ['purchase_price', '1', 'cost'],
    ['Margin %', '1', 'cost'],
    ['COGS', '1', 'cost'],
    ['EK-Preis', '1', 'cost'],
    ['Buy', '1', 'cost'],
    ['Unit Purchase', '1', 'cost'],
    ['Buy link', 'https://x.example/a', 'url'],
    ['Ex works', '£4.20', 'held'],
    ['Sell', '5', 'price'],
    ['Price ex VAT', '5', 'price'],
    ['Price per bottle', '£5', 'price'],
    ['Qty in stock', '5', 'stock'],
    ['Stock on Hand', '5', 'stock'],
    ['Discontinued', 'No', 'sold_out'],
    ['On Web', 'Y', 'published'],
    ['Photo File', 'mug.jpg', 'image'],
    ['Size chart', 'chart.png', 'held'],
  ])('%s holding %s is read as %s', async (name, value, field) => {
    expect(fieldsOf((await read(table({ Title: 'Thing', [name]: value }))).file)[name]).toBe(field);
  });

  test('take no title from "Item" where "Name" is blank', async () => {
    const text = table({ Item: 'Product', Name: 'Towel', SKU: 'T' }, { Item: 'Image', SKU: 'T2' });
    const { products, file } = await read(text);
    expect(products.map(({ title }) => title)).toEqual(['Towel']);
    expect(Object.keys(reasons(file.leftOut))).toEqual(['no title']);
  });

  test('give the title that variants share, though it names one colour of several', async () => {
    const text = table(
      { 'Parent ID': 'G1', Name: 'Tee Blue M', Color: 'Blue/White', Size: 'M' },
      { 'Parent ID': 'G1', Name: 'Tee Red L', Color: 'Red', Size: 'L' },
    );
    expect(await titlesOf(text)).toEqual(['Tee']);
  });

  test('give the price with tax before the one without', async () => {
    expect(
      await productsOf(table({ Name: 'Mug', 'Price (excl. VAT)': '10', 'Price (incl. VAT)': '12' })),
    ).toMatchObject([{ price: 12 }]);
  });

  test('give no price from Cost, unless the owner says that it is the price', async () => {
    const text = table({ Name: 'Mug', Cost: '5' });
    expect(await read(text)).toMatchObject({
      products: [{ price: null }],
      file: { notes: [expect.stringContaining('--map "price=Cost"')] },
    });
    expect(await productsOf(text, { columns: { Cost: 'price' } })).toMatchObject([{ price: 5 }]);
  });

  test('may be pasted inside a code fence', async () => {
    expect(await titlesOf('```csv\nName,Price\nMug,5\n```\n')).toEqual(['Mug']);
  });

  test('may be just one, whose commas are then text', async () => {
    expect(await titlesOf('Name\nMug, large\n"Pan, small"\n')).toEqual(['Mug, large', 'Pan, small']);
  });

  test('can be corrected, and the owner’s choice takes the place of the guess', async () => {
    const columns = parseColumnMapping(['title=glaze type', 'price = MRP', 'Weight=ignore']);
    expect(await productsOf(csv(TABLE), { columns, accept: ['no-prices'] })).toMatchObject([
      { title: 'Matte; speckled', price: null, details: {} },
    ]);
  });

  test('are listed when none is a title, with the option that names one', async () => {
    const text = table({ Foo: 'Mug', Bar: '5' });
    await expect(read(text)).rejects.toThrow(/no column holds a title.*"Foo", "Bar".*--map "title=Column"/);
    expect(await titlesOf(text, { columns: { Foo: 'title' } })).toEqual(['Mug']);
  });

  test('cannot be corrected by a name that is not there, or so as to publish a cost', async () => {
    await expect(read(csv(TABLE), { columns: { Nope: 'price' } })).rejects.toThrow(
      /"Nope", which is not there/,
    );
    await expect(read(csv(TABLE), { columns: { 'Unit Cost': 'detail' } })).rejects.toThrow(
      /looks like a cost/,
    );
    expect(() => parseColumnMapping(['colour=Shade'])).toThrow(/field=Column/);
  });

  test('keep out a cost that is packed into a cell or named in a pair of columns', async () => {
    const [product] = await productsOf(
      table({
        Name: 'Mug',
        Attributes: 'finish=matte,cost=7.77',
        'Attribute 1 name': 'Cost',
        'Attribute 1 value': '7.77',
      }),
    );
    expect(product.details).toEqual({ Finish: 'matte' });
  });
});

describe('the rows of any table', () => {
  test('are each a product, even where titles or ids repeat', async () => {
    expect(await titlesOf('Name\nMug\nMug\n')).toEqual(['Mug', 'Mug']);
    const { products, file } = await read('ID,Name,Size\n1,Tee,S\n1,Tee,M\n1,Tee,S\n');
    expect(products.map(({ details }) => details.Size)).toEqual(['S', 'M']);
    expect([Object.values(reasons(file.warnings)), Object.values(reasons(file.leftOut))]).toEqual([
      [['line 3 ("1")']],
      [['line 4 ("1")']],
    ]);
  });

  test('are variants where a column names their group', async () => {
    const text =
      'Group,Name,Color,Size,Price,Active\nG1,Blue Tee (S),Blue,S,10,yes\nG2,Cap,Gray,,5,yes\nG1,Red Tee (M),Red,M,9,yes\nG1,Gold Tee (M),Gold,M,1,no\n';
    expect(await productsOf(text)).toMatchObject([
      {
        parent_asin: 'G1',
        title: 'Tee',
        price: 9,
        variants: [{ options: { Color: 'Blue', Size: 'S' } }, { options: { Color: 'Red', Size: 'M' } }],
      },
      { title: 'Cap', details: { Color: 'Gray' } },
    ]);
  });

  test('are not variants of a group that is a department', async () => {
    expect(await productsOf('Group,Name\nTOOLS,Hammer\nTOOLS,Saw\n')).toMatchObject([
      { categories: ['TOOLS'] },
      { categories: ['TOOLS'] },
    ]);
  });

  test('take what they lack from the row that they name as parent, and go when it is hidden', async () => {
    const text =
      'SKU,Parent SKU,Name,Size,Price,Visible\nT,,Tee,,10,1\nT-S,T,,S,,\nT-M,T,,M,12,\nH,,Hat,,5,0\nH-S,H,,S,5,1\n';
    expect(await productsOf(text)).toMatchObject([
      {
        parent_asin: 'T',
        variants: [
          { sku: 'T-S', price: 10 },
          { sku: 'T-M', price: 12 },
        ],
      },
    ]);
  });

  test('are variants where only the first of a product has its title', async () => {
    const first = {
      'Product ID': 'p1',
      'Variant ID': 'v1',
      Title: 'Tee',
      'Option Name 1': 'Size',
      'Option Value 1': 'S',
      Price: '10',
      'Sale Price': '1',
      'On Sale': 'No',
      Stock: 'Unlimited',
      Visible: 'Yes',
    };
    const [tee, ...rest] = await productsOf(
      table(first, { 'Variant ID': 'v2', 'Option Value 1': 'M', Price: '11', Stock: '0' }),
    );
    expect(rest).toEqual([]);
    expect(tee.variants).toEqual([
      { options: { Size: 'S' }, price: 10, inStock: true, sku: 'v1' },
      { options: { Size: 'M' }, price: 11, inStock: false, sku: 'v2' },
    ]);
  });

  test('are variants of a first row that lists all their choices', async () => {
    const text =
      'handleId,name,price,productOptionName1,productOptionDescription1\np1,Tee,10,Size,S;M\np1,,,,S\np1,,,,M\n';
    expect(await productsOf(text)).toMatchObject([
      {
        variants: [
          { options: { Size: 'S' }, price: 10 },
          { options: { Size: 'M' }, price: 10 },
        ],
      },
    ]);
  });

  test('may hold lists as Python prints them', async () => {
    const row = {
      name: 'Rug',
      images: "['https://x.example/1.jpg', 'https://x.example/2.jpg']",
      product_category_tree: '["Home >> Rugs"]',
      features: `['Wool', "Kid's size"]`,
    };
    expect(await productsOf(table(row))).toMatchObject([
      { image: 'https://x.example/1.jpg', categories: ['Home', 'Rugs'], features: ['Wool', "Kid's size"] },
    ]);
  });

  test('keep only web addresses and relative paths', async () => {
    const addresses = [
      'javascript:alert(1)',
      'java\tscript:alert(1)',
      'data:image/png;base64,AA.',
      'file:///a.jpg',
      'C:\\a.jpg',
      '\\\\host\\a.jpg',
    ];
    const { products, file } = await read(
      table(
        ...addresses.map((address) => ({ Name: 'A', Image: address, 'Product URL': address })),
        ...Array(8).fill({ Name: 'B', Image: 'photos\\b.jpg', 'Product URL': 'p/b' }),
      ),
      { shopUrl: 'https://shop.example' },
    );
    expect(products.slice(0, 6).flatMap(({ image, url }) => image ?? url ?? [])).toEqual([]);
    expect(products[6]).toMatchObject({ image: 'photos/b.jpg', url: 'https://shop.example/p/b' });
    expect(file.warnings.map(({ count }) => count)).toEqual([6, 6]);
  });
});

describe('JSON of any shape', () => {
  test.each([
    ['an array', [{ name: 'Mug' }, { name: 'Pan' }]],
    ['a wrapper', { total: 2, data: { items: [{ name: 'Mug' }, { name: 'Pan' }] } }],
    ['a shop', { name: 'My shop', products: [{ name: 'Mug' }, { name: 'Pan' }] }],
    ['a map by id', { a: { name: 'Mug' }, b: { name: 'Pan' } }],
    ['lists by kind', { mugs: [{ name: 'Mug' }], pans: [{ name: 'Pan' }] }],
    [
      'a grid',
      [
        ['name', 'price'],
        ['Mug', 1],
        ['Pan', 2],
      ],
    ],
    ['GraphQL', { data: { products: { edges: [{ node: { title: 'Mug' } }, { node: { title: 'Pan' } }] } } }],
  ])('is read from %s', async (_, document) => {
    expect(await titlesOf(JSON.stringify(document))).toEqual(['Mug', 'Pan']);
  });

  test('has its nested values and variants read, and its nested costs kept out', async () => {
    const record = {
      name: 'Tee',
      brand: { name: 'Acme' },
      price: { amount: 1.234, currency: 'KWD', cost: 7.77 },
      rating: { rate: 4.5, count: 12 },
      images: [{ url: 'https://x.example/a.jpg' }],
      attributes: [
        { name: 'Fit', value: 'Slim' },
        { name: 'Supplier cost', value: 7.77 },
      ],
      variants: [
        { size: 'S', stock: 0 },
        { size: 'M', price: 2, unitCost: 7.77 },
      ],
    };
    const { products, currency } = await read(JSON.stringify([record]));
    expect(currency).toBe('KWD');
    expect(products[0]).toMatchObject({
      store: 'Acme',
      average_rating: 4.5,
      rating_number: 12,
      image: 'https://x.example/a.jpg',
      details: { Fit: 'Slim' },
    });
    expect(products[0].variants).toEqual([
      { options: { Size: 'S' }, price: 1.234, inStock: false },
      { options: { Size: 'M' }, price: 2 },
    ]);
    expect(JSON.stringify(products)).not.toContain('7.77');
  });
});

describe('a workbook', () => {
  const mugs = [
    ['Name', 'Price', 'Active'],
    ['Mug', 19.989999999999998, true],
    ['Pan', 1.234, true],
    ['Old', 1, false],
  ];

  test('has numbers that are never in doubt, and is read from the sheet that holds products', async () => {
    expect(await productsOf(xlsx({ Notes: [['Read this'], ['Then that']], Stock: mugs }))).toMatchObject([
      { price: 19.99 },
      { price: 1.234 },
    ]);
  });

  test('with products on several sheets asks which', async () => {
    const book = xlsx({ Kitchen: mugs, Garden: [mugs[0], ['Hoe', 5, true]] });
    await expect(read(book)).rejects.toThrow(/"Kitchen", "Garden".*--sheet/);
    await expect(read(book, { sheet: 'Attic' })).rejects.toThrow(/no sheet "Attic"/);
    expect([await titlesOf(book, { sheet: 'garden' }), await titlesOf(book, { sheet: '2' })]).toEqual([
      ['Hoe'],
      ['Hoe'],
    ]);
  });
});
