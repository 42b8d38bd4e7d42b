import { WinnowError } from '../../src/common/errors.ts';
import type { Product } from '../../src/analysis/product.ts';
import { readFile } from '../formats/read-file.ts';
import { keyOf } from '../formats/values/names.ts';
import { closingNotes } from './closing-notes.ts';
import { Collection } from './collection.ts';
import { checkPages, checkProducts } from './doubts.ts';
import { AmbiguousFile, quoted } from './errors.ts';
import { formatFinding } from './format-summary.ts';
import { settleIds } from './ids.ts';
import { checkedSettings, type ImportOptions } from './options.ts';
import { FileReport } from './report.ts';
import type { SourceFile } from './source.ts';
import type { FileSummary, ImportSummary } from './summary.ts';

export interface ImportResult {
  products: Product[];
  /** That of most products, if the files or the owner name any. Only a product in another has its own `currency`. */
  currency: string | undefined;
  summary: ImportSummary;
}

function settleCurrency(products: readonly Product[], chosen: string | undefined): string | undefined {
  const counts = new Map<string, number>();
  for (const { currency = chosen, price } of products) {
    if (currency) counts.set(currency, (counts.get(currency) ?? 0) + (price === null ? 0 : 1));
  }
  const main = [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
  for (const product of products) {
    const currency = product.currency ?? chosen;
    if (currency && currency !== main && product.price !== null) product.currency = currency;
    else if ('currency' in product) delete product.currency;
  }
  return main;
}

function summarise(
  products: readonly Product[],
  files: FileSummary[],
  currency: string | undefined,
): ImportSummary {
  const total = (amount: (product: Product) => number | boolean) =>
    products.reduce((sum, product) => sum + Number(amount(product)), 0);
  return {
    files,
    products: products.length,
    variants: total((product) => product.variants?.length ?? 0),
    leftOut: files.flatMap((file) => file.leftOut).reduce((sum, finding) => sum + finding.count, 0),
    currency: currency ?? null,
    withPrice: total((product) => product.price !== null),
    withPhoto: total((product) => product.image !== undefined),
    withCategory: total((product) => product.categories.length > 0),
    withLink: total((product) => product.url !== undefined),
  };
}

function noProducts(files: readonly FileSummary[]): WinnowError {
  const causes = files.flatMap((file) =>
    file.leftOut.map((finding) => `Left out ${formatFinding(finding)}.`),
  );
  const names = files.map((file) => file.name).join(', ');
  return new WinnowError(
    `${names}: No products were found. ${causes.join(' ') || 'There are no rows of products.'}`,
  );
}

function checkCorrections(corrections: object, files: readonly FileSummary[]): void {
  const columns = files.flatMap((file) => file.columns);
  const unknown = Object.keys(corrections).find(
    (wanted) => !columns.some(({ name, ref }) => ref === wanted || keyOf(name) === keyOf(wanted)),
  );
  if (unknown === undefined) return;
  throw new WinnowError(
    `The settings name the column ${quoted(unknown)}, which is not there. The columns are ${columns.map(({ name }) => quoted(name)).join(', ')}.`,
  );
}

function inFile(name: string, file: number, { columns }: FileReport, error: unknown): unknown {
  if (error instanceof AmbiguousFile)
    Object.assign(error.doubt, { problem: `${name}: ${error.doubt.problem}`, file, columns });
  if (error instanceof WinnowError) error.message = `${name}: ${error.message}`;
  return error;
}

/** Reads a shop's exports, of any supported format, as one catalog. Throws a `WinnowError` for a file that it cannot read. */
export async function importProducts(
  files: readonly SourceFile[],
  options: ImportOptions = {},
): Promise<ImportResult> {
  if (files.length === 0) throw new WinnowError('There is no file to import.');
  const settings = checkedSettings(options);
  const collection = new Collection();
  const { products } = collection;
  const reports: FileReport[] = [];
  const bytesTotal = files.reduce((sum, file) => sum + file.size, 0);
  let bytesRead = 0;

  async function* watched(file: SourceFile): AsyncGenerator<Uint8Array> {
    for await (const chunk of file.stream()) {
      bytesRead += chunk.length;
      options.onProgress?.({ file: file.name, bytesRead, bytesTotal, products: products.length });
      yield chunk;
    }
  }

  for (const [index, file] of files.entries()) {
    const report = new FileReport();
    const own = checkedSettings({ ...settings, ...file.settings });
    const keep = (product: Product, at: number) => {
      if (own.currency && product.currency && product.currency !== own.currency) {
        report.notes.add(
          `Prices that name ${product.currency} stay in it; nothing is converted to ${own.currency}.`,
        );
      }
      collection.add(product, at, report);
    };
    try {
      const earlier = products.length;
      await readFile(
        { ...file, stream: () => watched(file) },
        { settings: own, report, keep, now: Date.now() },
      );
      checkProducts(products.slice(earlier), report, own);
      if (reports.push(report) === files.length) checkPages(reports, own);
    } catch (error) {
      throw inFile(file.name, index, report, error);
    }
  }
  const summaries = reports.map((report, index) => report.summary(files[index].name));
  checkCorrections(settings.columns ?? {}, summaries);
  if (products.length === 0) throw noProducts(summaries);
  settleIds(products);
  const currency = settleCurrency(products, settings.currency);
  let first = 0;
  for (const { kept, notes, columns } of summaries) {
    notes.push(...closingNotes(products.slice(first, (first += kept)), columns, currency, settings));
  }
  return { products, currency, summary: summarise(products, summaries, currency) };
}
