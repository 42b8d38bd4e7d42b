import { describe, expect, test } from 'vitest';
import { factsOf, typesOf } from './listing.ts';

describe('a product’s type', () => {
  test.each([
    ['Leather Dress Shoes', 'dress shoes'],
    ['Stretch Sock Boots', 'boots'],
    ['Ribbed Tank Dress', 'dress'],
    ['Boot Cut Jeans', 'jeans'],
    ['Shirt Collar Jumpsuit with Belt', 'jumpsuit'],
    ['Printed Kurta with Palazzos', 'kurta set'],
    ['Pink Lehenga & Blouse', 'lehenga'],
    ["Men's Blue Crew Neck Tie Dye Cotton Long Sleeve T-Shirt", 't-shirt'],
    ['Ribbed Top', 'top'],
    ['Striped Silk Tie', 'tie'],
    ['Denim Trucker Jacket', 'jacket'],
    ['Womens Cardigan Sweater Tops', 'cardigan'],
  ])('of "%s" is %s', (title, type) => {
    expect(typesOf({ title })[0]).toBe(type);
  });

  test('comes from the category when the title names none', () => {
    expect(typesOf({ title: 'The Marlowe', categories: ['Men', 'Shoes', 'Loafers'] })).toEqual(['loafers']);
  });

  test('is not changed by a wrong category that the title and the type field contradict', () => {
    const product = {
      title: 'Short Sleeve Jumpsuit',
      categories: ['Clothing', 'Socks'],
      details: { Type: 'Jumpsuit' },
    };
    expect(typesOf(product)).toEqual(['jumpsuit']);
  });

  test('is narrowed by the opening words of the description', () => {
    const product = {
      title: 'Ruby slim, Dark Blue Trousers',
      categories: ['Clothing', 'Trousers'],
      details: { Color: 'Dark Blue' },
      features: ['Low, 5-pocket jeans with a zip fly.'],
    };
    expect(typesOf(product)[0]).toBe('jeans');
    expect(factsOf('color', product)).toEqual(['dark blue 3']);
  });

  test('is one of a category’s alternatives, not all of them', () => {
    expect(typesOf({ title: 'Linen Jumpsuit', categories: ['Jumpsuits & Rompers'] })).toEqual(['jumpsuit']);
  });

  test('is narrowed by tags, but not contradicted by them', () => {
    expect(typesOf({ title: 'Pearl Earrings', details: { Tags: 'stud earrings, bracelet' } })).toEqual([
      'earrings',
      'stud earrings',
    ]);
  });

  test('includes the kind that the listing describes without naming', () => {
    expect(typesOf({ title: 'Sweatshirt', details: { Hood: 'Yes' } })).toContain('hoodie');
  });

  test('of a top sold with trousers includes both and the set', () => {
    expect(typesOf({ title: 'Printed Tunic with Trousers' })).toEqual(['tunic', 'set', 'pants']);
  });
});

describe('goods that the lexicon doesn’t know', () => {
  test.each([
    ['LED Ring Light', ['Electronics', 'Studio Lights'], 'studio lights'],
    ['Glass Fish Tank', ['Aquariums'], 'aquariums'],
    ['Steel Floor Pump', ['Accessories', 'Pumps'], 'pumps'],
    ['11-Speed Chain', ['Cycling', 'Chains'], 'chains'],
    ['Timing Belt', ['Automotive', 'Belts'], 'belts'],
    ['Glass Table Top', ['Living Room', 'Table Tops'], 'table tops'],
    ['Green Tea Bags', ['Tea'], 'tea'],
    ['USB Boot Drive', ['Storage'], 'storage'],
  ])('"%s" takes its type from the shop', (title, categories, type) => {
    expect(typesOf({ title, categories })[0]).toBe(type);
    expect(factsOf('feature', { title, categories, features: ['Slim top tube with a ribbed cap'] })).toEqual(
      [],
    );
  });

  test('belong to every level of their category', () => {
    expect(factsOf('type', { title: 'Aero 14', categories: ['Laptops', 'Ultrabooks'] })).toEqual([
      'ultrabooks 3',
      'laptops 2',
    ]);
  });

  const laptop = {
    title: 'Aero 14, Silver',
    categories: ['Electronics', 'Laptops'],
    details: {
      RAM: '16 GB',
      Ports: 'USB-C, HDMI',
      'Screen Size': '14 inch',
      Colour: 'Silver',
      'Item model number': 'AE-14',
      'Product Dimensions': '12 x 8 x 0.6 inches',
      'Date First Available': 'May 1, 2024',
    },
  };

  test('take attributes from their short details', () => {
    expect(factsOf('ram', laptop)).toEqual(['16 gb 3']);
    expect(factsOf('ports', laptop)).toEqual(['usb-c 3', 'hdmi 3']);
    expect(factsOf('screen size', laptop)).toEqual(['14 inch 3']);
    expect(factsOf('color', laptop)).toEqual(['silver 3']);
  });

  test('take none from ids, dimensions and dates', () => {
    for (const name of [
      'item model number',
      'product dimensions',
      'date first available',
      'size',
      'colour',
    ]) {
      expect(factsOf(name, laptop)).toEqual([]);
    }
  });

  test('have no colour for being food', () => {
    expect(factsOf('color', { title: 'Olive and Mint Cream', categories: ['Grocery', 'Dips'] })).toEqual([]);
  });

  test('leave clothes in the same shop to the lexicon', () => {
    expect(typesOf({ title: 'Winter Gloves', categories: ['Cycling', 'Gloves'] })).toEqual(['gloves']);
    expect(typesOf({ title: "Women's Cotton Dress", categories: ['Garden Party'] })).toEqual(['dress']);
  });
});
