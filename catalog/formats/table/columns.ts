import { WinnowError } from '../../../src/common/errors.ts';
import { AmbiguousFile, quoted } from '../../import/errors.ts';
import type { Field } from '../../import/options.ts';
import type { ColumnUse } from '../../import/summary.ts';
import type { Job } from '../job.ts';
import { printedList } from '../values/lists.ts';
import { tidy } from '../values/html.ts';
import { isCostName, keyOf, labelOf } from '../values/names.ts';
import { isMissing } from '../values/states.ts';
import type { Guess } from './dictionary.ts';
import { cellText, isBlank, type Row, type Table } from './table.ts';

export interface Column {
  index: number;
  name: string;
  key: string;
  label: string;
  field: ColumnUse['field'];
  rank: number;
}

/** The owner's choice of a column for any other field takes the place of the guessed ones. */
const ADDITIVE: ColumnUse['field'][] = ['detail', 'option', 'ignore', 'features', 'published', 'hidden'];
const EXAMPLE_LENGTH = 80;

/** Without what spreadsheets add to keep a cell from being a formula or a number: `'-1`, `="007"`. */
const unguarded = (text: string) => text.replace(/^'(?=[=+\-@]|[\d.,]+$)|^="(.*)"$/, '$1');

export function textIn(row: Row, column: Column | undefined): string {
  const text = column ? cellText(row.cells[column.index]) : '';
  return text && !isMissing(text) ? unguarded(text) : '';
}

export function listIn(row: Row, column: Column): string[] {
  const cell = row.cells[column.index];
  return (Array.isArray(cell) ? cell : printedList(textIn(row, column))).filter(Boolean);
}

function correct(columns: Column[], corrections: Record<string, Field>): void {
  const chosen = new Map(Object.entries(corrections).map(([name, field]) => [keyOf(name) || name, field]));
  const choiceFor = (column: Column) => chosen.get(column.key || column.name);
  const replaced = new Set(columns.map(choiceFor).filter((field) => field && !ADDITIVE.includes(field)));
  for (const column of columns) {
    const field = choiceFor(column);
    if (column.field === 'cost') {
      // Some shops do call their selling price "Cost".
      if (field === 'price' && column.key === 'cost') column.field = field;
      else if (field && field !== 'ignore') {
        throw new WinnowError(
          `The column ${quoted(column.name)} looks like a cost, and the catalog is public. If shoppers may see it, rename it in the file.`,
        );
      }
    } else if (field) column.field = field;
    else if (replaced.has(column.field)) column.field = 'ignore';
  }
}

/** A table's columns, each with the field that it is read as. Cost and ignored columns cannot be reached. */
export class Columns {
  readonly #byField = new Map<ColumnUse['field'], Column[]>();
  readonly #readable: Column[];

  constructor(table: Table, guesses: readonly (Guess | undefined)[], { settings, report }: Job) {
    const columns = table.names.map((name, index): Column => {
      const { field = 'ignore', rank = 0, label = name } = guesses[index] ?? {};
      return {
        index,
        name,
        key: keyOf(name),
        label: labelOf(label),
        field: isCostName(name) ? 'cost' : field,
        rank,
      };
    });
    correct(columns, settings.columns ?? {});
    this.#readable = columns
      .filter(({ field }) => field !== 'cost' && field !== 'ignore')
      .sort((a, b) => a.rank - b.rank);
    for (const column of this.#readable) this.#byField.set(column.field, [...this.of(column.field), column]);
    report.columns = columns.flatMap(({ name, field, index }) => {
      const filled = table.rows.find((row) => !isBlank(row.cells[index]));
      const example = field === 'cost' ? '' : tidy(cellText(filled?.cells[index]).slice(0, EXAMPLE_LENGTH));
      if (!filled && name.startsWith('Column ')) return [];
      return [{ name, field: !filled && field === 'detail' ? 'ignore' : field, example }];
    });
    if (this.of('title').length === 0) throw noTitle(report.columns);
    if (this.of('price').length === 0 && columns.some(({ key }) => key === 'cost')) {
      report.notes.add(
        'There is no price column. If "Cost" is what shoppers pay, read it as the price (--map price=Cost).',
      );
    }
  }

  of(field: ColumnUse['field']): readonly Column[] {
    return this.#byField.get(field) ?? [];
  }

  /** The first column whose name, in lower case and without spaces, fits. */
  named(key: RegExp): Column | undefined {
    return this.#readable.find((column) => key.test(column.key));
  }

  /** The first of the field's columns that is filled in this row. */
  filled(row: Row, field: Field): Column | undefined {
    return this.of(field).find((column) => textIn(row, column));
  }

  text(row: Row, field: Field): string {
    return textIn(row, this.filled(row, field));
  }
}

function noTitle(columns: ColumnUse[]): WinnowError {
  const names = columns
    .slice(0, 12)
    .map(({ name }) => quoted(name))
    .join(', ');
  const problem = `This does not look like a product catalog: no column holds a title or a name. Its columns are ${names}${columns.length > 12 ? ' and others' : ''}.`;
  return new AmbiguousFile(
    { problem, setting: 'columns', columns },
    'If one of them is the title, name it with --map "title=Column".',
  );
}
