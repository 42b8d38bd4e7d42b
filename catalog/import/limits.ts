import { WinnowError } from '../../src/common/errors.ts';
import { formatCount } from '../../src/common/format.ts';

const MB = 1_000_000;

/** Each is far above real use, and low enough that a file past it is refused before memory runs out. */
export const LIMITS = {
  products: 1_000_000,
  rows: 3_000_000,
  columns: 2_000,
  /** Filled or not. A table is held whole, since its number and date styles are judged from all its rows. */
  cells: 50_000_000,
  workbookCells: 20_000_000,
  rowCharacters: 2 * MB,
  variants: 10_000,
  nesting: 64,
  /** One file, inflated. */
  bytes: 2_000 * MB,
  /** One JSON document or workbook, inflated: these are not streamed. */
  documentBytes: 250 * MB,
  documentValues: 10_000_000,
} as const;

export const megabytes = (bytes: number): string => `${formatCount(bytes / MB)} MB`;

export function pastLimit(what: string, advice = 'Split it into smaller files.'): WinnowError {
  return new WinnowError(`${what}, which is past Winnow's limit. ${advice}`);
}

export const ROW_TOO_LONG = `longer than the limit of ${formatCount(LIMITS.rowCharacters)} characters`;
export const TOO_DEEP = `nested deeper than the limit of ${LIMITS.nesting} levels`;

export function checkRowCount(rows: number): void {
  if (rows > LIMITS.rows) throw pastLimit(`The file has more than ${formatCount(LIMITS.rows)} rows`);
}

export function checkProductCount(products: number): void {
  if (products <= LIMITS.products) return;
  throw pastLimit(
    `There are more than ${formatCount(LIMITS.products)} products`,
    'Build a shop from a part of them.',
  );
}
