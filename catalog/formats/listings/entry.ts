import type { Field } from '../../import/options.ts';
import type { Job } from '../job.ts';
import { listIn, textIn, type Column, type Columns } from '../table/columns.ts';
import { dateOrderOf, decimalMarkOf } from '../table/conventions.ts';
import { pairPartOf, type PairPart } from '../table/dictionary.ts';
import { cellText, styledOf, type Row, type Table } from '../table/table.ts';
import { plainText } from '../values/html.ts';
import { readAmount } from '../values/money.ts';
import { keyOf } from '../values/names.ts';
import { readTruth } from '../values/states.ts';

export type Named = [name: string, value: string];
export type Pair = Record<PairPart['part'], string>;

/** What holds for all the rows of a table. */
export function contextOf(table: Table, columns: Columns, job: Job) {
  const pairs = new Map<number, Partial<Record<PairPart['part'], Column>>>();
  for (const column of columns.of('option')) {
    const { number, part } = pairPartOf(column.key) ?? {};
    if (part) pairs.set(Number(number), { ...pairs.get(Number(number)), [part]: column });
  }
  const keys = new Map<string, Column | undefined>();
  return {
    columns,
    job,
    decimal: decimalMarkOf(table, columns, job),
    dateOrder: dateOrderOf(table, columns, job),
    pairs: [...pairs].sort(([a], [b]) => a - b).map(([, pair]) => pair),
    singleOptions: columns.of('option').filter(({ key }) => !pairPartOf(key)),
    named: (name: string) => (keys.has(name) ? keys : keys.set(name, columns.keyed(keyOf(name)))).get(name),
  };
}

/** A row, read by field or by the platform's own name for a column. */
export class Entry {
  readonly row: Row;
  readonly context: ReturnType<typeof contextOf>;

  constructor(row: Row, context: ReturnType<typeof contextOf>) {
    this.row = row;
    this.context = context;
  }

  get title(): string {
    return plainText(this.text('title'));
  }

  get shopUrl(): string | undefined {
    return this.context.job.settings.shopUrl;
  }

  /** The first of the field's columns that is filled in this row. */
  column(field: Field): Column | undefined {
    return this.context.columns.of(field).find((column) => textIn(this.row, column));
  }

  text(field: Field): string {
    return textIn(this.row, this.column(field));
  }

  /** The members of all the field's columns. */
  list(field: Field): string[] {
    return this.context.columns.of(field).flatMap((column) => listIn(this.row, column));
  }

  code(field: 'id' | 'sku' | 'barcode' | 'group'): string {
    return this.text(field).replace(/^'|^(\d+)\.0$/, '$1');
  }

  /** Whether the file has the column, and the owner has not set it aside. */
  has(name: string): boolean {
    return this.context.named(name) !== undefined;
  }

  /** The first of the named columns that is filled. */
  cell(...names: string[]): string {
    return names.map((name) => textIn(this.row, this.context.named(name))).find(Boolean) ?? '';
  }

  cellList(name: string): string[] {
    const column = this.context.named(name);
    return column ? listIn(this.row, column) : [];
  }

  /** Whether the column is there for this row, with nothing in it. */
  isEmpty(name: string): boolean {
    const column = this.context.named(name);
    return column !== undefined && this.row.cells[column.index] === '';
  }

  flag(...names: string[]): boolean | undefined {
    return readTruth(this.cell(...names));
  }

  /** Undefined if the cell is blank, and null if it cannot be read. */
  amountIn(column: Column | undefined): number | null | undefined {
    const cell = column && this.row.cells[column.index];
    const { value } = styledOf(cell);
    if (value !== undefined) return value < 0 ? null : Number(cellText(value));
    const text = textIn(this.row, column);
    if (text) return readAmount(text, this.context.decimal) ?? null;
    return cellText(cell).startsWith('#') ? null : undefined;
  }

  /** A signed number, such as a surcharge or a percentage. 0 if there is none. */
  number(name: string): number {
    return this.numberIn(this.cell(name));
  }

  numberIn(text: string): number {
    return (
      (/^[-−]/.test(text) ? -1 : 1) * (readAmount(text.replace(/^[-−+]|%$/g, ''), this.context.decimal) ?? 0)
    );
  }

  /** A size or a weight reads the same whichever decimal mark the file was saved with. */
  value(column: Column | undefined): string {
    const text = column ? listIn(this.row, column).join(', ') : '';
    const decimal = this.context.decimal === ',' ? /^(\d*)[.,](\d+)$/ : /^()\.(\d+)$/;
    return text.replace(decimal, (_, whole: string, part: string) => `${whole || 0}.${part}`);
  }

  /** Numbered pairs of columns, such as `Option1 Name` and `Option1 Value`. Often only `head` has the names. */
  pairs(head: Entry = this): Pair[] {
    return this.context.pairs.map((pair, index) => {
      const own = (part: PairPart['part']) => textIn(this.row, pair[part]) || textIn(head.row, pair[part]);
      const [visible, global, type] = [own('visible'), own('global'), own('type')];
      return {
        name: own('name') || `Option ${index + 1}`,
        value: this.value(pair.value),
        visible,
        global,
        type,
      };
    });
  }

  /** What tells this variant from the others, from pairs of columns and from single ones. */
  options(head: Entry = this): Named[] {
    const paired = this.pairs(head).map(({ name, value }): Named => [name, value]);
    const single = this.context.singleOptions.map((column): Named => [column.label, this.value(column)]);
    const options = [...paired, ...single].filter(([, value]) => value);
    // A variant's own name only repeats its other options.
    return options.length > 1 ? options.filter(([name]) => name !== 'Option') : options;
  }
}
