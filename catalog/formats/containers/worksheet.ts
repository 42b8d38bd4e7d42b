import { dateFromSerial, format, isDateFormat, isValidFormat, round } from 'numfmt';
import { formatCount } from '../../../src/common/format.ts';
import { quoted } from '../../import/errors.ts';
import { LIMITS, pastLimit } from '../../import/limits.ts';
import {
  cellText,
  checkColumnCount,
  isBlank,
  RowList,
  styledOf,
  type Cell,
  type Row,
} from '../table/table.ts';
import {
  damaged,
  isOn,
  relationsOf,
  unescaped,
  walk,
  type Attributes,
  type Parts,
} from './workbook-parts.ts';

const MAX_ROWS = 1_048_576;
const DAYS_FROM_1900_TO_1904 = 1462;
const LINK_FORMULA = /^(?:_xlfn\.)?(?:HYPERLINK|IMAGE)\("([^"]+)"\s*[,;)]/i;

export interface Book {
  parts: Parts;
  strings: string[];
  /** The number format of each style. */
  formats: string[];
  from1904: boolean;
}

export interface Sheet {
  rows: Row[];
  /** By their numbers, from 1. */
  hiddenRows: Set<number>;
  hiddenColumns: Set<number>;
  /** Rows that are one cell merged across columns. */
  headings: Set<number>;
  lacksResults?: boolean;
}

function placeOf(address: string): { at: number; index: number } {
  const [, letters = '', digits] = /^([A-Z]{0,3})(\d+)$/.exec(address) ?? [];
  if (!(Number(digits) <= MAX_ROWS)) throw damaged(`it has a cell at ${quoted(address)}`);
  return {
    at: Number(digits),
    index: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1,
  };
}

function numberCell(value: number, pattern: string | undefined, { from1904 }: Book): Cell {
  if (!pattern || /^(?:general|@)$|0E\+0/i.test(pattern) || !isValidFormat(pattern)) return value;
  if (isDateFormat(pattern) && /[dy]/i.test(pattern)) {
    const [year, ...rest] = dateFromSerial(value + (from1904 ? DAYS_FROM_1900_TO_1904 : 0));
    const [month, day, ...clock] = rest.map((part) => String(part).padStart(2, '0'));
    return `${year}-${month}-${day}${value % 1 ? ` ${clock.join(':')}` : ''}`;
  }
  const text = format(pattern, value, { throws: false }).trim();
  // A price worked out by a formula is what the sheet shows, to the cent.
  const places = pattern.includes('%') ? 0 : (/0\.(0{2,})/.exec(pattern)?.[1].length ?? 0);
  return text && { text, value: places ? round(value, places) : value };
}

function cellOf({ t: type = 'n', s: style }: Attributes, text: string, book: Book): Cell {
  if (type === 's') return book.strings[Number(text)];
  if (type === 'b') return text && String(isOn(text));
  const isNumber = type === 'n' && text !== '' && Number.isFinite(Number(text));
  return isNumber ? numberCell(Number(text), book.formats[Number(style)], book) : unescaped(text);
}

/** A sheet as it looks: numbers in their formats, links, and a merged cell's value on each of its rows. */
export function readSheet(book: Book, path: string): Sheet {
  const list = new RowList();
  const sheet: Sheet = {
    rows: list.rows,
    hiddenRows: new Set(),
    hiddenColumns: new Set(),
    headings: new Set(),
  };
  const relations = relationsOf(book.parts, path);
  const byNumber = new Map<number, Row>();
  let cells: Cell[] = [];
  let [at, index, text, formula, spanned] = [0, -1, '', '', 0];

  function eachRow(
    range: string,
    change: (row: Row, index: number, top: Row | undefined, lastIndex: number) => void,
  ): void {
    const [first, last = first] = range.split(':').map(placeOf);
    if ((spanned += last.at - first.at + 1) > LIMITS.workbookCells)
      throw pastLimit(
        `The workbook spans more than ${formatCount(LIMITS.workbookCells)} cells`,
        'Give it as CSV.',
      );
    if (first.index < 0 || first.index >= LIMITS.columns) return;
    for (let number = first.at; number <= last.at; number++) {
      const row = byNumber.get(number);
      if (row) change(row, first.index, byNumber.get(first.at), last.index);
    }
  }

  walk(book.parts, path, (name, attributes, content, parent) => {
    const { r, ref = '', hidden } = attributes;
    if (name === 'v' || (name === 't' && parent !== 'rPh')) text += content;
    else if (name === 'f') formula = content;
    else if (name === 'c') {
      index = r ? placeOf(r).index : index + 1;
      const link = LINK_FORMULA.exec(formula)?.[1];
      // A program may write a formula without its result, which is unknown and not blank.
      const isUnknown = formula !== '' && !link && !text && attributes.t !== 'str';
      const cell = isUnknown ? '#N/A' : cellOf(attributes, text, book);
      sheet.lacksResults ||= isUnknown;
      if (link || !isBlank(cell)) {
        checkColumnCount(index + 1);
        cells[index] = link ? { text: cellText(cell) || link, link } : cell;
      }
      text = formula = '';
    } else if (name === 'row' && parent === 'sheetData') {
      at = r ? placeOf(r).at : at + 1;
      if (cells.length > 0) list.add(byNumber.set(at, { at, cells }).get(at)!);
      if (isOn(hidden)) sheet.hiddenRows.add(at);
      [cells, index] = [[], -1];
    } else if (name === 'col' && (isOn(hidden) || attributes.width === '0')) {
      const last = Math.min(Number(attributes.max), LIMITS.columns);
      for (let number = Math.max(1, Number(attributes.min)); number <= last; number++)
        sheet.hiddenColumns.add(number);
    } else if (name === 'hyperlink' && relations.has(attributes.id)) {
      const link =
        relations.get(attributes.id)!.target + (attributes.location ? `#${attributes.location}` : '');
      eachRow(ref, (row, column) => (row.cells[column] = { ...styledOf(row.cells[column]), link }));
    } else if (name === 'mergeCell') {
      eachRow(ref, (row, column, top, lastColumn) => {
        if (top && row !== top) row.cells[column] = { ...styledOf(top.cells[column]), merged: true };
        else if (
          lastColumn > column &&
          row.cells.filter((cell) => !isBlank(cell)).length === 1 &&
          !isBlank(row.cells[column])
        )
          sheet.headings.add(row.at);
      });
    }
  });
  return sheet;
}
