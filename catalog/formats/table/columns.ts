import { WinnowError } from '../../../src/common/errors.ts';
import { AmbiguousFile, quoted } from '../../import/errors.ts';
import type { Field, ImportSettings } from '../../import/options.ts';
import type { ColumnUse } from '../../import/summary.ts';
import type { Job } from '../job.ts';
import { tidy } from '../values/html.ts';
import { printedList } from '../values/lists.ts';
import { isCostName, keyOf, labelOf, withoutBrackets } from '../values/names.ts';
import { isMissing } from '../values/states.ts';
import type { Guess } from './dictionary.ts';
import { cellText, isBlank, type Row, type Table } from './table.ts';

type Use = ColumnUse['field'];

export interface Column {
  index: number;
  /** As the file has it. */
  name: string;
  /** Of the platform's own English name. */
  key: string;
  label: string;
  field: Use;
  /** What it was read as before the owner's correction, or its being hidden. */
  guessed: Use;
  rank: number;
  forRule: boolean;
}

/** The owner's choice of a column for any other field takes the place of the guessed ones. */
const ADDITIVE: Use[] = ['detail', 'option', 'ignore', 'features', 'tags', 'published', 'hidden'];
/** These give only a yes or no, so they work from a hidden column too. */
const VERDICTS: Use[] = ['published', 'hidden', 'stock', 'sold_out'];
const UNREAD: Use[] = ['cost', 'ignore', 'held'];
const EXAMPLE_LENGTH = 80;

/** Without what spreadsheets add to keep a cell from being a formula or a number: `'-1`, `="007"`. */
export const unguarded = (text: string): string => text.replace(/^'(?=[=+\-@]|[\d.,]+$)|^="(.*)"$/, '$1');

export function textIn(row: Row, column: Column | undefined): string {
  const text = column ? cellText(row.cells[column.index]) : '';
  return text && !isMissing(text) ? unguarded(text) : '';
}

export function listIn(row: Row, column: Column): string[] {
  const cell = row.cells[column.index];
  return (Array.isArray(cell) ? cell : printedList(textIn(row, column))).filter(Boolean);
}

/** The owner's choice for a column, named by its header or by its place: `#3`. */
export function choiceFor({ columns = {} }: ImportSettings, name: string, index = -1): Field | undefined {
  const isNamed = (written: string) =>
    !/^#\d+$/.test(written) && (keyOf(written) || written) === (keyOf(name) || name);
  return columns[`#${index + 1}`] ?? Object.entries(columns).findLast(([written]) => isNamed(written))?.[1];
}

function correct(columns: Column[], settings: ImportSettings): void {
  const choices = columns.map(({ name, index }) => choiceFor(settings, name, index));
  const replaced = new Set<Use | undefined>(
    choices.filter(
      (field, index) => field !== columns[index].field || field === 'title' || field === 'price',
    ),
  );
  for (const [index, column] of columns.entries()) {
    const field = choices[index];
    // Some shops do call their selling price "Cost".
    const isAllowed =
      field === 'ignore' || (field === 'price' && keyOf(withoutBrackets(column.name)) === 'cost');
    if (field && column.guessed === 'cost' && !isAllowed) {
      throw new WinnowError(
        `The column ${quoted(column.name)} looks like a cost, and the catalog is public. If shoppers may see it, rename it in the file.`,
      );
    }
    if (field && field !== column.field) Object.assign(column, { field, forRule: false });
    else if (!field && replaced.has(column.field) && !ADDITIVE.includes(column.field))
      column.field = 'ignore';
  }
}

/** A table's columns, each with the field that it is read as. Cost, held and ignored columns cannot be reached. */
export class Columns {
  /** Those that say whether a row is published. They keep drafts out, whatever else the owner makes of them. */
  readonly statuses: Column[];
  readonly #byField = new Map<Use, Column[]>();
  readonly #byKey = new Map<string, Column>();

  /** `ownNames` are the platform's English names, where the file's are translated. */
  constructor(table: Table, guesses: readonly Guess[], { settings, report }: Job, ownNames = table.names) {
    const columns = table.names.map((name, index): Column => {
      const { field, rank, label = ownNames[index], forRule = false } = guesses[index];
      const guessed = isCostName(name) ? 'cost' : field;
      const isHidden = table.hidden?.has(index) && guessed !== 'cost' && !VERDICTS.includes(guessed);
      const key = keyOf(ownNames[index]);
      return {
        index,
        name,
        key,
        label: labelOf(label),
        field: isHidden ? 'held' : guessed,
        guessed,
        rank,
        forRule,
      };
    });
    const automatic = columns.map(({ field }) => field);
    correct(columns, settings);
    const isStatus = (use: Use) => use === 'published' || use === 'hidden';
    this.statuses = columns.filter(({ field, guessed }) => isStatus(field) || isStatus(guessed));
    for (const column of columns.toSorted((a, b) => a.rank - b.rank)) {
      if (UNREAD.includes(column.field) && !isStatus(column.guessed)) continue;
      if (!this.#byKey.has(column.key)) this.#byKey.set(column.key, column);
      if (!column.forRule) this.#byField.set(column.field, [...this.of(column.field), column]);
    }
    report.columns = columns.flatMap(({ name, field, index }) => {
      const filled = table.rows.find((row) => !isBlank(row.cells[index]));
      const example = field === 'cost' ? '' : tidy(cellText(filled?.cells[index]).slice(0, EXAMPLE_LENGTH));
      if (!filled && name.startsWith('Column ')) return [];
      const shown = (use: Use) => (!filled && (use === 'detail' || use === 'held') ? 'ignore' : use);
      return [{ name, ref: `#${index + 1}`, field: shown(field), guessed: shown(automatic[index]), example }];
    });
    if (this.of('title').length === 0) throw noTitle(report.columns);
    checkOnePrice(table, this.of('price'));
  }

  of(field: Use): readonly Column[] {
    return this.#byField.get(field) ?? [];
  }

  /** By the platform's own name, as `keyOf` gives it. */
  keyed(key: string): Column | undefined {
    return this.#byKey.get(key);
  }

  matching(key: RegExp): Column[] {
    return [...this.#byKey.values()].filter((column) => key.test(column.key));
  }
}

function checkOnePrice({ rows }: Table, [first, ...others]: readonly Column[]): void {
  const differs = (other: Column) =>
    rows.some((row) => textIn(row, first) && textIn(row, other) && textIn(row, first) !== textIn(row, other));
  const rival = others.find((other) => other.rank === first.rank && differs(other));
  if (!rival) return;
  const ref = keyOf(first.name) === keyOf(rival.name) ? `#${first.index + 1}` : first.name;
  throw new AmbiguousFile(
    {
      problem: `${quoted(first.name)} and ${quoted(rival.name)} could each be the price that a shopper pays.`,
      setting: 'columns',
    },
    `Say which, as in --map "price=${ref}".`,
  );
}

function noTitle(columns: ColumnUse[]): WinnowError {
  const names = columns
    .slice(0, 12)
    .map(({ name }) => quoted(name))
    .join(', ');
  const problem = `This does not look like a product catalog: no column holds a title or a name. Its columns are ${names}${columns.length > 12 ? ' and others' : ''}.`;
  return new AmbiguousFile(
    { problem, setting: 'columns' },
    'If one of them is the title, name it with --map "title=Column".',
  );
}
