import { csv, grid, jsonLines } from './support.ts';

/** Every cost in these exports is this number, and every unpublished product has this word in its title. */
export const COST = '7.77';
export const UNRELEASED = 'Unreleased';

export const SHOPIFY = grid([
  {
    Handle: 'cafe-shirt',
    Title: 'Café Shirt – “Loose”',
    Vendor: 'Müller & Co',
    Type: 'Shirts',
    Tags: 'linen, summer',
    Published: 'true',
    'Body (HTML)':
      '<p>Cool &amp; light;\nwashed.</p><style>p { color: red }</style><ul><li>100% <b>linen</b></li><li>Shell buttons</li></ul><script>steal()</script>',
    'Product Category': 'Apparel & Accessories > Clothing > Shirts',
    'Option1 Name': 'Colour',
    'Option1 Value': 'Blue',
    'Option2 Name': 'Size',
    'Option2 Value': 'M',
    'Variant SKU': "'001",
    'Variant Inventory Tracker': 'shopify',
    'Variant Inventory Qty': '3',
    'Variant Inventory Policy': 'deny',
    'Variant Price': '39.50',
    'Variant Compare At Price': '49.50',
    'Image Src': 'https://cdn.example/shirt.jpg',
    'Cost per item': COST,
    Status: 'active',
  },
  {
    Handle: 'cafe-shirt',
    'Option1 Value': 'Red',
    'Option2 Value': 'L',
    'Variant Inventory Tracker': 'shopify',
    'Variant Inventory Qty': '0',
    'Variant Inventory Policy': 'deny',
    'Variant Price': '29.00',
    'Variant Compare At Price': '20.00',
    'Variant Image': 'https://cdn.example/red.jpg',
    'Cost per item': COST,
  },
  { Handle: 'cafe-shirt', 'Image Src': 'https://cdn.example/back.jpg' },
  {
    Handle: 'sofa',
    Title: 'Sofa',
    Type: 'Furniture',
    Published: 'true',
    'Option1 Name': 'Title',
    'Option1 Value': 'Default Title',
    'Variant Inventory Qty': '0',
    'Variant Price': '1299.00',
    Status: 'active',
  },
  {
    Handle: 'lamp',
    Title: 'Lamp',
    Published: 'true',
    'Variant Inventory Tracker': 'shopify',
    'Variant Inventory Qty': '-2',
    'Variant Inventory Policy': 'continue',
    'Variant Price': '15.00',
    Status: 'active',
  },
  {
    Handle: 'draft',
    Title: `${UNRELEASED} draft`,
    Published: 'true',
    'Variant Price': '5.00',
    Status: 'draft',
  },
  {
    Handle: 'off',
    Title: `${UNRELEASED} hidden`,
    Published: 'false',
    'Variant Price': '5.00',
    Status: 'active',
  },
]);

const listed = { Published: '1', 'Visibility in catalog': 'visible', 'In stock?': '1' };
const attributes = (color, size) => ({
  'Attribute 1 name': 'Color',
  'Attribute 1 value(s)': color,
  'Attribute 2 name': 'Size',
  'Attribute 2 value(s)': size,
});

export const WOOCOMMERCE = grid([
  {
    ID: '11',
    Type: 'variation',
    Name: 'Tee - Red',
    ...listed,
    'Regular price': '20.50',
    Parent: 'id:10',
    ...attributes('Red', ''),
  },
  {
    ID: '10',
    Type: 'variable',
    SKU: 'tee',
    Name: 'Tee',
    ...listed,
    Description: 'Soft.\\nWashes well. [vc_row gap="2"]',
    Categories: 'Sale, Clothing > Tops\\, Tees',
    Images: 'https://cdn.example/a,b.jpg, https://cdn.example/c.jpg',
    ...attributes('Red, Blue', 'S, M'),
    'Weight (kg)': '0.25',
  },
  {
    ID: '12',
    Type: 'variation',
    Name: 'Tee - Blue',
    ...listed,
    'In stock?': '0',
    'Regular price': '18.00',
    Parent: 'tee',
    ...attributes('Blue', 'M'),
  },
  {
    ID: '13',
    Type: 'variation',
    Name: `${UNRELEASED} tee`,
    ...listed,
    Published: '0',
    'Regular price': '1.00',
    Parent: 'tee',
    ...attributes('Gold', 'M'),
  },
  { ID: '14', Type: 'variation', Name: 'Orphan', ...listed, 'Regular price': '2.00', Parent: 'gone' },
  {
    ID: '20',
    Type: 'simple, virtual',
    SKU: 'course',
    Name: 'Crème course',
    ...listed,
    'In stock?': 'backorder',
    'Regular price': '1200.00',
    'Sale price': '999.99',
    'Date sale price starts': '2030-03-01 0:00:00',
    'Date sale price ends': '2030-03-25',
    'Meta: _wc_cog_cost': COST,
  },
  { ID: '30', Type: 'grouped', Name: 'Set', ...listed, 'Grouped products': 'course, id:10' },
  {
    ID: '40',
    Type: 'external',
    Name: 'Pennant',
    ...listed,
    'Regular price': '11.05',
    'External URL': 'https://other.example/pennant',
  },
  { ID: '50', Type: 'simple', Name: `${UNRELEASED} hidden`, ...listed, 'Visibility in catalog': 'hidden' },
  { ID: '51', Type: 'variable', Name: `${UNRELEASED} draft`, ...listed, Published: "'-1" },
  { ID: '52', Type: 'variation', Name: `${UNRELEASED} child`, ...listed, Parent: 'id:51' },
]);

const jeans = {
  description: 'Stretch denim – soft',
  link: 'https://shop.example/jeans?a=1&b=2',
  image_link: 'https://cdn.example/jeans.jpg',
  brand: 'M&S',
  item_group_id: 'J',
  product_type: 'Clothing > Jeans',
  gender: 'female',
  material: 'Cotton',
  cost_of_goods_sold: `${COST} EUR`,
};
const FEED_ITEMS = [
  {
    id: 'J1',
    title: 'Roma Jeans - Navy, Size 8',
    price: '29.50 EUR',
    availability: 'out of stock',
    color: 'Navy',
    size: '8',
    ...jeans,
  },
  {
    id: 'T',
    title: 'Television',
    price: '1159.00 EUR',
    availability: 'preorder',
    link: 'https://shop.example/tv',
    google_product_category: '404',
    sale_price: '999.00 EUR',
    sale_price_effective_date: '2011-09-01T16:00-08:00/2011-09-03T16:00-0800',
  },
  {
    id: 'J2',
    title: 'Roma Jeans - Red/Black, Size 10',
    price: '31.00 EUR',
    availability: 'in_stock',
    color: 'Red/Black',
    size: '10',
    ...jeans,
  },
];

export const GOOGLE_TABLE = grid(FEED_ITEMS);

export function googleXml(items = FEED_ITEMS, extra = '') {
  const element = ([name, value]) => {
    const tag = ['title', 'link'].includes(name) ? name : `g:${name}`;
    return name === 'description'
      ? `<${tag}><![CDATA[${value}]]></${tag}>`
      : `<${tag}>${value.replaceAll('&', '&amp;')}</${tag}>`;
  };
  const shipping = '<g:shipping><g:price>4.95 EUR</g:price></g:shipping>';
  const body = items
    .map((item) => `<item>${shipping}${Object.entries(item).map(element).join('')}${extra}</item>\n`)
    .join('');
  return `<?xml version="1.0"?>\n<rss xmlns:g="http://base.google.com/ns/1.0"><channel><title>Shop</title>\n${body}</channel></rss>\n`;
}

export const TABLE = grid([
  {
    SKU: '001',
    ProductName: 'Café mug – “large”',
    Brand: 'Müller',
    Category: 'Home > Kitchen',
    selling_price: '12.50',
    Stock: '4',
    'Glaze type': 'Matte; speckled',
    Weight: '0.35',
    Description: 'Holds 12 oz, 9" tall.\nSafe in the dishwasher.',
    'Unit Cost': COST,
    Status: 'Active',
  },
  {
    SKU: '002',
    ProductName: 'Oak desk',
    Category: 'Office',
    selling_price: '1249.00',
    MRP: '1500.00',
    Stock: '0',
    Weight: '22.5',
    'Unit Cost': COST,
    Status: 'Active',
  },
  { SKU: '003', ProductName: `${UNRELEASED} chair`, selling_price: '45.00', Status: 'Draft' },
]);

export const CONTEST_ROW = {
  parent_asin: 'B01',
  title: 'Café boots',
  features: ['Leather  upper'],
  description: ['Warm.'],
  price: 59.5,
  categories: ['Clothing, Shoes & Jewelry', 'Boots'],
  details: { Color: 'Black' },
  average_rating: 4.5,
  rating_number: 12,
  store: 'Acme',
};

export const SHOPIFY_JSON = {
  products: [
    {
      id: 1,
      handle: 'mug',
      title: 'Mug',
      body_html: '<p>Big</p>',
      vendor: 'Acme',
      product_type: 'Mugs',
      tags: 'a, b',
      status: 'active',
      published_at: '2026-01-01T00:00:00Z',
      options: [{ name: 'Color', values: ['Red', 'Blue'] }],
      images: [{ src: '//cdn.example/mug.jpg' }],
      variants: [
        {
          option1: 'Red',
          price: '10.00',
          compare_at_price: '12.00',
          inventory_management: 'shopify',
          inventory_quantity: 0,
          inventory_policy: 'deny',
          cost: COST,
        },
        {
          option1: 'Blue',
          price: '11.00',
          compare_at_price: null,
          inventory_management: null,
          inventory_quantity: 0,
        },
      ],
    },
    {
      id: 2,
      handle: 'soon',
      title: `${UNRELEASED} one`,
      status: 'active',
      published_at: null,
      variants: [{ price: '1.00' }],
    },
    {
      id: 3,
      handle: 'old',
      title: `${UNRELEASED} two`,
      status: 'archived',
      published_at: '2026-01-01T00:00:00Z',
      variants: [{ price: '1.00' }],
    },
  ],
};

export const GRIDS = { Shopify: SHOPIFY, WooCommerce: WOOCOMMERCE, Google: GOOGLE_TABLE, table: TABLE };

export const TEXTS = {
  'Shopify CSV': csv(SHOPIFY),
  'Shopify JSON': JSON.stringify(SHOPIFY_JSON, null, 1),
  'WooCommerce CSV': csv(WOOCOMMERCE),
  'Google XML': googleXml(),
  'Google TSV': csv(GOOGLE_TABLE, '\t'),
  'table CSV': csv(TABLE),
  'table JSON Lines': jsonLines(
    { name: 'Café mug', price: 3.5, cost: Number(COST) },
    { name: 'Lamp', price: '$1,200.00' },
  ),
  'contest JSON Lines': jsonLines(CONTEST_ROW, { ...CONTEST_ROW, parent_asin: 'B02' }),
};
