import Papa from 'papaparse';
import { WinnowError } from '../../../src/common/errors.ts';
import { AmbiguousFile, cutShort } from '../../import/errors.ts';
import { checkRowCount, LIMITS, ROW_TOO_LONG } from '../../import/limits.ts';
import type { Job } from '../job.ts';
import { findHeader, underHeader } from '../table/header.ts';
import { RowList, type Row, type Table } from '../table/table.ts';

const FORMS = new Map([
  [',', 'CSV'],
  [';', 'CSV with semicolons'],
  ['\t', 'TSV'],
  ['|', 'CSV with bars'],
]);
const UNIT_SEPARATOR = '\x1f';

interface Dialect {
  delimiter: string;
  /** The header's number of cells. */
  width: number;
}

/** The delimiter under which a header appears, and failing that the one that gives the most columns. */
function dialectOf(head: string, job: Job): Dialect {
  const given = job.settings.delimiter ?? /^"?sep=(.)"?\n/i.exec(head)?.[1];
  const trials = (given ? [given] : [...FORMS.keys()]).map((delimiter) => {
    const { data } = Papa.parse<string[]>(head, {
      delimiter,
      newline: '\n',
      preview: 200,
      skipEmptyLines: 'greedy',
    });
    const rows = data.map((cells, at) => ({ at, cells: cells.slice(0, LIMITS.columns + 1) }));
    const { index, score } = findHeader(rows, job);
    const isList = score === 0 && rows.filter(({ cells }) => cells.length === 1).length > rows.length / 2;
    const width = isList ? 1 : (rows[index]?.cells.length ?? 0);
    // Split at the wrong mark, a header is one cell, which can still read as a usual name.
    return { delimiter, width, score: width > 1 ? score + 1 : 0 };
  });
  const [best, next] = trials.sort((a, b) => b.score - a.score || b.width - a.width);
  if (next && best.score > 1 && next.score === best.score && next.width === best.width) {
    throw new AmbiguousFile(
      {
        problem: `The columns could be separated by "${best.delimiter}" or by "${next.delimiter}".`,
        setting: 'delimiter',
      },
      'Say which with --delimiter.',
    );
  }
  // In a list of titles, a comma separates nothing.
  return best.width === 1 && !given ? { delimiter: UNIT_SEPARATOR, width: 1 } : best;
}

interface Parsed {
  written: string;
  cells: string[];
  /** A quote inside a quoted cell is not doubled. */
  isStray?: boolean;
  /** The text ends inside a quoted cell. */
  isOpen?: boolean;
}

function parse(text: string, delimiter: string): Parsed[] {
  const rows: Parsed[] = [];
  let start = 0;
  // The space keeps the parser from dropping a byte-order mark, which would shift its cursor.
  Papa.parse<string[]>(text.replace(/^\ufeff/, ' '), {
    delimiter,
    newline: '\n',
    step({ data: cells, errors, meta }) {
      const [isStray, isOpen] = ['InvalidQuotes', 'MissingQuotes'].map((fault) =>
        errors.some(({ code }) => code === fault),
      );
      const written = text.slice(start, (start = meta.cursor));
      if (written) rows.push({ written, cells, isStray, isOpen });
    },
  });
  return rows;
}

/** One line read by itself, if it makes a whole row that way: quoted after a space, or with quotes as plain text. */
function alone(line: string, { delimiter, width }: Dialect): string[] | undefined {
  const parts = line.replace(/\n$/, '').split(delimiter);
  const [row] = parse(parts.map((part) => part.replace(/^ +"/, '"')).join(delimiter), delimiter);
  if (row && !row.isStray && !row.isOpen && row.cells.length === width) return row.cells;
  return parts.length === width ? parts.map((part) => part.replace(/^"([^"]*)"$/, '$1')) : undefined;
}

/** A stray quote runs the lines after it into one cell, where a cost could hide. So they are read again, one by one. */
function* mended(row: Parsed, dialect: Dialect, isLast: boolean): Generator<Parsed> {
  const { written, cells, isStray, isOpen } = row;
  if (isOpen ? !isStray && !isLast : !isStray && !cells.some((cell) => /^ +"/.test(cell))) return yield row;
  const lines = written.split(/(?<=\n)/);
  const [first, second] = lines.slice(0, 2).map((line) => alone(line, dialect));
  if (!second && (!first || (isOpen && !(isStray && isLast)))) return yield row;
  for (const [index, line] of lines.entries()) {
    const own = line.trim() ? alone(line, dialect) : [];
    if (!own && index > 0) {
      for (const next of parse(lines.slice(index).join(''), dialect.delimiter))
        yield* mended(next, dialect, isLast);
      return;
    }
    yield { written: line, cells: own ?? [], isStray: !own };
  }
}

/** Some programs leave trailing empty cells out, so a short last row counts only among full ones. */
function checkLastRow(rows: readonly Row[], { width }: Dialect): void {
  const isShort = ({ cells }: Row) => cells.length > 1 && cells.length < width;
  const last = rows[rows.length - 1];
  if (rows.length > 2 && isShort(last) && !rows.slice(-20, -1).some(isShort))
    throw cutShort(`line ${last.at} stops after ${last.cells.length} of its ${width} cells`);
}

export async function readCsv(head: string, text: AsyncIterable<string>, job: Job): Promise<Table> {
  const dialect = dialectOf(head, job);
  const { report } = job;
  const list = new RowList();
  report.form.add(FORMS.get(dialect.delimiter) ?? 'CSV');
  let [at, count] = [1, 0];

  /** Returns the text of a row that is still open. */
  function take(lines: string, isLast: boolean): string {
    for (const parsed of parse(lines, dialect.delimiter)) {
      for (const { written, cells, isStray, isOpen } of mended(parsed, dialect, isLast)) {
        if (isOpen) return written;
        checkRowCount(count++);
        if (isStray && cells.length !== dialect.width) report.leaveOut(at, 'quotes that do not pair up');
        else if (cells.some((cell) => cell.trim())) list.add({ at, cells });
        if (isStray && cells.length === dialect.width)
          report.warn(at, 'a quote inside a quoted cell is not doubled');
        at += written.split('\n').length - 1;
      }
    }
    return '';
  }

  let rest = '';
  for await (const chunk of text) {
    const end = chunk.lastIndexOf('\n') + 1;
    rest = (end ? take(rest + chunk.slice(0, end), false) : rest) + chunk.slice(end);
    if (rest.length > LIMITS.rowCharacters)
      throw new WinnowError(
        `The row on line ${at} is ${ROW_TOO_LONG}. Look there for a quote that is never closed.`,
      );
  }
  if (take(rest, true)) throw cutShort(`the quote opened on line ${at} is never closed`);
  if (rest && !rest.endsWith('\n')) checkLastRow(list.rows, dialect);
  return { ...underHeader(list.rows, job), delimiter: dialect.delimiter };
}
