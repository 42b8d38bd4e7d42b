import { cheapestBy, type Offer, type Sale } from '../../../src/analysis/product.ts';
import { textIn } from '../table/columns.ts';
import { markInName, PRICE_FIELDS } from '../table/conventions.ts';
import { cellText, styledOf } from '../table/table.ts';
import { currencyCode, currencyOf } from '../values/currency.ts';
import { namesZone, readInstant, splitPeriod } from '../values/dates.ts';
import { readMoney } from '../values/money.ts';
import { readStock, readStockWords, readTruth } from '../values/states.ts';
import type { Entry } from './entry.ts';

export const UNREADABLE_PRICE = 'price not understood, so left blank';

/** An amount is undefined where its cell is blank, and null where it cannot be read. */
export interface Prices {
  listed?: number | null;
  reduced?: number | null;
  /** A higher former or list price. */
  before?: number | null;
  from?: string;
  until?: string;
}

const toCents = (amount: number) => Math.round(Number((amount * 100).toPrecision(12))) / 100;

/** All the amounts changed alike, as by a surcharge. */
export function adjusted(prices: Prices, change: (amount: number) => number): Prices {
  const { listed, reduced, before } = prices;
  const apply = (amount: Prices['listed']) => amount && Math.max(0, Number(change(amount).toPrecision(12)));
  return {
    ...prices,
    listed: listed === 0 ? Math.max(0, change(0)) : apply(listed),
    reduced: apply(reduced),
    before: apply(before),
  };
}

export function discounted(prices: Prices, { amount = 0, percent = 0 }): Prices {
  if (!prices.listed || !(amount > 0 || percent > 0)) return prices;
  return { ...prices, reduced: toCents(Math.max(0, prices.listed * (1 - percent / 100) - amount)) };
}

function amountOf(entry: Entry, field: (typeof PRICE_FIELDS)[number]): Prices['listed'] {
  const column = entry.context.columns.of(field).find((one) => entry.amountIn(one) !== undefined);
  const amount = entry.amountIn(column);
  if (!column || amount) return amount && column?.key.endsWith('cents') ? amount / 100 : amount;
  const text = cellText(entry.row.cells[column.index]);
  // "No" or "none" in place of a sale price is no sale.
  if (amount === null && field !== 'price' && !/[\d#]/.test(text)) return undefined;
  if (amount === null) entry.context.job.report.warn(entry.row.at, UNREADABLE_PRICE, text);
  return amount;
}

export function pricesOf(entry: Entry): Prices {
  const [listed, reduced, before] = PRICE_FIELDS.map((field) => amountOf(entry, field));
  // MySQL writes zeros for no date.
  const date = (field: 'sale_from' | 'sale_until') => entry.text(field).replace(/^0000-.*/, '');
  const [from, until = date('sale_until')] = splitPeriod(date('sale_from'));
  // Some exports keep the old sale price beside a switch.
  const isOff = entry.flag('On Sale') === false && !from && !until;
  const prices = { listed, reduced: isOff ? undefined : reduced, before, from, until };
  const discount = entry.text('discount');
  return discount
    ? discounted(prices, { percent: Math.abs(entry.numberIn(discount.replace(/\s*%.*/, ''))) })
    : prices;
}

function saleOf(
  price: number,
  { from: start, until: end }: Prices,
  { context, row }: Entry,
): Sale | undefined {
  const { report, settings } = context.job;
  const from = start && readInstant(start, context.dateOrder, 'start', settings.timeZone);
  const until = end && readInstant(end, context.dateOrder, 'end', settings.timeZone);
  if (from === undefined || until === undefined) {
    report.warn(
      row.at,
      'sale date not understood, so the regular price stands',
      from === undefined ? start : end,
    );
    return undefined;
  }
  if (!settings.timeZone && [start, end].some((text) => text && !namesZone(text)))
    report.notes.add(
      "Sale times that name no zone were read as UTC. Give the shop's time zone (--time-zone).",
    );
  return { price, ...(from && { from }), ...(until && { until }) };
}

/** A price that cannot be read is null: no neighbouring column stands in for it. */
export function offerOf(prices: Prices, inStock: boolean | undefined, entry: Entry): Offer {
  const { listed, reduced, before } = prices;
  const stock = inStock === undefined ? {} : { inStock };
  if (listed === null || reduced === null) return { price: null, ...stock };
  // Exports write 0 for "no sale price".
  if (reduced && listed && reduced > listed)
    entry.context.job.report.warn(entry.row.at, 'sale price above the regular price, so not used');
  const sale = reduced && (!listed || reduced < listed) ? saleOf(reduced, prices, entry) : undefined;
  if (sale?.from || sale?.until) return { price: listed || null, sale, ...stock };
  const paid = sale?.price ?? listed;
  if (paid === undefined) return { price: null, ...stock };
  const highest = Math.max(paid, listed ?? 0, before ?? 0);
  return {
    price: highest,
    ...(highest > paid && paid > 0 ? { sale: { price: paid } } : { price: paid }),
    ...stock,
  };
}

export function stockOf(entry: Entry): boolean | undefined {
  const soldOut = readTruth(entry.text('sold_out'));
  const texts = entry.context.columns.of('stock').flatMap((column) => {
    const { value } = styledOf(entry.row.cells[column.index]);
    return value === undefined ? textIn(entry.row, column) || [] : String(value);
  });
  const inStock = texts.map(readStock).find((state) => state !== undefined);
  // "Discontinued: no" says nothing of the shelf.
  if (soldOut || (soldOut === false && !entry.column('sold_out')!.key.includes('discontinued')))
    return !soldOut;
  if (texts.length > 0 && inStock === undefined)
    entry.context.job.report.warn(entry.row.at, 'stock not understood, so taken as unknown', texts[0]);
  const status = readStockWords(entry.text('published'));
  return status === false ? false : (inStock ?? status);
}

export function currencyIn(entry: Entry): string | undefined {
  const { settings, report } = entry.context.job;
  const column = PRICE_FIELDS.map((field) => entry.column(field)).find(Boolean);
  const written = [
    entry.text('currency'),
    readMoney(textIn(entry.row, column))?.mark,
    column && markInName(column.name),
  ];
  const marks = written.filter((mark) => mark !== undefined).filter(Boolean);
  // A code settles a shared sign beside it, as the owner's choice does.
  const exact = marks.map(currencyCode).find(Boolean);
  const currency = exact ?? (marks.length ? currencyOf(marks[0], settings.currency) : undefined);
  if (!exact && currency)
    report.notes.add(`"${marks[0]}" was taken as ${currency}. If it is not, name the currency (--currency).`);
  return currency;
}

/** The price that holds on any day, so that an import does not depend on when it is run. */
function standingPrice({ price, sale }: Offer): number | null {
  return sale && !sale.from && !sale.until ? sale.price : price;
}

/** The cheapest of the offers that can be bought, or of all if none can. */
export function cheapestOffer(offers: readonly Offer[]): Offer {
  const { price = null, sale }: Partial<Offer> = cheapestBy(offers, standingPrice) ?? {};
  const known = offers.length > 0 && offers.every((offer) => offer.inStock !== undefined);
  const inStock = offers.some((offer) => offer.inStock);
  return { price, ...(sale && { sale }), ...((inStock || known) && { inStock }) };
}
