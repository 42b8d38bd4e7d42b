import { escapePart, unescapePart } from './share-link.ts';

const SIDE_PAGES = ['saved', 'lab', 'import'] as const;

export type Page = 'shop' | (typeof SIDE_PAGES)[number];

export interface Route {
  page: Page;
  /** The shop's search, encoded. */
  search: string;
  /** The product open over the page. */
  product: string | null;
}

/** An address that means nothing leads to the shop. */
export function parseRoute(fragment: string): Route {
  const [path, product] = fragment.replace(/^#\/?/, '').split('?p=');
  return {
    page: SIDE_PAGES.find((page) => page === path) ?? 'shop',
    search: path.startsWith('s/') ? path.slice(2) : '',
    product: product ? unescapePart(product) : null,
  };
}

export function formatRoute({ page, search, product }: Route): string {
  const path = page === 'shop' ? search && `s/${search}` : page;
  return `#/${path}${product === null ? '' : `?p=${escapePart(product)}`}`;
}
