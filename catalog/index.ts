import { WinnowError } from '../src/common/errors.ts';
import { loadSqlite } from '../src/store/sqlite.ts';
import { buildCatalog as indexProducts } from './build/build.ts';
import { importProducts } from './import/import.ts';
import type { ImportSettings } from './import/options.ts';
import { sourceFromBlob, type SourceFile } from './import/source.ts';
import type { ImportSummary } from './import/summary.ts';
import { checkedOwner, resolveOwner, type OwnerSettings } from './owner.ts';

export type { ImportSettings, ImportSummary };

export interface CatalogOptions extends ImportSettings, OwnerSettings {
  /** Shoppers' phrases, and what each stands for. */
  synonyms?: Record<string, string>;
  /** Is told what was kept, left out and held back. */
  onSummary?(summary: ImportSummary): void;
}

function sourceOf(input: readonly object[] | Blob): SourceFile {
  if (input instanceof Blob) return sourceFromBlob('name' in input ? String(input.name) : 'The file', input);
  if (!Array.isArray(input) || input.length === 0)
    throw new WinnowError('Give buildCatalog an array of one or more rows, or a File.');
  const asJson = (_: string, value: unknown) => (typeof value === 'bigint' ? String(value) : value);
  return sourceFromBlob('The rows', new Blob(input.map((row) => `${JSON.stringify(row, asJson)}\n`)));
}

/** The bytes of a catalog file, from rows of any table or from a shop's export. */
export async function buildCatalog(
  input: readonly object[] | Blob,
  options: CatalogOptions = {},
): Promise<Uint8Array> {
  const { synonyms, onSummary, ...settings } = options;
  const { products, currency, summary } = await importProducts([sourceOf(input)], settings);
  onSummary?.(summary);
  const { owner, hidden } = resolveOwner(products, checkedOwner(options));
  const shown = products.filter(({ parent_asin: id }) => !hidden.has(id));
  return indexProducts(await loadSqlite(), shown, { currency, synonyms, owner });
}
