import { getFormatFromId } from 'numfmt';
import { WinnowError } from '../../../src/common/errors.ts';
import { countOf } from '../../../src/common/format.ts';
import { AmbiguousFile, quoted } from '../../import/errors.ts';
import { LIMITS, ROW_TOO_LONG } from '../../import/limits.ts';
import type { Job } from '../job.ts';
import { findHeader, underHeader } from '../table/header.ts';
import { cellText, type Row, type Table } from '../table/table.ts';
import { isOn, relationsOf, unescaped, walk, type Parts } from './workbook-parts.ts';
import { readSheet, type Book, type Sheet } from './worksheet.ts';

const WORKBOOK = 'xl/workbook.xml';
/** These built-in formats show the currency of whoever opens the file, so they name none. */
const LOCAL_CURRENCY_FORMATS = [5, 6, 7, 8, 42, 44];

interface Listed {
  name: string;
  isHidden: boolean;
  read(): Sheet;
}

export const isWorkbook = (parts: Parts): boolean => parts.has(WORKBOOK);

function sharedStrings(parts: Parts, path: string): string[] {
  const strings: string[] = [];
  let text = '';
  walk(parts, path, (name, _, content, parent) => {
    if (name === 't' && parent !== 'rPh') text += content;
    if (name === 'si') text = (strings.push(unescaped(text)), '');
  });
  return strings;
}

function numberFormats(parts: Parts, path: string): string[] {
  const own = new Map<number, string | undefined>();
  const ids: number[] = [];
  walk(parts, path, (name, { numFmtId, formatCode }, _, parent) => {
    if (name === 'numFmt' && parent === 'numFmts') own.set(Number(numFmtId), formatCode);
    if (name === 'xf' && parent === 'cellXfs') ids.push(Number(numFmtId ?? 0));
  });
  return ids.map((id) => own.get(id) ?? (LOCAL_CURRENCY_FORMATS.includes(id) ? '0.00' : getFormatFromId(id)));
}

function listSheets(parts: Parts): Listed[] {
  const relations = relationsOf(parts, WORKBOOK);
  const pathOf = (type: string) =>
    [...relations.values()].find((one) => one.type === type)?.target ?? `xl/${type}.xml`;
  const strings = sharedStrings(parts, pathOf('sharedStrings'));
  const book: Book = { parts, strings, formats: numberFormats(parts, pathOf('styles')), from1904: false };
  const sheets: Listed[] = [];
  walk(parts, WORKBOOK, (tag, { name = '', id, state = 'visible', date1904 }) => {
    if (tag === 'workbookPr') book.from1904 ||= isOn(date1904);
    if (tag === 'sheet')
      sheets.push({
        name,
        isHidden: state !== 'visible',
        read: () => readSheet(book, relations.get(id)?.target ?? ''),
      });
  });
  return sheets;
}

function chooseSheet(sheets: Listed[], job: Job): Sheet {
  const wanted = job.settings.sheet?.trim();
  const shown = sheets.filter(({ isHidden }) => !isHidden);
  const ask = (problem: string, among: { name: string }[]) => {
    const choices = among.map(({ name }) => name);
    return new AmbiguousFile(
      { problem: `${problem} ${choices.map(quoted).join(', ')}.`, setting: 'sheet', choices },
      'Choose one with --sheet.',
    );
  };
  if (wanted) {
    const sheet =
      sheets.find(({ name }) => name.trim().toLowerCase() === wanted.toLowerCase()) ??
      sheets[Number(wanted) - 1];
    if (!sheet) throw ask(`There is no sheet ${quoted(wanted)}. The sheets are`, shown);
    if (sheet.isHidden)
      throw ask(`The sheet ${quoted(sheet.name)} is hidden, so it stays out. The others are`, shown);
    return sheet.read();
  }
  if (shown.length < sheets.length)
    job.report.notes.add(`${countOf(sheets.length - shown.length, 'hidden sheet')} stayed out.`);
  const filled = shown.map(({ name, read }) => ({ name, ...read() })).filter(({ rows }) => rows.length > 1);
  if (filled.length === 0)
    throw new WinnowError('The workbook is empty: no visible sheet has a header and a row under it.');
  const scores = filled.map(({ rows }) => findHeader(rows, job).score);
  const likely = filled.filter((_, index) => scores[index] >= Math.max(...scores) * 0.6);
  if (likely.length > 1) throw ask('Several sheets could hold the products:', likely);
  if (filled.length > 1)
    job.report.notes.add(
      `Only the sheet ${quoted(likely[0].name)} was read. You can choose another (--sheet).`,
    );
  return likely[0];
}

function whyLeftOut({ at, cells }: Row, sheet: Sheet, { settings, report }: Job): string | undefined {
  if (sheet.hiddenRows.has(at) && settings.hiddenRows !== 'keep') {
    if (settings.hiddenRows) return 'hidden in the sheet';
    throw new AmbiguousFile(
      {
        problem: `The sheet has hidden rows, the first being ${report.place(at)}. They may be withdrawn products, or a filter may have been left on.`,
        setting: 'hiddenRows',
      },
      'Say which with --hidden-rows skip or --hidden-rows keep.',
    );
  }
  if (sheet.headings.has(at)) return 'a heading across columns';
  const length = cells.reduce((sum: number, cell) => sum + cellText(cell).length, 0);
  return length > LIMITS.rowCharacters ? ROW_TOO_LONG : undefined;
}

export function readXlsx(parts: Parts, job: Job): Table {
  job.report.form.add('XLSX');
  job.report.unit = 'row';
  const sheet = chooseSheet(listSheets(parts), job);
  if (sheet.lacksResults)
    job.report.notes.add(
      'Some formulas have no stored result. Open the workbook in a spreadsheet and save it.',
    );
  const { names, rows } = underHeader(sheet.rows, job);
  return {
    names,
    hidden: new Set([...sheet.hiddenColumns].map((number) => number - 1)),
    rows: rows.filter((row) => {
      const reason = whyLeftOut(row, sheet, job);
      if (reason) job.report.leaveOut(row.at, reason);
      return !reason;
    }),
  };
}
