import { scanJson } from '../../../src/common/json-text.ts';
import { LIMITS } from '../../import/limits.ts';
import { cellsOf } from '../containers/json-table.ts';
import { namedParts } from '../values/lists.ts';
import { isContainer } from './goods.ts';
import { cellText, mostly, sampleOf, type Cell, type Table } from './table.ts';
import { guessByName } from './usual-names.ts';

const JSON_OBJECTS = /^(?:\[\s*)?\{\s*"/;

function partsOf(name: string, text: string): Iterable<[string, Cell]> | undefined {
  if (!JSON_OBJECTS.test(text)) {
    const parts = isContainer(name) && /^[^=<>.]{1,60}=/.test(text) ? namedParts(text) : [];
    return parts.length > 0 ? parts.map(([key, value]) => [`${name}.${key}`, value]) : undefined;
  }
  try {
    return scanJson(text).depth > LIMITS.nesting ? undefined : cellsOf(name, JSON.parse(text));
  } catch {
    return undefined;
  }
}

/** Gives what is packed into a cell, as JSON or as `name=value`, columns of its own, to be judged like any other. */
export function unpackCells(table: Table): void {
  for (const [index, name] of [...table.names.entries()]) {
    if (table.hidden?.has(index) || !(isContainer(name) || guessByName(name))) continue;
    if (!mostly(sampleOf(table, index), (text) => JSON_OBJECTS.test(text) || text.includes('='))) continue;
    const added = new Map<string, number>();
    for (const { cells } of table.rows) {
      const parts = partsOf(name, cellText(cells[index]));
      if (parts) cells[index] = undefined;
      for (const [part, cell] of parts ?? []) {
        if (!added.has(part) && table.names.length === LIMITS.columns) continue;
        if (!added.has(part)) added.set(part, table.names.push(part) - 1);
        cells[added.get(part)!] = cell;
      }
    }
  }
}
