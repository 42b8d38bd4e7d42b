import { describe, expect, it } from 'vitest';
import { demoProducts } from '../../catalog/demo/generate.ts';
import { KINDS } from '../../catalog/demo/tables.ts';
import { isSoldOut, lowestPrice } from '../../src/analysis/product.ts';

const shop = demoProducts();
const share = (test) => shop.filter(test).length / shop.length;
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];
const says = (product, words) => words.test([product.title, ...product.features].join('\n'));
const kindOf = (product) => product.categories.at(-1);

describe('the demo shop', () => {
  it('has over 5,000 products with their own ids and, nearly all, their own titles', () => {
    expect(shop.length).toBeGreaterThan(5000);
    expect(new Set(shop.map((product) => product.parent_asin)).size).toBe(shop.length);
    expect(new Set(shop.map((product) => product.title)).size).toBeGreaterThan(shop.length * 0.98);
  });

  it('is the same for the same seed, whatever the count, and different for another', () => {
    expect(demoProducts(undefined, 300)).toEqual(shop.slice(0, 300));
    expect(demoProducts(2, 300)).not.toEqual(shop.slice(0, 300));
  });

  it('has every kind even when it is small', () => {
    const kinds = demoProducts(5, KINDS.length).map(kindOf);
    expect(kinds.toSorted()).toEqual(KINDS.map((kind) => kind.name).toSorted());
  });

  it('sells clothing, shoes and bags to women, men and children, and jewelry and watches to adults', () => {
    const stocked = (root, section) =>
      shop.filter(({ categories }) => categories[0] === root && categories.includes(section));
    for (const root of ['Women', 'Men', 'Kids']) {
      for (const section of [
        'Clothing',
        'Shoes',
        'Bags',
        ...(root === 'Kids' ? [] : ['Jewelry', 'Watches']),
      ]) {
        expect(stocked(root, section).length, `${root} ${section}`).toBeGreaterThan(10);
      }
    }
  });

  it.each([1, 2, 3])('leaves no gap in any listing with seed %i', (seed) => {
    const faulty = demoProducts(seed).filter(
      (product) =>
        /undefined|null|NaN|[{}]| {2}/.test(
          [
            product.title,
            ...product.features,
            ...product.description,
            ...Object.values(product.details),
          ].join('|'),
        ) ||
        product.features.length < 3 ||
        !(product.price > 5) ||
        'image' in product ||
        'url' in product,
    );
    expect(faulty).toEqual([]);
  });

  it('names in the title the colour that the details give', () => {
    expect(shop.filter((product) => !product.title.includes(product.details.Color))).toEqual([]);
  });

  it.each([
    [/waterproof/i, /Silk|Suede|Cashmere|Wool|Linen|Canvas|Satin|Mesh/],
    [/vegan/i, /^Leather|Suede|Wool|Cashmere|Silk/],
    [/swim|bikini/i, /Wool|Cotton|Leather|Silk/],
    [/floral|striped|plaid/i, /Leather|Denim|Gold|Silver|Steel/],
  ])('makes nothing %s out of %s', (claim, material) => {
    const claimed = shop.filter((product) => says(product, claim));
    expect(claimed.length).toBeGreaterThan(20);
    expect(claimed.filter((product) => material.test(product.details.Material))).toEqual([]);
  });

  it.each([
    ['Sweaters', 'Cashmere', 'Acrylic'],
    ['Boots', 'Leather', 'Faux Leather'],
    ['Earrings', '14k Gold', 'Gold Plated'],
  ])('prices %s in %s well above %s', (kind, costly, cheap) => {
    const price = (material) =>
      median(
        shop
          .filter((product) => kindOf(product) === kind && product.details.Material === material)
          .map((product) => product.price),
      );
    expect(price(costly)).toBeGreaterThan(price(cheap) * 1.5);
  });

  it('has some real sales and a few products sold out', () => {
    expect(share((product) => product.sale)).toBeGreaterThan(0.05);
    expect(shop.filter((product) => product.sale && lowestPrice(product, 0) >= product.price)).toEqual([]);
    expect(share(isSoldOut)).toBeGreaterThan(0.005);
    expect(share(isSoldOut)).toBeLessThan(0.05);
    expect(shop.filter((product) => product.inStock === isSoldOut(product))).toEqual([]);
  });

  it('has a long tail of rating counts, and only averages that could occur', () => {
    const counts = shop.map((product) => product.rating_number);
    expect(Math.max(...counts)).toBeGreaterThan(median(counts) * 50);
    const impossible = shop.filter(({ average_rating: average, rating_number: count }) =>
      count === 0
        ? average !== null
        : average < 1 || average > 5 || (count === 1 && !Number.isInteger(average)),
    );
    expect(impossible).toEqual([]);
  });
});

describe('common requests', () => {
  const hasSize = (product, size) =>
    product.variants?.some((variant) => variant.options.Size === size && variant.inStock);

  it.each([
    [
      'black leather boots under $100',
      (p) =>
        /Boots/.test(p.title) &&
        p.details.Color === 'Black' &&
        p.details.Material === 'Leather' &&
        lowestPrice(p, 0) < 100,
    ],
    [
      'red dress for a wedding',
      (p) => /Dresses/.test(kindOf(p)) && p.details.Color === 'Red' && /Wedding/.test(p.details.Occasion),
    ],
    [
      "men's waterproof jacket",
      (p) => /Jacket/.test(p.title) && p.details.Department === 'Men' && says(p, /waterproof/i),
    ],
    ['gold hoop earrings', (p) => /Hoop Earrings/.test(p.title) && p.details.Color === 'Gold'],
    ["kids' rain boots", (p) => kindOf(p) === 'Rain Boots' && p.categories[0] === 'Kids'],
    ['vegan bag', (p) => p.categories.includes('Bags') && says(p, /vegan/i)],
    ['linen shirt', (p) => kindOf(p) === 'Shirts' && p.details.Material === 'Linen'],
    ['running shoes size 9', (p) => kindOf(p) === 'Running Shoes' && hasSize(p, '9')],
  ])('has several in stock for "%s"', (_, fits) => {
    expect(shop.filter((product) => !isSoldOut(product) && fits(product)).length).toBeGreaterThanOrEqual(6);
  });
});
