import { verifyChecksum } from '../../../catalog/checksum.ts';
import { currentCatalogFile, loadCatalog } from '../../../catalog/load.ts';
import { checkedSettings } from '../../../catalog/import/options.ts';
import { isBuiltCatalog } from '../../../catalog/import/source.ts';
import { OWNER_ENTRIES, resolveOwner } from '../../../catalog/owner.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Sqlite } from '../../store/sqlite.ts';
import { WinnowError } from '../../common/errors.ts';
import type { Product } from '../../analysis/product.ts';
import type { OwnerSay } from '../../analysis/owner.ts';
import { gunzipIfNeeded } from '../../common/gzip.ts';
import type { Settings } from '../settings/settings.ts';
import { note, progress } from '../terminal.ts';
import { type InputFile, inputFile } from './input-file.ts';

const EXPORT_ONLY = [
  'shopUrl',
  'columns',
  'format',
  'encoding',
  'delimiter',
  'decimal',
  'dateOrder',
  'sheet',
  'hiddenRows',
  'header',
  'timeZone',
  'published',
  'accept',
] as const;

/** What a command's CATALOG stands for: exports, a built catalog file or the demo shop. */
export interface Source {
  products(): Product[];
  /** The products come in runs, one for each file. Local photos are looked for in the run's folder. */
  runs: { folder: string; count: number }[];
  currency?: string;
  synonyms?: Record<string, string>;
  demo: boolean;
  owner?: OwnerSay;
  /** The catalog file, where one was given and the settings change nothing in it. */
  built?: { bytes: Uint8Array; catalog: Catalog };
}

async function demoSource(settings: Settings): Promise<Source> {
  const { demoProducts } = await import('../../../catalog/demo/generate.ts');
  const products = demoProducts();
  return {
    products: () => products,
    runs: [{ folder: '.', count: products.length }],
    currency: checkedSettings(settings).currency ?? 'USD',
    synonyms: settings.synonyms,
    demo: true,
  };
}

async function exportSource(files: InputFile[], settings: Settings): Promise<Source> {
  const { importProducts } = await import('../../../catalog/import/import.ts');
  const { formatSummary } = await import('../../../catalog/import/format-summary.ts');
  const show = progress('Reading');
  const { products, currency, summary } = await importProducts(files, {
    ...settings,
    onProgress: ({ bytesRead, bytesTotal }) => show(bytesRead, bytesTotal),
  });
  note(formatSummary(summary));
  return {
    products: () => products,
    runs: files.map(({ folder }, index) => ({ folder, count: summary.files[index].kept })),
    currency,
    synonyms: settings.synonyms,
    demo: false,
  };
}

async function openBuilt(sqlite: Sqlite, file: InputFile): Promise<NonNullable<Source['built']>> {
  const stored = await gunzipIfNeeded(file.bytes(), file.name);
  try {
    verifyChecksum(stored);
    const bytes = currentCatalogFile(sqlite, stored);
    return { bytes, catalog: loadCatalog(sqlite, bytes) };
  } catch (error) {
    throw error instanceof WinnowError ? new WinnowError(`${file.name}: ${error.message}`) : error;
  }
}

async function builtSource(sqlite: Sqlite, file: InputFile, settings: Settings): Promise<Source> {
  const unused = EXPORT_ONLY.filter((key) => settings[key] !== undefined);
  if (unused.length > 0) {
    note(`${file.name} is already built, so these settings for an export do nothing: ${unused.join(', ')}.`);
  }
  const built = await openBuilt(sqlite, file);
  const { catalog } = built;
  const currency = checkedSettings(settings).currency ?? catalog.currency;
  return {
    products: () => [...catalog.products()],
    runs: [{ folder: file.folder, count: catalog.size }],
    currency,
    synonyms: settings.synonyms ?? catalog.vocabulary.synonyms,
    demo: catalog.demo,
    owner: catalog.owner,
    built: currency === catalog.currency && !settings.synonyms ? built : undefined,
  };
}

async function sourceOf(sqlite: Sqlite, settings: Settings): Promise<Source> {
  const files = (settings.catalog ?? []).map(inputFile);
  if (files.length === 0) return demoSource(settings);
  const built = files[(await Promise.all(files.map(isBuiltCatalog))).indexOf(true)];
  if (!built) return exportSource(files, settings);
  if (files.length === 1) return builtSource(sqlite, built, settings);
  throw new WinnowError(
    `${built.name} is a built catalog, which cannot be joined with other files. ` +
      'Give the exports that it was built from, or turn it into one with "winnow products".',
  );
}

/** Hidden products are left out here, so that neither they nor their photos are published. */
function withOwnersSay(source: Source, settings: Settings): Source {
  const all = source.products();
  const { owner, hidden } = resolveOwner(all, settings);
  const isShown = ({ parent_asin: id }: Product) => !hidden.has(id);
  let end = 0;
  const runs = source.runs.map(({ folder, count }) => ({
    folder,
    count: all.slice(end, (end += count)).filter(isShown).length,
  }));
  const products = all.filter(isShown);
  return {
    ...source,
    products: () => products,
    runs,
    owner: { ...source.owner, ...owner },
    built: undefined,
  };
}

/** Tells the kinds of file apart by their content. An import's summary goes to standard error. */
export async function readSource(sqlite: Sqlite, settings: Settings): Promise<Source> {
  const source = await sourceOf(sqlite, settings);
  const hasSay = Object.keys(OWNER_ENTRIES).some((key) => key in settings);
  return source.built && !hasSay ? source : withOwnersSay(source, settings);
}
