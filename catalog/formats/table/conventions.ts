import { AmbiguousFile, quoted } from '../../import/errors.ts';
import type { Field } from '../../import/options.ts';
import currencies from '../data/currencies.json';
import type { Job } from '../job.ts';
import { currencyOf, isCurrencyMark } from '../values/currency.ts';
import { orderShown, splitPeriod, type DateOrder } from '../values/dates.ts';
import { decimalShown, readMoney, type DecimalMark } from '../values/money.ts';
import { textIn, type Column, type Columns } from './columns.ts';
import { styledOf, type Row, type Table } from './table.ts';

export const PRICE_FIELDS = ['price', 'sale_price', 'compare_at'] as const;
const POINT_CURRENCIES = currencies.writtenWithPoint;
/** Priced in whole units, though ISO 4217 gives them cents. */
const WHOLE_CURRENCIES = currencies.whole;

interface Written {
  row: Row;
  column: Column;
  text: string;
}

function* textCells(table: Table, columns: Columns, fields: readonly Field[]): Generator<Written> {
  for (const column of fields.flatMap((field) => columns.of(field))) {
    for (const row of table.rows) {
      const text = styledOf(row.cells[column.index]).value !== undefined ? '' : textIn(row, column);
      if (text) yield { row, column, text };
    }
  }
}

/** The currency in a column's name: `Price (INR)`, `price_usd`, `Preis €`. */
export function markInName(name: string): string {
  return (
    name
      .match(/[a-z]{0,2}\$|\p{Sc}|\p{L}+/giu)
      ?.findLast((word) => (word.length !== 1 || /\p{Sc}/u.test(word) ? isCurrencyMark(word) : false)) ?? ''
  );
}

function decimalPlaces(currency: string): number | undefined {
  if (WHOLE_CURRENCIES.includes(currency)) return 0;
  return new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits;
}

/** What 1.234 means in this file, judged from its other prices and then from its currency. */
export function decimalMarkOf(table: Table, columns: Columns, { settings, report }: Job): DecimalMark {
  if (settings.decimal) return settings.decimal;
  const shown = new Set<DecimalMark>();
  const wholeLengths = new Set<number>();
  let doubtful: (Written & { digits: string; mark: string }) | undefined;
  for (const cell of textCells(table, columns, PRICE_FIELDS)) {
    const money = readMoney(cell.text);
    const mark = money && decimalShown(money.digits);
    if (mark === 'either') doubtful ??= { ...cell, ...money! };
    else if (mark) shown.add(mark);
    else if (money) wholeLengths.add(money.digits.length);
  }
  if (shown.size === 1) return [...shown][0];
  if (!doubtful) return table.delimiter === ';' ? ',' : '.';

  const { row, column, text, digits } = doubtful;
  const separator = digits.includes(',') ? ',' : '.';
  const mark = doubtful.mark || textIn(row, columns.of('currency')[0]) || markInName(column.name);
  const currency = currencyOf(mark, settings.currency) ?? settings.currency;
  const places = currency && decimalPlaces(currency);
  const place = report.place(row.at);
  if (shown.size === 0) {
    if (places === 3 && separator === '.') return '.';
    // Beside 899, a price of 1.299 has a thousands separator: with three decimals the other would be 899.000.
    const besideHundreds = wholeLengths.has(3) && Math.max(...wholeLengths) === 3;
    const english =
      separator === ',' && (currency ? POINT_CURRENCIES.includes(currency) : table.delimiter === ',');
    if (places === 0 || (places !== 3 && (besideHundreds || english))) {
      report.notes.add(
        `Prices such as ${quoted(text)} on ${place} were read as thousands. If they are not, name the decimal mark (--decimal "${separator}").`,
      );
      return separator === ',' ? '.' : ',';
    }
  }
  throw new AmbiguousFile(
    {
      problem: `The price ${quoted(text)} on ${place} is ambiguous: it could be ${digits.replace(separator, '')} or ${Number(digits.replace(',', '.'))}.`,
      setting: 'decimal',
    },
    'Name the decimal mark with --decimal "." or --decimal ",".',
  );
}

/** What 01/02/2026 means in this file, judged from its other dates. */
export function dateOrderOf(table: Table, columns: Columns, { settings, report }: Job): DateOrder {
  if (settings.dateOrder) return settings.dateOrder;
  const shown = new Set<DateOrder>();
  let doubtful: Written | undefined;
  for (const cell of textCells(table, columns, ['sale_from', 'sale_until'])) {
    for (const order of splitPeriod(cell.text).map(orderShown)) {
      if (order === 'either') doubtful ??= cell;
      else if (order) shown.add(order);
    }
  }
  if (!doubtful || shown.size === 1) return [...shown][0] ?? 'dmy';
  throw new AmbiguousFile(
    {
      problem: `The date ${quoted(doubtful.text)} on ${report.place(doubtful.row.at)} is ambiguous: the day or the month could come first.`,
      setting: 'dateOrder',
    },
    'Say which with --date-order dmy or --date-order mdy.',
  );
}
