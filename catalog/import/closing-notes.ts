import { countOf } from '../../src/common/format.ts';
import type { Product } from '../../src/analysis/product.ts';
import { keyOf, withoutBrackets } from '../formats/values/names.ts';
import { quoted } from './errors.ts';
import type { ImportSettings } from './options.ts';
import type { ColumnUse } from './summary.ts';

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

/** Some shops call their selling price "Cost". Only the owner can say so. */
export const couldBePrice = ({ name, guessed }: ColumnUse): boolean =>
  guessed === 'cost' && keyOf(withoutBrackets(name)) === 'cost';

function onMissingPrice(columns: readonly ColumnUse[]): string | undefined {
  const column = columns.find(
    (one) => couldBePrice(one) || (one.field === 'held' && /price|\p{Sc}/iu.test(one.name + one.example)),
  );
  if (!column || columns.some(({ field }) => field === 'price')) return undefined;
  return `There is no price column. If ${quoted(column.name)} is what shoppers pay, read it as the price (--map "price=${column.name}").`;
}

function onUnusedDiscount(columns: readonly ColumnUse[]): string | undefined {
  const column = columns.find(({ name, field }) => field === 'held' && /^discount/i.test(name));
  if (!column || columns.some(({ field }) => field === 'sale_price' || field === 'compare_at'))
    return undefined;
  return `The prices were taken as final. If ${quoted(column.name)} is a percentage still to come off, read it as the discount (--map "discount=${column.name}").`;
}

/** What shows only in one file's products taken together, once the catalog's currency is settled. */
export function closingNotes(
  products: readonly Product[],
  columns: readonly ColumnUse[],
  currency: string | undefined,
  settings: ImportSettings,
): string[] {
  return [
    onMissingPrice(columns),
    onUnusedDiscount(columns),
    onOtherCurrencies(products, currency),
    onUnusedAddress(products, settings),
  ].filter((note) => note !== undefined);
}
