import { formatCount } from '../../../src/common/format.ts';
import { checkRowCount, LIMITS, megabytes, pastLimit } from '../../import/limits.ts';
import { isMissing } from '../values/states.ts';

/** A workbook's cell that is more than its text. */
export interface Styled {
  text: string;
  value?: number;
  link?: string;
  /** It is merged with the cell above. */
  merged?: boolean;
}

/** A number is one that the file stored as such, so its decimal mark is not in doubt. A list comes from JSON or XML. */
export type Cell = string | number | string[] | Styled | undefined;

export interface Row {
  at: number;
  cells: Cell[];
  /** Rows made from the variants of one JSON record share this. */
  record?: number;
}

export interface Table {
  names: string[];
  rows: Row[];
  /** Of a text table. */
  delimiter?: string;
  /** The indexes of a sheet's hidden columns. */
  hidden?: ReadonlySet<number>;
}

export const MAX_NAME_LENGTH = 200;
const SAMPLE = { cells: 200, length: 300 };

export function cellText(cell: Cell): string {
  if (typeof cell === 'string') return cell.trim();
  // Spreadsheets store 19.99 as 19.989999999999998.
  if (typeof cell === 'number') return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15)));
  return Array.isArray(cell) ? cell.join(', ') : (cell?.text ?? '');
}

export function styledOf(cell: Cell): Styled {
  if (typeof cell === 'object' && !Array.isArray(cell)) return cell;
  return { text: cellText(cell), value: typeof cell === 'number' ? cell : undefined };
}

export const isBlank = (cell: Cell): boolean => cellText(cell) === '';

/** A column's first filled cells. */
export function sampleOf({ rows }: Table, index: number): string[] {
  const sample: string[] = [];
  for (const { cells } of rows) {
    const text = cellText(cells[index]).slice(0, SAMPLE.length);
    if (text && !isMissing(text) && sample.push(text) === SAMPLE.cells) break;
  }
  return sample;
}

export const mostly = <Item>(items: readonly Item[], test: (item: Item) => unknown): boolean =>
  items.filter(test).length > items.length / 2;

export function checkColumnCount(columns: number): void {
  if (columns <= LIMITS.columns) return;
  throw pastLimit(
    `The table has more than ${formatCount(LIMITS.columns)} columns`,
    'Remove those that shoppers do not need.',
  );
}

/** Gathers a table's rows, and refuses the table as soon as it is too large. */
export class RowList {
  readonly rows: Row[] = [];
  #cells = 0;
  #characters = 0;

  add(row: Row): void {
    checkColumnCount(row.cells.length);
    this.#cells += row.cells.length;
    for (const cell of row.cells) this.#characters += typeof cell === 'string' ? cell.length : 0;
    checkRowCount(this.rows.push(row));
    if (this.#cells > LIMITS.cells)
      throw pastLimit(`The table has more than ${formatCount(LIMITS.cells)} cells`);
    if (this.#characters > LIMITS.bytes)
      throw pastLimit(`The table holds more than ${megabytes(LIMITS.bytes)}`);
  }
}

/** Makes a table of records that each name their own columns. */
export class TableBuilder {
  readonly #list = new RowList();
  readonly #indexOf = new Map<string, number>();

  add(at: number, values: Iterable<[name: string, cell: Cell]>, record?: number): void {
    const cells: Cell[] = [];
    for (const [name, cell] of values) {
      if (!this.#indexOf.has(name)) checkColumnCount(this.#indexOf.set(name, this.#indexOf.size).size);
      cells[this.#indexOf.get(name)!] = cell;
    }
    this.#list.add({ at, cells, record });
  }

  get table(): Table {
    return { names: [...this.#indexOf.keys()], rows: this.#list.rows };
  }
}
