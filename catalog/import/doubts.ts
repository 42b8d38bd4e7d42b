import { isSoldOut, type Product } from '../../src/analysis/product.ts';
import { countOf, formatCount } from '../../src/common/format.ts';
import { AmbiguousFile, quoted } from './errors.ts';
import type { Acceptable, ImportSettings } from './options.ts';
import type { FileReport } from './report.ts';

const MIN_PRICED_SHARE = 0.1;
/** One or two products may well be sold out. */
const MIN_SOLD_OUT = 3;

function stop(kind: Acceptable, problem: string, remedy: string, { accept }: ImportSettings): void {
  if (accept?.includes(kind)) return;
  throw new AmbiguousFile(
    { problem, setting: 'accept', choices: [kind] },
    `${remedy} If it is right as it is, add --accept ${kind}.`,
  );
}

const columnsOf = ({ columns }: FileReport, ...fields: string[]) =>
  columns
    .filter(({ field }) => fields.includes(field))
    .map(({ name }) => quoted(name))
    .join(', ');

const hasPrice = (product: Product) =>
  [product, ...(product.variants ?? [])].some(({ price, sale }) => price || sale);

/** Stops at a file whose products, taken together, cannot be right. */
export function checkProducts(
  products: readonly Product[],
  report: FileReport,
  settings: ImportSettings,
): void {
  const unknown = [...report.unknownStatuses].slice(0, 10);
  const listed = unknown.map(quoted).join(', ');
  if (unknown.length > 0 && products.length === 0) {
    throw new AmbiguousFile(
      {
        problem: `No row has a status that is known to mean published. The statuses are ${listed}.`,
        setting: 'published',
        choices: unknown,
      },
      `Name each one that does, as in --published ${quoted(unknown[0])}.`,
    );
  }
  if (unknown.length > 0)
    report.notes.add(`If any of ${listed} means published, say so (--published STATUS).`);

  const priced = products.filter(hasPrice).length;
  if (report.expectsPrices && priced < products.length * MIN_PRICED_SHARE) {
    const column = columnsOf(report, 'price');
    const example = report.columns.find(({ field }) => field === 'price')?.example;
    const problem = column
      ? `The price column ${column} gave a price to ${formatCount(priced)} of ${countOf(products.length, 'product')}${example ? `; it holds ${quoted(example)}` : ''}.`
      : 'No column was found that holds the price.';
    stop(
      'no-prices',
      problem,
      'Mend the prices, or name the right column with --map "price=Column".',
      settings,
    );
  }
  if (products.length >= MIN_SOLD_OUT && products.every(isSoldOut)) {
    const problem = `All ${countOf(products.length, 'product')} are sold out, by ${columnsOf(report, 'stock', 'sold_out') || 'their status'}.`;
    stop(
      'sold-out',
      problem,
      'If the shop does not count its stock, leave that column out with --map "ignore=Column".',
      settings,
    );
  }
}

/** Stops at pages of an API's reply that are not all of it. They may come in several files. */
export function checkPages(reports: readonly FileReport[], settings: ImportSettings): void {
  const pages = reports.map((report) => report.pages);
  const records = pages.reduce((sum, one) => sum + one.records, 0);
  const total = Math.max(...pages.map((one) => one.total));
  const remedy = 'Fetch every page, and give them all.';
  if (total > records)
    stop(
      'partial',
      `This is a part of a reply: it has ${formatCount(records)} of ${countOf(total, 'product')}.`,
      remedy,
      settings,
    );
  else if (total < records && pages.some(({ more }) => more) && !pages.some(({ last }) => last))
    stop('partial', 'This is one page of a reply, which says that more pages follow.', remedy, settings);
  if (pages.some(({ moreVariants }) => moreVariants))
    stop(
      'partial',
      'The reply says that a product has more variants than it lists.',
      'Ask for more variants of each product.',
      settings,
    );
}
