import type { Offer, Sale } from '../../../src/analysis/product.ts';
import type { Job } from '../job.ts';
import { currencyCode, currencyOf } from '../values/currency.ts';
import { readInstant, splitPeriod, type DateOrder } from '../values/dates.ts';
import { readAmount, readMoney, type DecimalMark } from '../values/money.ts';
import { readStock, readStockWords, readTruth } from '../values/states.ts';
import { textIn, type Column, type Columns } from './columns.ts';
import { dateOrderOf, decimalMarkOf, markInName, PRICE_FIELDS } from './conventions.ts';
import type { Row, Table } from './table.ts';

/** Reads the prices, sale and stock of a table's rows, by the conventions of the whole table. */
export class OfferReader {
  readonly #columns: Columns;
  readonly #job: Job;
  readonly decimal: DecimalMark;
  readonly #dateOrder: DateOrder;
  readonly #onSale: number;
  readonly #inCents: boolean;
  readonly #marks: Map<Column, string>;

  constructor(table: Table, columns: Columns, job: Job) {
    this.#columns = columns;
    this.#job = job;
    this.decimal = decimalMarkOf(table, columns, job);
    this.#dateOrder = dateOrderOf(table, columns, job);
    this.#onSale = table.names.findIndex((name) => /^on[ _]?sale$/i.test(name));
    // The product JSON of a Shopify theme, which alone has this key, counts in cents.
    this.#inCents = table.names.includes('price_varies');
    const priced = PRICE_FIELDS.flatMap((field) => columns.of(field));
    this.#marks = new Map(priced.map((column) => [column, markInName(column.name)]));
  }

  /** A format with its own rules of stock passes them. */
  read(row: Row, stockOf: (row: Row) => boolean | undefined = () => this.#stock(row)): Offer {
    const inStock = stockOf(row);
    return inStock === undefined ? this.#prices(row) : { ...this.#prices(row), inStock };
  }

  currency(row: Row): string | undefined {
    const column = PRICE_FIELDS.map((field) => this.#columns.filled(row, field)).find(Boolean);
    const named = this.#columns.text(row, 'currency');
    const marks = [named, readMoney(textIn(row, column))?.mark, column && this.#marks.get(column)].filter(
      Boolean,
    ) as string[];
    // A code settles a shared sign beside it, as the owner's choice does.
    const exact = marks.map(currencyCode).find(Boolean);
    const currency = exact ?? (marks.length ? currencyOf(marks[0], this.#job.settings.currency) : undefined);
    if (!exact && currency)
      this.#job.report.notes.add(
        `"${marks[0]}" was taken as ${currency}. If it is not, name the currency (--currency).`,
      );
    return currency;
  }

  #amount(row: Row, field: (typeof PRICE_FIELDS)[number]): number | undefined {
    const column = this.#columns.filled(row, field);
    if (!column) return undefined;
    const text = textIn(row, column);
    const amount = readAmount(text, typeof row.cells[column.index] === 'number' ? '.' : this.decimal);
    if (amount === undefined) this.#job.report.warn(row.at, 'price not understood, so left blank', text);
    return amount !== undefined && (this.#inCents || column.key.endsWith('cents')) ? amount / 100 : amount;
  }

  #prices(row: Row): Offer {
    const [listed, reduced, before] = PRICE_FIELDS.map((field) => this.#amount(row, field));
    const price = (listed === 0 && reduced ? undefined : listed) ?? before;
    if (price === undefined) {
      const sale = reduced ? this.#sale(row, reduced) : undefined;
      return sale?.from || sale?.until ? { price: null, sale } : { price: sale?.price ?? null };
    }
    const highest = Math.max(price, before ?? 0);
    // Exports write 0 for "no sale price", and some keep the old one beside a switch.
    const offered = reduced && readTruth(String(row.cells[this.#onSale])) !== false;
    if (offered && reduced > price)
      this.#job.report.warn(row.at, 'sale price above the regular price, so not used');
    const sale = offered && reduced < price ? this.#sale(row, reduced) : undefined;
    if (sale) return { price: sale.from || sale.until ? price : highest, sale };
    return highest > price ? { price: highest, sale: { price } } : { price };
  }

  #sale(row: Row, price: number): Sale | undefined {
    const [start, end = this.#columns.text(row, 'sale_until')] = splitPeriod(
      this.#columns.text(row, 'sale_from'),
    );
    const from = start && readInstant(start, this.#dateOrder, 'start');
    const until = end && readInstant(end, this.#dateOrder, 'end');
    if (from !== undefined && until !== undefined)
      return { price, ...(from && { from }), ...(until && { until }) };
    this.#job.report.warn(
      row.at,
      'sale date not understood, so the regular price stands',
      from === undefined ? start : end,
    );
    return undefined;
  }

  #stock(row: Row): boolean | undefined {
    const soldOut = readTruth(this.#columns.text(row, 'sold_out'));
    if (soldOut !== undefined) return !soldOut;
    const texts = this.#columns
      .of('stock')
      .map((column) => textIn(row, column))
      .filter(Boolean);
    const inStock = texts.map(readStock).find((state) => state !== undefined);
    // A status column can say "Active" on one row and "Sold out" on the next.
    if (texts.length === 0) return readStockWords(this.#columns.text(row, 'published'));
    if (inStock === undefined)
      this.#job.report.warn(row.at, 'stock not understood, so taken as unknown', texts[0]);
    return inStock;
  }
}
