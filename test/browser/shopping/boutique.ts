import {
  accessibilityViolations,
  answered,
  builtSite,
  expect,
  ONLINE_ONLY,
  openShop,
} from '../../support/browser.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

export const INSTALLED = { serviceWorkers: 'allow' };

export function listing(id: string, title: string, more = {}) {
  return {
    parent_asin: id,
    title,
    features: [],
    description: [],
    categories: ['Women', 'Shoes', 'Boots'],
    details: {},
    price: 50,
    average_rating: 4.2,
    rating_number: 30,
    store: 'Harrow',
    ...more,
  };
}

function range(kind: string, department: string, materials: string[], count: number) {
  return Array.from({ length: count }, (_, n) => {
    const color = ['Black', 'Brown', 'Red'][n % 3];
    const material = materials[n % 2];
    return listing(`${kind}-${n}`, `${color} ${material} ${kind}, No. ${n + 100}`, {
      categories: ['Women', department, kind],
      details: { Color: color, Material: material },
      price: 40 + n * 2,
    });
  });
}

/** 60 pairs of boots from $40 to $158, 12 dresses, and a scarf with all that a listing can have. */
export function boutiqueProducts() {
  return [
    ...range('Boots', 'Shoes', ['Leather', 'Canvas'], 60),
    ...range('Dress', 'Clothing', ['Cotton', 'Silk'], 12),
    listing('scarf', 'Moorland Wool Scarf', {
      categories: ['Women', 'Accessories', 'Scarves'],
      features: ['Woven from pure wool'],
      description: ['Long enough to wrap twice.'],
      url: 'https://shop.example/scarf',
      price: 20,
      variants: [
        { options: { Color: 'Green' }, price: 20, regular_price: 30, in_stock: true },
        { options: { Color: 'Gray' }, price: 35, in_stock: false },
      ],
    }),
  ];
}

export function boutique() {
  return builtSite('boutique', { products: boutiqueProducts(), name: 'Harrow & Field' });
}

export async function openBoutique(options = {}) {
  return openShop({ site: await boutique(), ...ONLINE_ONLY, ...options });
}

export const cards = (page) => page.getByRole('article');
export const firstTitle = (page) => cards(page).first().getByRole('heading');
export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const chip = (page, label) =>
  button(page.getByRole('group', { name: 'Your wishes' }), `Remove ${label}`);

export async function press(page, control) {
  await control.click();
  await answered(page);
}

/** For a screen that takes long to reach. It leaves the page in the dark theme. */
export async function expectAccessibleInBothThemes(page) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    expect(await accessibilityViolations(page), colorScheme).toEqual([]);
  }
}

export async function openFromMenu(page, name: string) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByText(name, { exact: true }).click();
}
