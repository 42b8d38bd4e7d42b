import { checkProductCount } from '../../import/limits.ts';
import type { Entry } from '../listings/entry.ts';
import { ofEquals, type Group } from '../listings/groups.ts';
import type { Platform } from '../listings/platform.ts';
import { UNPUBLISHED } from '../listings/status.ts';
import { textIn, type Column } from '../table/columns.ts';
import { guessColumns } from '../table/guess-columns.ts';
import { styledOf } from '../table/table.ts';
import { unpackCells } from '../table/unpack.ts';
import { readTruth } from '../values/states.ts';

interface Rows {
  id: string;
  /** A row that the others name as their parent. */
  parent?: Entry;
  rows: Entry[];
}

const groupOf = (entry: Entry) => entry.code('group').replace(/^0$/, '');

/** A row that others name as their parent is also one of the variants if it has a price, and one colour or size. */
function isOwnVariant(entry: Entry): boolean {
  const values = entry.context.singleOptions.map((column) => entry.value(column)).filter(Boolean);
  return (
    values.length > 0 && values.every((value) => !/[,|;]/.test(value)) && entry.column('price') !== undefined
  );
}

/** Whether a row goes on with the product above: in one JSON record, under a merged title, or with no title of its own. */
function continues(entry: Entry, previous: Entry): boolean {
  const { record, cells } = entry.row;
  if (record !== undefined) return record === previous.row.record;
  if (groupOf(entry)) return false;
  if (entry.title) return styledOf(cells[entry.column('title')!.index]).merged === true;
  if (entry.code('id')) return entry.code('id') === previous.code('id');
  return entry.pairs().some(({ value }) => value) && !entry.column('description');
}

/** The rows of each product, in the order in which the products first appear. */
function gatherRows(entries: Entry[]): Set<Rows> {
  const named = new Map<string, Rows>();
  for (const id of entries.filter(({ row }) => row.record === undefined).map(groupOf))
    if (id && !named.has(id)) named.set(id, { id, rows: [] });
  const all = new Set<Rows>();
  let last: Rows | undefined;
  for (const entry of entries) {
    const codes = named.size > 0 ? [entry.code('id'), entry.code('sku')] : [];
    const headed = codes.map((code) => named.get(code)).find((rows) => rows && !rows.parent);
    const previous = last?.rows.at(-1);
    if (!last || !previous || !continues(entry, previous))
      last = (entry.row.record === undefined ? (named.get(groupOf(entry)) ?? headed) : undefined) ?? {
        id: '',
        rows: [],
      };
    if (last === headed && !isOwnVariant(entry)) last.parent = entry;
    else last.rows.push(entry);
    checkProductCount(all.add(last).size);
  }
  return all;
}

function* group(entries: Entry[]): Generator<Group> {
  for (const { id: named, parent, rows } of gatherRows(entries)) {
    const head = parent ?? rows[0];
    const id = named || head.code('id') || groupOf(head) || head.code('sku');
    yield parent ? { id, head, variants: rows } : ofEquals(rows, id);
  }
}

/** For each table, its columns of ticks: those that say "yes" or nothing, where nothing is a no. */
const ticks = new WeakMap<Entry['context'], Column[]>();

function findTicks(entries: Entry[]): void {
  const isTicks = (column: Column) => {
    const texts = entries.map(({ row }) => textIn(row, column)).filter(Boolean);
    return (
      (column.field === 'ignore' ? column.guessed : column.field) === 'published' &&
      texts.length > 0 &&
      texts.every((text) => readTruth(text))
    );
  };
  if (entries.length > 0) ticks.set(entries[0].context, entries[0].context.columns.statuses.filter(isTicks));
}

/** Any other table. A row is a product, or a variant where a column names its parent or group. */
export const anyTable: Platform = {
  recognises: () => true,
  columns: {},
  guessAll: (table) => (unpackCells(table), guessColumns(table)),
  group: (entries) => (findTicks(entries), group(entries)),
  hides: (entry, { head }) =>
    entry === head && ticks.get(entry.context)!.some((column) => !textIn(entry.row, column)) && UNPUBLISHED,
  attributes: (head, { variants }) => (variants.includes(head) ? [] : head.options()),
  // In JSON, the id beside a variant is its product's.
  idIsSku: (entry) =>
    entry.row.record === undefined &&
    (!entry.column('id')?.key.endsWith('id') || /^(?=.*\d)(?=.*[a-z])[\w./-]{2,23}$/i.test(entry.code('id'))),
  guessesOptions: true,
};
