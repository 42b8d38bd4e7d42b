import type { Product } from '../../src/analysis/product.ts';
import type { Job } from './job.ts';
import { textIn } from './table/columns.ts';
import { pairPartOf } from './table/dictionary.ts';
import { groupRows, type Group } from './table/groups.ts';
import { guessColumns } from './table/guess-columns.ts';
import { isOptionName } from './table/usual-names.ts';
import { ListingReader, publicValues, UNPUBLISHED, type Named } from './table/listings.ts';
import type { Row, Table } from './table/table.ts';
import { readLink } from './values/address.ts';
import { readPublished, readStockWords } from './values/states.ts';
import { foldVariants, sharedTitle, variantOf } from './variants.ts';

function optionsOf(row: Row, first: Row, { columns, pairs }: ListingReader): Named[] {
  const paired = pairs.map(({ name, value }, index): Named => [
    textIn(row, name) || textIn(first, name) || `Option ${index + 1}`,
    textIn(row, value),
  ]);
  const single = columns.of('option').filter((column) => !pairs.length || !pairPartOf(column.name));
  const options = [...paired, ...single.map((column): Named => [column.label, textIn(row, column)])].filter(
    ([, value]) => value,
  );
  // A variant's own name only repeats its other options.
  return options.length > 1 ? options.filter(([name]) => name !== 'Option') : options;
}

function withVariants(product: Product, { parent, rows }: Group, listings: ListingReader): Product {
  const first = parent ?? rows[0];
  const options = rows.map((row) => publicValues(optionsOf(row, first, listings)));
  const chosen = new Set(
    [...new Set(options.flatMap(Object.keys))].filter(
      (name) => isOptionName(name) || options.some((other) => other[name] !== options[0][name]),
    ),
  );
  const inherited = listings.offers.read(first);
  const variants = rows.map((row, index) => {
    const offer = row === first ? inherited : listings.offers.read(row);
    const own = Object.fromEntries(Object.entries(options[index]).filter(([name]) => chosen.has(name)));
    const sku = listings.code(row, 'sku') || (row.record === undefined ? listings.code(row, 'id') : '');
    const priced =
      offer.price === null && parent ? { ...inherited, ...offer, price: inherited.price } : offer;
    const url = readLink(listings.columns.text(row, 'url'), row.at, listings.job);
    if (
      url &&
      rows.some((other) => listings.columns.text(other, 'url') !== listings.columns.text(row, 'url'))
    )
      priced.url = url;
    return variantOf(
      { ...priced, ...listings.codes(row) },
      own,
      sku,
      listings.variantImage(row) ?? listings.image([row]),
    );
  });
  const shared = [...(parent ? optionsOf(parent, first, listings) : []), ...Object.entries(options[0])];
  product.details = publicValues([
    ...Object.entries(product.details),
    ...shared.filter(([name]) => !chosen.has(name)),
  ]);
  if (!parent)
    product.title = sharedTitle(
      rows.map((row) => listings.title(row) || product.title),
      variants,
    );
  return foldVariants(product, variants);
}

function warnOfOddStatus(row: Row, { columns, job }: ListingReader): void {
  const status = columns.text(row, 'published');
  if (status && (readPublished(status) ?? readStockWords(status)) === undefined) {
    job.report.warn(row.at, 'status not understood, so taken as published', status);
  }
}

/** Reads each row as a product, or as a variant where a column names its parent or group. */
export function readListings(
  table: Table,
  listings: ListingReader,
  categoriesOf: (row: Row) => string[],
): void {
  const { report, keep } = listings.job;
  for (const group of groupRows(table.rows, listings)) {
    const all = group.parent ? [group.parent, ...group.rows] : group.rows;
    const [first] = all;
    // The first row speaks for the product if it is the parent, or if the other rows leave the matter to it.
    const isOut = (row: Row) =>
      listings.isUnpublished(row) ||
      ((group.parent !== undefined || !listings.columns.filled(row, 'published')) &&
        listings.isUnpublished(first));
    for (const row of all.filter(isOut)) report.leaveOut(row.at, UNPUBLISHED, listings.title(row));
    const kept = all.filter((row) => !isOut(row));
    if (kept.length === 0) continue;
    warnOfOddStatus(kept[0], listings);
    if (!kept.some((row) => listings.title(row))) {
      for (const row of kept)
        report.leaveOut(row.at, 'no title', listings.code(row, 'id') || listings.code(row, 'sku'));
      continue;
    }
    const product = listings.product(kept);
    const [head] = kept;
    const rows = group.rows.filter((row) => !isOut(row));
    product.parent_asin =
      group.id ||
      listings.code(head, 'id') ||
      listings.code(head, 'group').replace(/^0$/, '') ||
      listings.code(head, 'sku');
    product.categories = kept.map(categoriesOf).find((path) => path.length > 0) ?? [];
    if (kept.length > 1) {
      product.details = publicValues(listings.details(kept));
      keep(withVariants(product, { ...group, rows }, listings), head.at);
    } else {
      product.details = publicValues([...listings.details(kept), ...optionsOf(head, first, listings)]);
      keep(Object.assign(product, listings.offers.read(head), listings.codes(head)), head.at);
    }
  }
}

export function readAnyTable(table: Table, job: Job): void {
  const guesses = guessColumns(table);
  const grouped =
    guesses.some(({ field }) => field === 'group') ||
    table.rows.some(({ record }) => record !== undefined) ||
    Object.values(job.settings.columns ?? {}).includes('group');
  // With no variants, a colour or a size is a detail like any other.
  const settled = guesses.map((guess, index) =>
    guess.field === 'option' && !grouped && !pairPartOf(table.names[index])
      ? { ...guess, field: 'detail' as const }
      : guess,
  );
  const listings = new ListingReader(table, settled, job);
  readListings(table, listings, (row) => [...new Set(listings.paths(row).flat())]);
}
