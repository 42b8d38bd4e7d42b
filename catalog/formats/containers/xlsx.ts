import { zipSync } from 'fflate';
import readWorkbook from 'read-excel-file/universal';
import { messageOf, WinnowError } from '../../../src/common/errors.ts';
import { formatCount } from '../../../src/common/format.ts';
import { AmbiguousFile, quoted } from '../../import/errors.ts';
import { LIMITS, pastLimit, ROW_TOO_LONG } from '../../import/limits.ts';
import type { Job } from '../job.ts';
import { findHeader, underHeader } from '../table/header.ts';
import {
  cellText,
  checkColumnCount,
  isBlank,
  RowList,
  type Cell,
  type Row,
  type Table,
} from '../table/table.ts';

const MAX_SHEET_ROWS = 1_048_576;
const ADDRESSED = /<(?:\w+:)?(row|c)\s(?:[^<>]*?\s)?r\s*=\s*["']([^"'<>]*)["']([^<>]*)>/g;
/** A row or cell whose tag never closes has an address that the library would read, and `ADDRESSED` would not. */
const BROKEN_TAG = /<(?:\w+:)?(?:row|c)\s[^<>]*</;

interface Sheet {
  name: string;
  rows: Row[];
}

export const isWorkbook = (entries: ReadonlyMap<string, Uint8Array>): boolean =>
  entries.has('xl/workbook.xml');

/** The library fills in every cell up to the farthest, so one far cell in a tiny file could exhaust memory. */
function checkExtent(parts: Iterable<Uint8Array>): void {
  let area = 0;
  for (const part of parts) {
    let [rows, columns, lastRow] = [0, 0, 0];
    const xml = new TextDecoder().decode(part);
    if (BROKEN_TAG.test(xml))
      throw new WinnowError('The workbook is damaged: a cell is cut short. Save it again.');
    for (const [, tag, address, rest] of xml.matchAll(ADDRESSED)) {
      const [, letters, digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
      if (!(Number(digits) <= MAX_SHEET_ROWS))
        throw new WinnowError(`The workbook is damaged: it has a cell at ${quoted(address)}. Save it again.`);
      lastRow = Math.max(lastRow, Number(digits));
      if (tag === 'row') continue;
      rows = Math.max(rows, Number(digits));
      if (!rest.endsWith('/'))
        columns = Math.max(
          columns,
          [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0),
        );
    }
    checkColumnCount(columns);
    // An empty row costs about as much as eight cells.
    area += rows * columns + 8 * lastRow;
    if (area > LIMITS.workbookCells)
      throw pastLimit(
        `The workbook spans more than ${formatCount(LIMITS.workbookCells)} cells`,
        'Give it as CSV.',
      );
  }
}

function cellOf(value: unknown): Cell {
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '' : value.toISOString().replace('T00:00:00.000Z', '');
  if (typeof value === 'string') return value.replace(/\r\n?/g, '\n');
  return typeof value === 'number' ? value : String(value ?? '');
}

async function readSheets(entries: ReadonlyMap<string, Uint8Array>): Promise<Sheet[]> {
  checkExtent(entries.values());
  // The library sees only what has been inflated and checked here.
  const checked = zipSync(Object.fromEntries(entries), { level: 0 });
  const sheets = await readWorkbook(checked.buffer as ArrayBuffer).catch((error: unknown) => {
    throw new WinnowError(
      `The workbook cannot be read (${quoted(messageOf(error))}). Save it again, or as CSV.`,
    );
  });
  return sheets.map(({ sheet, data }) => {
    const list = new RowList();
    data.forEach((values, index) => {
      const cells = values.map(cellOf);
      if (!cells.every(isBlank)) list.add({ at: index + 1, cells });
    });
    return { name: sheet, rows: list.rows };
  });
}

function chooseSheet(sheets: Sheet[], job: Job): Sheet {
  const wanted = job.settings.sheet?.trim();
  const ask = (problem: string, among: Sheet[]) =>
    new AmbiguousFile(
      {
        problem: `${problem} ${among.map(({ name }) => quoted(name)).join(', ')}.`,
        setting: 'sheet',
        choices: among.map(({ name }) => name),
      },
      'Choose one with --sheet.',
    );
  if (wanted) {
    const sheet =
      sheets.find(({ name }) => name.trim().toLowerCase() === wanted.toLowerCase()) ??
      sheets[Number(wanted) - 1];
    if (!sheet) throw ask(`There is no sheet ${quoted(wanted)}. The sheets are`, sheets);
    return sheet;
  }
  const filled = sheets.filter(({ rows }) => rows.length > 1);
  if (filled.length === 0)
    throw new WinnowError('The workbook is empty: no sheet has a header and a row under it.');
  const scores = filled.map(({ rows }) => findHeader(rows, job).score);
  const likely = filled.filter((_, index) => scores[index] >= Math.max(...scores) * 0.6);
  if (likely.length > 1) throw ask('Several sheets could hold the products:', likely);
  if (filled.length > 1)
    job.report.notes.add(
      `Only the sheet ${quoted(likely[0].name)} was read. You can choose another (--sheet).`,
    );
  return likely[0];
}

export async function readXlsx(entries: ReadonlyMap<string, Uint8Array>, job: Job): Promise<Table> {
  job.report.form.add('XLSX');
  job.report.unit = 'row';
  const rows = chooseSheet(await readSheets(entries), job).rows.filter(({ at, cells }) => {
    const fits = cells.reduce((sum: number, cell) => sum + cellText(cell).length, 0) <= LIMITS.rowCharacters;
    if (!fits) job.report.leaveOut(at, ROW_TOO_LONG);
    return fits;
  });
  return underHeader(rows, job);
}
