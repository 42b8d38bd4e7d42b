import { countOf } from '../../src/common/format.ts';
import type { Product } from '../../src/analysis/product.ts';
import type { ImportSettings } from './options.ts';

function onOtherCurrencies(products: readonly Product[], main: string | undefined): string | undefined {
  const others = products.flatMap(({ currency }) => currency ?? []);
  if (others.length === 0) return undefined;
  return (
    `The catalog's currency is ${main}, but this file prices ${countOf(others.length, 'product')} in ${[...new Set(others)].join(' or ')}. ` +
    'Budgets and sorting by price compare the bare numbers, so export all prices in one currency if you can.'
  );
}

function onUnusedAddress(products: readonly Product[], { shopUrl }: ImportSettings): string | undefined {
  if (!shopUrl || products.length === 0 || products.some(({ url }) => url)) return undefined;
  return (
    "The shop's address (--shop-url) made no links, as this file gives no product's page. " +
    'Add a "url" column of links or paths, or say which column holds them (--map "url=COLUMN").'
  );
}

/** What shows only in one file's products taken together, once the catalog's currency is settled. */
export function closingNotes(
  products: readonly Product[],
  currency: string | undefined,
  settings: ImportSettings,
): string[] {
  return [onOtherCurrencies(products, currency), onUnusedAddress(products, settings)].filter(
    (note) => note !== undefined,
  );
}
