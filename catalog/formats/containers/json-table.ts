import type { Job } from '../job.ts';
import { MAX_NAME_LENGTH, TableBuilder, type Cell, type Table } from '../table/table.ts';
import { isObject, listOf, textOf } from '../values/json.ts';
import type { JsonRecord } from './json.ts';

const VARIANTS = /^(?:variants|variations|skus)$/i;
/** Of a list in GraphQL, these say how to fetch more. */
const PAGING = /^(?:pageInfo|cursor|__typename)$/;

type Cells = Map<string, Cell>;

const pathOf = (parent: string, key: string) =>
  (parent ? `${parent}.${key}` : key).slice(0, MAX_NAME_LENGTH).trim();

/** GraphQL wraps every list. */
function unwrapped(value: unknown): unknown {
  if (!isObject(value)) return value;
  if (Array.isArray(value.nodes)) return value.nodes;
  return Array.isArray(value.edges)
    ? value.edges.map((edge: unknown) => (isObject(edge) ? edge.node : edge))
    : value;
}

/** `{name: 'Color', value: 'Red'}` */
function asAttribute(member: unknown): [string, unknown] | undefined {
  if (!isObject(member)) return undefined;
  const name = member.name ?? member.key ?? member.label ?? member.attribute_code;
  const value = member.value ?? member.option ?? member.options;
  if (typeof name !== 'string' || value === undefined) return undefined;
  return [typeof member.namespace === 'string' ? `${member.namespace}.${name}` : name, value];
}

function flatten(name: string, written: unknown, cells: Cells, inList = false): void {
  const value = unwrapped(written);
  if (isObject(value)) {
    for (const [key, member] of Object.entries(value))
      if (!PAGING.test(key)) flatten(pathOf(name, key), member, cells, inList);
  } else if (Array.isArray(value)) {
    for (const member of value) {
      const attribute = asAttribute(member);
      flatten(
        attribute ? pathOf(name, attribute[0]) : name,
        attribute ? attribute[1] : member,
        cells,
        !attribute || inList,
      );
    }
  } else if (!inList) cells.set(name, typeof value === 'number' ? value : textOf(value));
  else if (textOf(value)) {
    const list = cells.get(name);
    if (Array.isArray(list)) list.push(textOf(value));
    else cells.set(name, [textOf(value)]);
  }
}

export function cellsOf(name: string, value: unknown): Cells {
  const cells: Cells = new Map();
  flatten(name, value, cells);
  return cells;
}

/** Nested values become columns such as `price.amount`, and each of a record's variants becomes a row. */
export async function tableOfRecords(records: AsyncIterable<JsonRecord>, { report }: Job): Promise<Table> {
  const builder = new TableBuilder();
  let number = 0;
  for await (const { at, value } of records) {
    number++;
    const key = Object.keys(value).find(
      (name) => VARIANTS.test(name) && listOf(unwrapped(value[name])).some(isObject),
    );
    const variants = key ? listOf(unwrapped(value[key])).filter(isObject) : [];
    const paged = key && value[key];
    if (isObject(paged) && isObject(paged.pageInfo) && paged.pageInfo.hasNextPage)
      report.pages.moreVariants = true;
    const shared = cellsOf(
      '',
      key ? Object.fromEntries(Object.entries(value).filter(([name]) => name !== key)) : value,
    );
    if (variants.length === 0) builder.add(at, shared);
    for (const variant of variants) builder.add(at, [...shared, ...cellsOf('variants', variant)], number);
  }
  return builder.table;
}
