import { describe, expect, test } from 'vitest';
import { lowestPrice } from '../../src/analysis/product.ts';
import {
  COST,
  GOOGLE_TABLE,
  googleXml,
  SHOPIFY,
  SHOPIFY_JSON,
  TEXTS,
  UNRELEASED,
  WOOCOMMERCE,
} from './exports.ts';
import { csv, fieldsOf, grid, jsonLines, productsOf, read, reasons, titlesOf } from './support.ts';

const shopUrl = 'shop.example/';

test.each(Object.entries(TEXTS))('no cost and no unpublished product comes out of %s', async (_, text) => {
  const { products, summary } = await read(text);
  expect(JSON.stringify(products)).not.toContain(UNRELEASED);
  expect(JSON.stringify([products, summary])).not.toContain(COST);
});

describe('a Shopify export', () => {
  test('folds the rows of a handle into one product with its variants, sale and link', async () => {
    const { products, file } = await read(csv(SHOPIFY), { shopUrl });
    expect(file.format).toBe('shopify');
    expect(fieldsOf(file)['Cost per item']).toBe('cost');
    expect(products[0]).toEqual({
      parent_asin: 'cafe-shirt',
      title: 'Café Shirt – “Loose”',
      store: 'Müller & Co',
      description: ['Cool & light; washed.'],
      features: ['100% linen', 'Shell buttons'],
      categories: ['Apparel & Accessories', 'Clothing', 'Shirts'],
      details: { Type: 'Shirts', Tags: 'linen, summer' },
      price: 49.5,
      sale: { price: 39.5 },
      inStock: true,
      average_rating: null,
      rating_number: null,
      image: 'https://cdn.example/shirt.jpg',
      url: 'https://shop.example/products/cafe-shirt',
      variants: [
        {
          options: { Colour: 'Blue', Size: 'M' },
          price: 49.5,
          sale: { price: 39.5 },
          inStock: true,
          sku: '001',
        },
        {
          options: { Colour: 'Red', Size: 'L' },
          price: 29,
          inStock: false,
          image: 'https://cdn.example/red.jpg',
        },
      ],
    });
  });

  test('has no variants for Default Title, unknown stock when untracked, and stock when it oversells', async () => {
    const [, sofa, lamp, ...rest] = await productsOf(csv(SHOPIFY));
    expect(sofa).toMatchObject({ price: 1299, categories: ['Furniture'] });
    expect([sofa.variants, sofa.inStock, sofa.url]).toEqual([undefined, undefined, undefined]);
    expect(lamp.inStock).toBe(true);
    expect(rest).toEqual([]);
  });

  test('keeps its rules of stock when a column is corrected to what it already was', async () => {
    const columns = { 'Variant Inventory Policy': 'stock' };
    expect(await productsOf(csv(SHOPIFY), { columns })).toEqual(await productsOf(csv(SHOPIFY)));
  });

  test('reads the same under the new headers', async () => {
    const renamed = {
      Handle: 'URL handle',
      'Body (HTML)': 'Description',
      Published: 'Published on online store',
      'Variant SKU': 'SKU',
      'Variant Price': 'Price',
      'Variant Compare At Price': 'Compare-at price',
      'Variant Inventory Qty': 'Inventory quantity',
      'Image Src': 'Product image URL',
      'Variant Inventory Tracker': 'Inventory tracker',
      'Variant Inventory Policy': 'Continue selling when out of stock',
      'Variant Image': 'Variant image URL',
    };
    const [header, ...rows] = SHOPIFY;
    expect(await productsOf(csv([header.map((name) => renamed[name] ?? name), ...rows]))).toEqual(
      await productsOf(csv(SHOPIFY)),
    );
  });

  test('keeps a product whole when its rows were sorted apart', async () => {
    const [header, first, second, ...rest] = SHOPIFY;
    const [shirt] = await productsOf(csv([header, second, ...rest, first]));
    expect(shirt.variants.map(({ options }) => options.Colour)).toEqual(['Red', 'Blue']);
  });

  test('shows metafields as details, but not private ones or costs', async () => {
    const row = {
      Handle: 'a',
      Title: 'Doll',
      'Variant Price': '5',
      'Material (product.metafields.shopify.material)': 'wood',
      'Landed cost (product.metafields.custom.lc)': '2',
      'Source (product.metafields.private.source)': 'Acme Ltd',
      'Product rating count (product.metafields.reviews.rating_count)': '12',
    };
    const [doll] = await productsOf(csv(grid([row])));
    expect([doll.details, doll.rating_number]).toEqual([{ Material: 'wood' }, 12]);
  });

  test('is read from JSON, whether wrapped, bare, single or a page to a line', async () => {
    const { products } = SHOPIFY_JSON;
    const forms = [SHOPIFY_JSON, products, { product: products[0] }].map((form) => JSON.stringify(form));
    for (const text of [...forms, jsonLines({ products: products.slice(1) }, { products: [products[0]] })]) {
      expect(await productsOf(text, { shopUrl })).toMatchObject([
        {
          parent_asin: 'mug',
          description: ['Big'],
          price: 11,
          image: 'https://cdn.example/mug.jpg',
          url: 'https://shop.example/products/mug',
          variants: [
            { options: { Color: 'Red' }, price: 12, sale: { price: 10 }, inStock: false },
            { options: { Color: 'Blue' }, price: 11 },
          ],
        },
      ]);
    }
  });

  test('takes a theme’s prices as cents', async () => {
    const product = {
      title: 'Bow',
      handle: 'bow',
      price: 1999,
      price_varies: true,
      options: ['Size'],
      variants: [
        { option1: 'S', price: 1999 },
        { option1: 'M', price: 2499 },
      ],
    };
    expect(await productsOf(JSON.stringify(product))).toMatchObject([
      { variants: [{ price: 19.99 }, { price: 24.99 }] },
    ]);
  });

  test('takes tags and availability from the storefront’s JSON', async () => {
    const product = {
      title: 'Bow',
      handle: 'bow',
      tags: ['Silk', 'Gift'],
      variants: [{ price: '6380', available: false }],
    };
    expect(await productsOf(JSON.stringify({ products: [product] }))).toMatchObject([
      { price: 6380, inStock: false, details: { Tags: 'Silk, Gift' } },
    ]);
  });
});

describe('a WooCommerce export', () => {
  test('joins variations to a parent named by SKU or id, wherever it stands', async () => {
    const [tee] = await productsOf(csv(WOOCOMMERCE), { shopUrl });
    expect(tee).toMatchObject({
      parent_asin: '10',
      title: 'Tee',
      price: 20.5,
      description: ['Soft.', 'Washes well.'],
      categories: ['Clothing', 'Tops, Tees'],
      details: { 'Weight (kg)': '0.25', 'Also In': 'Sale' },
      image: 'https://cdn.example/a,b.jpg',
      url: 'https://shop.example/?p=10',
    });
    expect(tee.variants).toMatchObject([
      { options: { Color: 'Red', Size: 'S, M' }, price: 20.5, inStock: true },
      { options: { Color: 'Blue', Size: 'M' }, price: 18, inStock: false },
    ]);
  });

  test('keeps a sale’s dates, to be judged when it is shown', async () => {
    const [, course] = await productsOf(csv(WOOCOMMERCE));
    const on = (day) => lowestPrice(course, Date.parse(day));
    expect([on('2030-02-28'), on('2030-03-01'), on('2030-03-25T20:00Z'), on('2030-03-26')]).toEqual([
      1200, 999.99, 999.99, 1200,
    ]);
    expect(course.inStock).toBe(true);
  });

  test('prices a group from its members, and links an external product to its own address', async () => {
    const [, , set, pennant] = await productsOf(csv(WOOCOMMERCE), { shopUrl });
    expect([set.price, pennant.url]).toEqual([20.5, 'https://other.example/pennant']);
  });

  test('reports orphans and unpublished rows by line', async () => {
    const { leftOut } = (await read(csv(WOOCOMMERCE))).file;
    expect(reasons(leftOut)['a variation whose parent is not in the file']).toEqual(['line 6 ("Orphan")']);
    expect(reasons(leftOut)['unpublished, draft or hidden']).toHaveLength(4);
  });

  test('is read in the shop’s own language', async () => {
    const text =
      'ID,Typ,Name,Veröffentlicht,Regulärer Preis,Übergeordnetes Produkt,Attribut 1 Name,Attribut 1 Wert(e)\n' +
      '1,variable,Hemd,1,,,Farbe,"Rot, Blau"\n2,variation,Hemd - Rot,1,"19,90",id:1,Farbe,Rot\n3,simple,Entwurf,-1,5,,,\n';
    expect(await productsOf(text)).toMatchObject([
      { title: 'Hemd', variants: [{ options: { Farbe: 'Rot' }, price: 19.9 }] },
    ]);
  });
});

describe('a Google Merchant feed', () => {
  test('groups items under the title that they share, and takes no price from shipping', async () => {
    const { products, currency, file } = await read(googleXml());
    expect([file.format, currency]).toEqual(['google', 'EUR']);
    expect(products[0]).toMatchObject({
      parent_asin: 'J',
      title: 'Roma Jeans',
      store: 'M&S',
      price: 31,
      url: 'https://shop.example/jeans?a=1&b=2',
      categories: ['Clothing', 'Jeans'],
      details: { Gender: 'female', Material: 'Cotton' },
      variants: [
        { options: { Color: 'Navy', Size: '8' }, price: 29.5, inStock: false },
        { options: { Color: 'Red/Black', Size: '10' }, price: 31, inStock: true },
      ],
    });
  });

  test('does not charge an expired sale price, or take a number for a category', async () => {
    const [, television] = await productsOf(googleXml());
    expect(television.sale).toEqual({
      price: 999,
      from: '2011-09-02T00:00:00.000Z',
      until: '2011-09-04T00:00:00.000Z',
    });
    expect([lowestPrice(television, Date.parse('2026-01-01')), television.categories]).toEqual([1159, []]);
  });

  test('gives the same products as TSV', async () => {
    expect(await productsOf(csv(GOOGLE_TABLE, '\t'))).toEqual(await productsOf(googleXml()));
  });

  test('reads highlights, product details, and HTML left bare in a description', async () => {
    const extra =
      '<description>Salt & pepper&nbsp;<p>One<br>Two</p><script>x()</script></description><g:product_highlight>Light</g:product_highlight><g:product_highlight>Strong</g:product_highlight>' +
      '<g:product_detail><g:section_name>General</g:section_name><g:attribute_name>Battery</g:attribute_name><g:attribute_value>12 h</g:attribute_value></g:product_detail>';
    expect(await productsOf(googleXml([{ id: 'A', title: 'Mill', price: '5 EUR' }], extra))).toMatchObject([
      {
        description: ['Salt & pepper', 'One', 'Two'],
        features: ['Light', 'Strong'],
        details: { Battery: '12 h' },
      },
    ]);
  });

  test('is read as Atom too', async () => {
    const text =
      '<feed xmlns:g="http://base.google.com/ns/1.0"><entry><g:id>1</g:id><title>Pan</title><link href="https://shop.example/pan"/><g:price>9 GBP</g:price></entry></feed>';
    expect(await productsOf(text)).toMatchObject([
      { title: 'Pan', price: 9, url: 'https://shop.example/pan' },
    ]);
  });

  test('reports an item with no title by its line', async () => {
    const text = googleXml([{ id: 'A', title: 'Pan', price: '5 EUR' }, { id: 'B' }]);
    expect(await titlesOf(text)).toEqual(['Pan']);
    expect(reasons((await read(text)).file.leftOut)).toEqual({ 'no title': ['line 4 ("B")'] });
  });
});
