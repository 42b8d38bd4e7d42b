import type { AttributeSchema, Readings, ShopAttributes } from '../analysis/attributes.ts';
import { BoundedCache } from '../common/lazy.ts';
import { readArray, readSteps } from './arrays.ts';
import { readMeta } from './format.ts';
import type { Database } from './sqlite.ts';

export interface AttributeIndex extends ShopAttributes {
  /** By row: 1 where the listing says what the product contains or is made of. */
  readonly listsContents: Uint8Array;
}

const CACHED_QUANTITIES = 32;
const NO_READINGS: Readings = { offers: new Uint32Array(), values: new Float32Array() };

export const readingsKey = (name: string, part: keyof Readings) => `quantity ${part} ${name}`;

export function openAttributes(database: Database): AttributeIndex {
  const schema = readMeta<AttributeSchema>(database, 'attributes')!;
  const byName = new Map(schema.quantities.map((quantity) => [quantity.name, quantity]));
  const cached = new BoundedCache<string, Readings>(CACHED_QUANTITIES);
  const read = (name: string): Readings => ({
    offers: readSteps(database, readingsKey(name, 'offers')),
    values: readArray(database, readingsKey(name, 'values'), Float32Array),
  });
  return {
    ...schema,
    quantity: (name) => byName.get(name),
    readings: (name) => (byName.has(name) ? cached.get(name, () => read(name)) : NO_READINGS),
    listsContents: readArray(database, 'listsContents', Uint8Array),
  };
}
