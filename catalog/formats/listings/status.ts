import type { ImportSettings } from '../../import/options.ts';
import { unguarded, type Column } from '../table/columns.ts';
import { cellText } from '../table/table.ts';
import { isSameStatus, readPublished, readStockWords, readTruth } from '../values/states.ts';
import type { Entry } from './entry.ts';

export const UNPUBLISHED = 'unpublished, draft or hidden';
export const UNKNOWN_STATUS = 'a status that is not known to mean published';

/** Undefined where the words are not known. A status may also tell the stock: "Active" on one row, "Sold out" on the next. */
export function isPublished(
  text: string,
  { published = [] }: ImportSettings,
  mayTellStock = true,
): boolean | undefined {
  if (published.some((status) => isSameStatus(status, text))) return true;
  const inStock = readStockWords(text);
  return readPublished(text) ?? (mayTellStock && inStock !== undefined ? true : inStock);
}

function statusIn({ row }: Entry, column: Column): string {
  const text = column.forRule ? '' : unguarded(cellText(row.cells[column.index]));
  return /^(?:null|nan)$/i.test(text) ? '' : text;
}

export const statesStatus = (entry: Entry): boolean =>
  entry.context.columns.statuses.some((column) => statusIn(entry, column));

export function whyUnpublished(entry: Entry): string | undefined {
  const { columns, job } = entry.context;
  for (const column of columns.statuses) {
    const text = statusIn(entry, column);
    if (!text) continue;
    const truth = readTruth(text);
    const isStatus = column.field === 'published' || column.field === 'hidden';
    const hides = (isStatus ? column.field : column.guessed) === 'hidden';
    const verdict =
      hides && truth !== undefined ? !truth : isPublished(text, job.settings, !column.key.includes('visib'));
    // Read as something else, as "Active" may be of a loudspeaker, a column keeps out only what it calls a draft.
    if (!isStatus && column.field !== 'ignore' && (verdict === undefined || truth !== undefined)) continue;
    if (verdict === false) return UNPUBLISHED;
    if (verdict === undefined) return (job.report.unknownStatuses.add(text), UNKNOWN_STATUS);
  }
  return undefined;
}
