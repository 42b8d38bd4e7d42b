import { checkProductCount } from '../../import/limits.ts';
import { textIn } from './columns.ts';
import { pairPartOf } from './dictionary.ts';
import type { ListingReader } from './listings.ts';
import type { Row } from './table.ts';

export interface Group {
  /** The parent's or the group's id. Empty for a row that stands alone. */
  id: string;
  /** A row that the others name as their parent. */
  parent?: Row;
  rows: Row[];
}

/** The rows of each product, in the order in which the products first appear. */
export function groupRows(rows: readonly Row[], listings: ListingReader): Iterable<Group> {
  const groupOf = (row: Row) => listings.code(row, 'group').replace(/^0$/, '');
  const ownCodes = (row: Row) => [listings.code(row, 'id'), listings.code(row, 'sku')].filter(Boolean);
  const named = new Map<string, Group>();
  for (const row of rows) {
    const id = row.record === undefined && groupOf(row);
    if (id && !named.has(id)) named.set(id, { id, rows: [] });
  }

  const groups = new Set<Group>();
  let last: Group | undefined;
  for (const row of rows) {
    const previous = last?.rows.at(-1);
    const id = listings.code(row, 'id');
    const headed = named.size
      ? ownCodes(row)
          .map((code) => named.get(code))
          .find((group) => group && !group.parent)
      : undefined;
    const continues =
      previous &&
      (row.record === undefined
        ? !groupOf(row) &&
          !listings.title(row) &&
          (id ? id === listings.code(previous, 'id') : isBareVariant(row, listings))
        : row.record === previous.record);
    if (!continues)
      last = (row.record === undefined ? (named.get(groupOf(row)) ?? headed) : undefined) ?? {
        id: '',
        rows: [],
      };
    if (headed && last === headed && !isOwnVariant(row, listings)) headed.parent = row;
    else last!.rows.push(row);
    checkProductCount(groups.add(last!).size);
  }
  for (const group of groups) {
    if (!group.parent && listsChoices(group.rows, listings)) group.parent = group.rows.shift();
  }
  return groups;
}

/** A row that others name as their parent is also one of the variants if it has a price, and one colour or size. */
function isOwnVariant(row: Row, { columns }: ListingReader): boolean {
  const values = columns
    .of('option')
    .filter(({ name }) => !pairPartOf(name))
    .map((column) => textIn(row, column))
    .filter(Boolean);
  return (
    values.length > 0 &&
    values.every((value) => !/[,|;]/.test(value)) &&
    columns.filled(row, 'price') !== undefined
  );
}

/** A first row that lists every choice (`S;M;L`) above rows with no title is their parent. */
function listsChoices([first, second]: Row[], listings: ListingReader): boolean {
  return (
    second !== undefined &&
    !listings.title(second) &&
    listings.pairs.some(({ value }) => textIn(first, value).includes(';'))
  );
}

/** Some exports fill a product's columns on its first row only, and give each further variant its options alone. */
function isBareVariant(row: Row, { columns, pairs }: ListingReader): boolean {
  const hasOption = pairs.some(({ value }) => value && row.cells[value.index]);
  return hasOption && !columns.filled(row, 'description');
}
