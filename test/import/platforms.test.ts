import { describe, expect, test } from 'vitest';
import { cartLink } from '../../src/analysis/cart.ts';
import { lowestPrice } from '../../src/analysis/product.ts';
import { googleXml } from './exports.ts';
import { csv, grid, jsonLines, productsOf, read, titlesOf } from './support.ts';

const shopUrl = 'https://shop.example';
const table = (...records) => csv(grid(records));
const inShop = (contents) => productsOf(contents, { shopUrl });
const offers = ({ variants }) =>
  variants.map(({ options, price, sale, inStock }) => [
    Object.values(options).join('/'),
    sale?.price ?? price,
    inStock,
  ]);

describe('Wix', () => {
  test('adds a surcharge before the discount, and makes variants of choices that have no rows', async () => {
    const product = {
      fieldType: 'Product',
      visible: 'true',
      productOptionName1: 'Size',
      inventory: 'InStock',
    };
    const [wash, soap] = await inShop(
      table(
        {
          handleId: 'a',
          ...product,
          name: 'Café Wash',
          price: '15.95',
          discountMode: 'PERCENT',
          discountValue: '10.0',
          productImageUrl: 'a~mv2.jpg;b~mv2.jpg',
          productOptionDescription1: 'S;L;XL',
        },
        {
          handleId: 'a',
          fieldType: 'Variant',
          surcharge: '-2.0',
          inventory: '0',
          productOptionDescription1: 'S',
        },
        { handleId: 'a', fieldType: 'Variant', surcharge: '13.0', productOptionDescription1: 'L' },
        { handleId: 'a', fieldType: 'Variant', visible: 'false', productOptionDescription1: 'XL' },
        {
          handleId: 'b',
          ...product,
          name: 'Soap',
          price: '4',
          productOptionDescription1: 'S;M',
          additionalInfoTitle1: 'Care',
          additionalInfoDescription1: '<p>Keep dry</p>',
        },
      ),
    );
    expect(offers(wash)).toEqual([
      ['S', 12.56, false],
      ['L', 26.06, true],
    ]);
    expect(wash).toMatchObject({
      image: 'https://static.wixstatic.com/media/a~mv2.jpg',
      url: `${shopUrl}/product-page/cafe-wash`,
    });
    expect([offers(soap), soap.details]).toEqual([
      [
        ['S', 4, true],
        ['M', 4, true],
      ],
      { Care: 'Keep dry' },
    ]);
  });

  test('in the newer layout has prices on variants, and photos on rows of their own', async () => {
    expect(
      await inShop(
        table(
          {
            handle: 'a',
            fieldType: 'PRODUCT',
            name: 'Tote',
            categorySlugs: 'tote-bags',
            productOptionName1: 'Color',
            productOptionChoices1: '#800080:purple',
          },
          {
            handle: 'a',
            fieldType: 'VARIANT',
            price: '20',
            strikethroughPrice: '25',
            inventory: 'OUT_OF_STOCK',
            preOrderEnabled: 'TRUE',
            productOptionChoices1: 'purple',
          },
          { handle: 'a', fieldType: 'MEDIA', media: 'c~mv2.png' },
        ),
      ),
    ).toMatchObject([
      {
        price: 25,
        sale: { price: 20 },
        inStock: true,
        categories: ['Tote Bags'],
        image: 'https://static.wixstatic.com/media/c~mv2.png',
        variants: [{ options: { Color: 'purple' } }],
      },
    ]);
  });
});

describe('BigCommerce', () => {
  test('counts stock only where it is tracked, and takes 0 for no price of its own', async () => {
    const option = (size) =>
      `Type=Rectangle|Name=Size|Value=${size}Type=Swatch|Name=Color|Value=Red[#e60c0c]`;
    const product = {
      Item: 'Product',
      Price: '49.00',
      'Sale Price': '0.00',
      'Current Stock': '0',
      Categories: '23;18',
    };
    const [towel, cap] = await inShop(
      table(
        {
          ...product,
          ID: '1',
          Name: 'Towel',
          'Inventory Tracking': 'none',
          'Product URL': '/towel/',
          'Custom Fields':
            '[{"id":1,"name":"Material","value":"Linen"},{"id":2,"name":"Bought from","value":"Hillside"}]',
        },
        {
          Item: 'Image',
          'Internal Image URL (Export)': 'https://cdn.example/back.jpg',
          'Image is Thumbnail': 'FALSE',
        },
        {
          Item: 'Image',
          'Internal Image URL (Export)': 'https://cdn.example/front.jpg',
          'Image is Thumbnail': 'TRUE',
        },
        { ...product, ID: '2', Name: 'Cap', 'Inventory Tracking': 'variant', 'Sale Price': '40' },
        { Item: 'Variant', Options: option('S'), Price: '0.00', 'Current Stock': '3' },
        { Item: 'Variant', Options: option('L'), Price: '55', 'Current Stock': '0' },
      ),
    );
    expect(towel).toMatchObject({
      price: 49,
      categories: [],
      image: 'https://cdn.example/front.jpg',
      url: `${shopUrl}/towel/`,
    });
    expect([towel.inStock, towel.sale, towel.details]).toEqual([undefined, undefined, { Material: 'Linen' }]);
    expect(offers(cap)).toEqual([
      ['S/Red', 40, true],
      ['L/Red', 55, false],
    ]);
  });

  test('in the older layout has options in names, and rules that change prices', async () => {
    const row = (kind, name, more) => ({ 'Item Type': kind, 'Product Name': name, ...more });
    const [jug, ...rest] = await inShop(
      table(
        row('Product', 'Jug', {
          'Product Code/SKU': 'J',
          Price: '20',
          Category: 'Sale;Home/Jugs',
          'Track Inventory': 'by product',
          'Current Stock Level': '2',
          'Product Visible?': 'Y',
        }),
        row('  SKU', '[RB]Size=S,[CS]Color=Blue:#0000FF', { 'Product Code/SKU': 'J-S' }),
        row('  SKU', '[RB]Size=M,[CS]Color=Blue:#0000FF', { 'Product Code/SKU': 'J-M' }),
        row('  SKU', '[RB]Size=L,[CS]Color=Blue:#0000FF', { 'Product Code/SKU': 'J-L' }),
        row('  Rule', '[RB]Size=M,Size=L', { Price: '[ADD]10%' }),
        row('  Rule', '', { 'Product Code/SKU': 'J-L', Price: '[FIXED]36' }),
        row('Product', 'Prototype', { Price: '1', 'Product Visible?': 'N' }),
      ),
    );
    expect([jug.title, jug.categories, rest]).toEqual(['Jug', ['Home', 'Jugs'], []]);
    expect(offers(jug)).toEqual([
      ['S/Blue', 20, true],
      ['M/Blue', 22, true],
      ['L/Blue', 36, true],
    ]);
  });

  test('in its default export packs photos and categories into cells', async () => {
    const row = {
      Name: 'Cream',
      'Calculated Price': '7.95',
      'Retail Price': '8.95',
      'Product Inventoried': 'N',
      'Stock Level': '0',
      'Category Details':
        'Category Name: Hair, Category Path: Shop/Hair|Category Name: Wax, Category Path: Shop/Hair/Wax',
      Images:
        'Product Image File: a.jpg, Product Image URL: https://cdn.example/a.jpg|Product Image File: b.jpg',
    };
    expect(await inShop(table(row))).toMatchObject([
      { sale: { price: 7.95 }, categories: ['Shop', 'Hair', 'Wax'], image: 'https://cdn.example/a.jpg' },
    ]);
  });
});

test('Magento joins the simple products that a configurable one names, and skips other store views', async () => {
  const simple = {
    product_type: 'simple',
    attribute_set_code: 'Top',
    product_online: '1',
    visibility: 'Not Visible Individually',
    price: '52',
    is_in_stock: '1',
  };
  const [hoodie, ...rest] = await inShop(
    table(
      { sku: 'H-S', name: 'Hoodie-S', ...simple, special_price: '40', base_image: '/h/s.jpg' },
      { sku: 'H-M', name: 'Hoodie-M', ...simple, is_in_stock: '0' },
      { sku: 'H-L', name: 'Hoodie-L', ...simple, product_online: '2' },
      { sku: 'H', store_view_code: 'fr', name: 'Sweat', product_type: 'configurable' },
      {
        sku: 'H',
        name: 'Hoodie',
        ...simple,
        product_type: 'configurable',
        visibility: 'Catalog, Search',
        qty: '0',
        url_key: 'hoodie',
        categories: 'Default Category,Default Category/Men/Tops',
        additional_attributes: 'material=Wool|Nylon,cost=7,buyer=Sam,has_options=1',
        configurable_variations: 'sku=H-S,size=S|sku=H-M,size=M|sku=H-L,size=L',
      },
      { sku: 'X', name: 'Spare part', ...simple },
    ),
  );
  expect([offers(hoodie), hoodie.details, rest]).toEqual([
    [
      ['S', 40, true],
      ['M', 52, false],
    ],
    { Material: 'Wool, Nylon' },
    [],
  ]);
  expect(hoodie).toMatchObject({
    title: 'Hoodie',
    categories: ['Men', 'Tops'],
    url: `${shopUrl}/hoodie.html`,
    image: `${shopUrl}/media/catalog/product/h/s.jpg`,
  });
});

test('Squarespace counts a sale price only when it is on, and hides untitled rows with their product', async () => {
  const variant = (size, sale) => ({
    'Option Name 1': 'Size',
    'Option Value 1': size,
    Price: '10',
    'Sale Price': '8',
    'On Sale': sale,
    Stock: 'Unlimited',
  });
  const product = {
    'Product ID [Non Editable]': 'p',
    'Product Page': 'store',
    'Product URL': 'oil',
    Categories: '/skin-care/oils',
    'Hosted Image URLs': 'https://cdn.example/a.jpg https://cdn.example/b.jpg',
  };
  const [oil, ...rest] = await inShop(
    table(
      { ...product, Title: 'Oil', Visible: 'Yes', ...variant('S', 'No') },
      variant('L', 'Yes'),
      { Title: 'Next', Visible: 'No', ...variant('S', 'No') },
      variant('L', 'No'),
    ),
  );
  expect([offers(oil), rest]).toEqual([
    [
      ['S', 10, true],
      ['L', 8, true],
    ],
    [],
  ]);
  expect(oil).toMatchObject({
    url: `${shopUrl}/store/p/oil`,
    categories: ['Skin Care', 'Oils'],
    image: 'https://cdn.example/a.jpg',
  });
});

test('Square takes stock and prices from the locations that sell an item', async () => {
  const item = (name, more) => ({
    Token: name,
    'Item Name': name,
    'Variation Name': 'Regular',
    Price: '',
    'Reporting Category': 'Buns',
    'Enabled East': 'Y',
    'Enabled West': 'N',
    ...more,
  });
  expect(
    await productsOf(
      table(
        item('Bun', {
          'Price East': '3',
          'Price West': '1',
          'Current Quantity East': '0',
          'Current Quantity West': '9',
        }),
        item('Roll', { Price: '2', 'Enabled East': 'N' }),
      ),
    ),
  ).toMatchObject([{ title: 'Bun', price: 3, inStock: false, categories: ['Buns'] }]);
});

test('Etsy is read by the order of its columns in another language', async () => {
  const header = [
    'TITEL',
    'BESCHREIBUNG',
    'PREIS',
    'WÄHRUNGSCODE',
    'STÜCKZAHL',
    'TAGS',
    'MATERIALIEN',
    ...Array.from({ length: 10 }, (_, at) => `BILD${at + 1}`),
    ...'ABCDEFG',
  ];
  const row = [
    'Tasse',
    'Ton',
    '12.00',
    'EUR',
    '3',
    'blaue_Tasse',
    '',
    'https://i.etsystatic.com/1.jpg',
    ...Array(9).fill(''),
    'Farbe',
    'Farbe',
    'Rot,Blau',
    '',
    '',
    '',
    '',
  ];
  expect(await productsOf(csv([header, row]))).toMatchObject([
    {
      title: 'Tasse',
      details: { Tags: 'blaue Tasse' },
      variants: [{ options: { Farbe: 'Rot' }, price: 12 }, { options: { Farbe: 'Blau' } }],
    },
  ]);
});

test('PrestaShop keeps a discount’s dates, and shows its features', async () => {
  const lamp = {
    'Product ID': '7',
    'Active (0/1)': '1',
    'Name *': 'Lamp',
    'Categories (x,y,z...)': 'Home,Lighting',
    'Price tax excluded': '100',
    'On sale (0/1)': '0',
    'Discount percent': '5.5',
    'Discount from (yyyy-mm-dd)': '0000-00-00',
    'Discount to (yyyy-mm-dd)': '2018-12-31',
    Quantity: '0',
    'Out of stock action': '1',
    'Feature(Name:Value:Position)': 'Composition:Brass, oak:1:0,Bulb:E27:2:0',
  };
  const [product] = await inShop(table(lamp));
  expect([
    lowestPrice(product, Date.parse('2018-06-01')),
    lowestPrice(product, Date.parse('2019-06-01')),
  ]).toEqual([94.5, 100]);
  expect(product).toMatchObject({
    inStock: true,
    categories: ['Lighting'],
    details: { Composition: 'Brass, oak', Bulb: 'E27' },
  });
});

describe('schema.org', () => {
  const offer = (price, more = {}) => ({
    '@type': 'Offer',
    price,
    priceCurrency: 'EUR',
    availability: 'https://schema.org/InStock',
    ...more,
  });

  test('finds a group’s variants in a graph, and nothing else', async () => {
    const variant = (size, price) => ({
      '@type': 'Product',
      sku: `T-${size}`,
      name: `Tee ${size}`,
      size,
      offers: offer(price, { url: `${shopUrl}/tee?s=${size}` }),
    });
    const graph = [
      { '@type': 'Organization', name: 'The shop' },
      {
        '@type': 'ProductGroup',
        productGroupID: 'T',
        name: 'Tee',
        brand: { '@type': 'Brand', name: 'Acme' },
        material: 'Linen',
        hasVariant: [variant('S', 10), variant('M', '12.500')],
      },
      {
        '@type': ['Product'],
        name: 'Jug',
        image: [{ url: `${shopUrl}/j.jpg` }],
        weight: { value: 2, unitCode: 'KGM' },
        offers: { '@type': 'AggregateOffer', lowPrice: '7', highPrice: '9' },
      },
    ];
    const [tee, jug, ...rest] = await productsOf(
      JSON.stringify({ '@context': 'https://schema.org', '@graph': graph }),
    );
    expect([offers(tee), rest]).toEqual([
      [
        ['S', 10, true],
        ['M', 12.5, true],
      ],
      [],
    ]);
    expect(tee).toMatchObject({
      parent_asin: 'T',
      title: 'Tee',
      store: 'Acme',
      details: { Material: 'Linen' },
      variants: [{ sku: 'T-S' }, { url: `${shopUrl}/tee?s=M` }],
    });
    expect(jug).toMatchObject({ price: 7, image: `${shopUrl}/j.jpg`, details: { Weight: '2 kg' } });
  });

  test('takes the lowest of several offers, and a struck-through price as the former one', async () => {
    const priceSpecification = { priceType: 'https://schema.org/StrikethroughPrice', price: 9 };
    const item = {
      '@type': 'Product',
      name: 'Oil',
      offers: [offer(12, { name: '1 l' }), offer(7, { name: '500 ml', priceSpecification })],
    };
    expect(
      await productsOf(
        JSON.stringify({
          '@context': 'https://schema.org',
          '@type': 'ItemList',
          itemListElement: [{ item }],
        }),
      ),
    ).toMatchObject([
      {
        price: 9,
        sale: { price: 7 },
        variants: [{ options: { Option: '1 l' } }, { options: { Option: '500 ml' } }],
      },
    ]);
  });
});

describe('Shopify’s GraphQL', () => {
  const variant = {
    id: 'gid://shopify/ProductVariant/11',
    title: 'S / Red',
    price: { amount: '8.0', currencyCode: 'CAD' },
    compareAtPrice: { amount: '9.0' },
    availableForSale: true,
  };
  const product = {
    id: 'gid://shopify/Product/1',
    title: 'Tee',
    onlineStoreUrl: `${shopUrl}/products/tee`,
    options: [{ name: 'Size' }, { name: 'Color' }],
  };
  const metafields = [
    { namespace: 'custom', key: 'fabric', value: 'Linen' },
    { namespace: 'custom', key: 'deal', value: 'Two for one from Hillside' },
  ];

  test.each([
    [
      'edges',
      JSON.stringify({
        data: {
          products: {
            edges: [
              { cursor: 'a', node: { ...product, metafields, variants: { edges: [{ node: variant }] } } },
            ],
          },
        },
      }),
    ],
    [
      'a bulk export',
      jsonLines(
        product,
        { ...variant, __parentId: product.id },
        ...metafields.map((one) => ({ id: 'gid://shopify/Metafield/1', ...one, __parentId: product.id })),
      ),
    ],
  ])('is read from %s', async (_, text) => {
    const {
      products: [tee, ...rest],
      currency,
    } = await read(text);
    expect([currency, tee.details, rest]).toEqual(['CAD', { Fabric: 'Linen' }, []]);
    expect(tee.variants).toMatchObject([
      {
        options: { Size: 'S', Color: 'Red' },
        price: 9,
        sale: { price: 8 },
        url: `${shopUrl}/products/tee?variant=11`,
      },
    ]);
    expect(cartLink(tee.variants)).toBe(`${shopUrl}/cart/11:1?storefront=true`);
  });
});

describe('WooCommerce', () => {
  const ENGLISH =
    'ID,Type,SKU,GTIN,Name,Published,Is featured?,Visibility in catalog,Short description,Description,Date sale price starts,Date sale price ends,Tax status,Tax class,In stock?,Stock,Low stock amount,Backorders allowed?,Sold individually?,Weight (kg),Length (cm),Width (cm),Height (cm),Allow customer reviews?,Purchase note,Sale price,Regular price,Categories,Tags,Shipping class,Images,Download limit,Download expiry days,Parent,Grouped products,Upsells,Cross-sells,External URL,Button text,Position,Supplier,Attribute 1 name,Attribute 1 value(s),Attribute 1 visible,Attribute 1 global,Attribute 2 name,Attribute 2 value(s),Attribute 2 visible,Attribute 2 global,Download 1 name,Download 1 URL'.split(
      ',',
    );
  const usual = {
    Published: '1',
    'Is featured?': '0',
    'Visibility in catalog': 'visible',
    'Tax status': 'taxable',
    'In stock?': '1',
    'Backorders allowed?': '0',
    'Sold individually?': '0',
    'Allow customer reviews?': '1',
    Position: '0',
  };
  const attribute = (number, name, value, visible) => ({
    [`Attribute ${number} name`]: name,
    [`Attribute ${number} value(s)`]: value,
    [`Attribute ${number} visible`]: visible,
    [`Attribute ${number} global`]: '1',
  });
  const ROWS = [
    {
      ID: '1',
      Type: 'variable',
      SKU: 'tee-1',
      Name: 'Linen tee',
      Description: 'Soft and light',
      Categories: 'Tops > Tees',
      Images: 'https://cdn.example/a.jpg',
      'Purchase note': 'Door code 4711',
      Supplier: 'Hillside',
      'Weight (kg)': '0.2',
      ...attribute(1, 'Size', 'S, M', '1'),
      ...attribute(2, 'Batch', 'Hillside 7', '0'),
    },
    {
      ID: '2',
      Type: 'variation',
      Name: 'Linen tee - S',
      Parent: 'tee-1',
      Stock: '4',
      'Sale price': '8',
      'Regular price': '10',
      'Date sale price ends': '2030-01-31',
      ...attribute(1, 'Size', 'S', ''),
    },
    {
      ID: '3',
      Type: 'simple, downloadable',
      Name: 'Sewing guide',
      'In stock?': '0',
      'Regular price': '5',
      'Download 1 name': 'File',
      'Download 1 URL': 'https://shop.example/secret.pdf',
    },
    { ID: '4', Type: 'simple', Name: 'A draft', Published: '-1', 'Regular price': '5' },
    {
      ID: '5',
      Type: 'simple',
      Name: 'A hidden one',
      'Visibility in catalog': 'hidden',
      'Regular price': '5',
    },
  ];
  const exported = (names, rename = (name) => name) =>
    csv([names.map(rename), ...ROWS.map((row) => names.map((name) => ({ ...usual, ...row })[name] ?? ''))]);
  /** A language that no list knows: each letter becomes a Georgian one, and units stay. */
  const translated = (name) =>
    name.replace(/\(\w\w\)|[a-z]/gi, (found) =>
      found.length > 1 ? found : String.fromCharCode(0x10d0 + (found.toLowerCase().charCodeAt(0) % 32)),
    );
  const without = (...names) => ENGLISH.filter((name) => !names.includes(name));

  test.each([
    ['all its columns', ENGLISH],
    ['the columns of an older version', without('GTIN', 'Low stock amount')],
    [
      'a few columns',
      ENGLISH.filter((name) =>
        /^(ID|Type|SKU|Name|Published|Vis|Desc|In st|Purch|Sale|Reg|Cat|Images|Parent|Attr)/.test(name),
      ),
    ],
  ])('gives the same products in an unknown language, with %s', async (_, names) => {
    const products = await inShop(exported(names, translated));
    expect(products).toEqual(await inShop(exported(names)));
    expect(products).toMatchObject([
      { title: 'Linen tee', variants: [{ sale: { price: 8 } }] },
      { inStock: false },
    ]);
    expect(JSON.stringify(products)).not.toMatch(/4711|Hillside|secret/);
  });

  test('keeps a hidden product out when its columns were reordered', async () => {
    expect(
      await titlesOf(
        'Cena,Nazwa,Widoczność w katalogu,Rodzaj\n5,Kubek,visible,simple\n5,Talerz,hidden,simple\n',
      ),
    ).toEqual(['Kubek']);
  });

  test('never takes a purchase note for the description', async () => {
    const names = ['ID', 'Type', 'Name', 'Published', 'Purchase note', 'Regular price'];
    expect(JSON.stringify(await inShop(exported(names, translated)))).not.toContain('4711');
  });

  test('through the Store API has prices in the smallest unit, and variations with no price where they differ', async () => {
    const prices = (price, more) => ({
      price,
      regular_price: '2000',
      currency_code: 'EUR',
      currency_minor_unit: 2,
      ...more,
    });
    const attributes = [
      {
        name: 'Color',
        taxonomy: 'pa_colour',
        has_variations: true,
        terms: [{ name: 'Dark Red', slug: 'dark-red' }],
      },
    ];
    const [tee, mug] = await productsOf(
      JSON.stringify([
        {
          id: 1,
          name: 'Tee &amp; cap',
          type: 'variable',
          permalink: `${shopUrl}/product/tee/`,
          is_in_stock: true,
          prices: prices('2000', { price_range: { min_amount: '2000', max_amount: '3000' } }),
          attributes,
          variations: [{ id: 2, attributes: [{ name: 'Color', value: 'dark-red' }] }],
          categories: [{ name: 'Tops' }],
        },
        {
          id: 3,
          name: 'Mug',
          type: 'simple',
          permalink: `${shopUrl}/product/mug/`,
          is_in_stock: true,
          prices: prices('1500'),
          low_stock_remaining: 2,
        },
      ]),
    );
    expect([tee.title, lowestPrice(tee, 0), tee.categories]).toEqual(['Tee & cap', 20, ['Tops']]);
    expect(tee.variants).toMatchObject([
      {
        options: { Color: 'Dark Red' },
        price: null,
        url: `${shopUrl}/product/tee/?attribute_pa_colour=dark-red`,
        cart: { id: '2' },
      },
    ]);
    expect([mug.price, mug.sale, cartLink([mug])]).toEqual([20, { price: 15 }, `${shopUrl}/?add-to-cart=3`]);
  });

  test('through the REST API leaves out drafts, notes and attributes that the shop hides', async () => {
    const product = {
      permalink: `${shopUrl}/p/`,
      price: '9',
      regular_price: '9',
      sale_price: '',
      stock_status: 'instock',
      purchase_note: 'Door code',
      attributes: [
        { name: 'Fit', visible: true, options: ['Slim'] },
        { name: 'Color', visible: false, options: ['Trial'] },
      ],
    };
    const products = await productsOf(
      JSON.stringify([
        { ...product, name: 'Tee', status: 'publish' },
        { ...product, name: 'Cap', status: 'pending' },
      ]),
    );
    expect(products.map(({ title, price, details }) => [title, price, details])).toEqual([
      ['Tee', 9, { Fit: 'Slim' }],
    ]);
  });
});

describe('a Google feed', () => {
  const item = { id: 'A', title: 'Phone', price: '99 USD' };
  const instalments = (amount) =>
    `<g:installment><g:months>24</g:months><g:amount>${amount} USD</g:amount></g:installment>`;

  test('takes no down payment for the price', async () => {
    const priceWith = async (extra) =>
      (await productsOf(googleXml([item], extra), { accept: ['no-prices'] }))[0].price;
    expect([await priceWith(instalments(30)), await priceWith(instalments(4.5))]).toEqual([null, 99]);
  });

  test('is known by its namespace under any prefix', async () => {
    expect(
      await titlesOf(googleXml([item]).replaceAll('g:', 'shop:').replace('xmlns:g', 'xmlns:shop')),
    ).toEqual(['Phone']);
  });

  test.each(['<description>Ages <b only</description>', '<g:brand>Acme', '<description>Big'])(
    'is refused where %s makes its fields run together',
    async (fault) => {
      const text = googleXml([item], `${fault}<g:cost_of_goods_sold>4.10 USD</g:cost_of_goods_sold>`);
      await expect(read(text)).rejects.toThrow(/malformed on line 3.*run together/);
    },
  );
});
