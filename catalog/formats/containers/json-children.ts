import { textOf, type JsonObject } from '../values/json.ts';
import type { JsonRecord } from './json.ts';

const LISTS: Partial<Record<string, string>> = {
  ProductVariant: 'variants',
  ProductImage: 'images',
  MediaImage: 'media',
  Metafield: 'metafields',
};

export const isBulkRecord = (row: JsonObject): boolean => '__parentId' in row;

/** Shopify's bulk export gives each variant, photo and metafield a line of its own, somewhere after its product's. */
export async function* withChildren(records: AsyncIterable<JsonRecord>): AsyncGenerator<JsonRecord> {
  const parents = new Map<unknown, JsonRecord>();
  for await (const record of records) {
    const { __parentId: parentId, ...child } = record.value;
    const parent = parents.get(parentId)?.value;
    const list = LISTS[textOf(child.id).split('/').at(-2) ?? ''] ?? ('price' in child && 'variants');
    if (parentId === undefined) parents.set(child.id ?? record, record);
    else if (parent && list)
      (Array.isArray(parent[list]) ? parent[list] : (parent[list] = [] as unknown[])).push(child);
  }
  yield* parents.values();
}
