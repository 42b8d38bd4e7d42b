import Papa from 'papaparse';
import { WinnowError } from '../../../src/common/errors.ts';
import { AmbiguousFile, cutShort } from '../../import/errors.ts';
import { checkRowCount, LIMITS, ROW_TOO_LONG } from '../../import/limits.ts';
import type { Job } from '../job.ts';
import { findHeader, underHeader } from '../table/header.ts';
import { RowList, type Table } from '../table/table.ts';

const FORMS = new Map([
  [',', 'CSV'],
  [';', 'CSV with semicolons'],
  ['\t', 'TSV'],
  ['|', 'CSV with bars'],
]);
const UNIT_SEPARATOR = '\x1f';
const WINDOW = 1 << 15;

const lineBreaksIn = (text: string) => text.split('\n').length - 1;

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

/** Splits text into rows as it arrives. A stray quote costs its own line at most, not the rest of the file. */
class RowSplitter {
  readonly list = new RowList();
  readonly #dialect: Dialect;
  readonly #job: Job;
  #pending = '';
  #line = 1;
  #skipped = 0;

  constructor(dialect: Dialect, job: Job) {
    this.#dialect = dialect;
    this.#job = job;
  }

  push(text: string): void {
    this.#pending += text;
    if (text.includes('\n')) this.#split(this.#pending.lastIndexOf('\n') + 1, false);
    if (this.#pending.length > LIMITS.rowCharacters) {
      throw new WinnowError(
        `The row on line ${this.#line} is ${ROW_TOO_LONG}. Look there for a quote that is never closed.`,
      );
    }
  }

  end(): void {
    const endsInLineBreak = this.#pending === '' || this.#pending.endsWith('\n');
    this.#split(this.#pending.length, true);
    const { rows } = this.list;
    const last = rows.at(-1);
    const isFull = (cells: unknown[]) => cells.length >= this.#dialect.width;
    // Some programs leave trailing empty cells out, so a short last row counts only among full ones.
    if (
      !endsInLineBreak &&
      last &&
      last.cells.length > 1 &&
      !isFull(last.cells) &&
      rows.slice(-20, -1).every(({ cells }) => isFull(cells) || cells.length === 1) &&
      rows.length > 2
    ) {
      throw cutShort(`line ${last.at} stops after ${last.cells.length} of its ${this.#dialect.width} cells`);
    }
  }

  #take(cells: string[] | undefined, written: string): void {
    if (cells?.some((cell) => cell.trim()))
      this.list.add({ at: this.#line, cells: this.#rejoined(cells, written) });
    else checkRowCount(this.list.rows.length + ++this.#skipped);
    this.#line += lineBreaksIn(written);
  }

  /** People type a space after the comma, and the parser then takes the quote that follows as text. */
  #rejoined(cells: string[], written: string): string[] {
    const { delimiter } = this.#dialect;
    if (!cells.some((cell) => /^ +"/.test(cell))) return cells;
    const closedUp = written
      .split(delimiter)
      .map((part) => part.replace(/^ +"/, '"'))
      .join(delimiter);
    const { data, errors } = Papa.parse<string[]>(closedUp, { delimiter, newline: '\n' });
    return errors.length === 0 ? data[0] : cells;
  }

  #split(length: number, isLast: boolean): void {
    let text = this.#pending.slice(0, length);
    for (let resume = true; resume && text;) {
      let taken = 0;
      resume = false;
      Papa.parse<string[]>(`\n${text}`, {
        delimiter: this.#dialect.delimiter,
        newline: '\n',
        // The line break in front keeps the parser from dropping a byte-order mark, which would shift its cursor.
        step: ({ data, errors, meta }, parser) => {
          const written = text.slice(taken, meta.cursor - 1);
          const used = errors.length === 0 ? written : this.#mend(data, written, errors, isLast);
          if (errors.length === 0) this.#take(data, written);
          taken += used.length;
          resume = used !== '' && used !== written;
          if (used !== written) parser.abort();
        },
      });
      text = text.slice(taken);
    }
    this.#pending = text + this.#pending.slice(length);
  }

  /** Deals with a row whose quotes do not pair, and returns the text that it used up: none, if more is needed. */
  #mend(cells: string[], written: string, errors: Papa.ParseError[], isLast: boolean): string {
    const { delimiter, width } = this.#dialect;
    const unclosed = errors.some(({ code }) => code === 'MissingQuotes');
    const misplaced = errors.some(({ code }) => code === 'InvalidQuotes');
    if (unclosed && !misplaced && !isLast) return '';
    const [first, second] = written.split('\n', 2);
    const line = written.slice(0, first.length + 1);
    const literal = first.split(delimiter);
    const standsAlone = misplaced || (second?.split(delimiter).length ?? 0) >= width;
    if (unclosed && !standsAlone) throw cutShort(`the quote opened on line ${this.#line} is never closed`);
    if (literal.length === width) {
      this.#take(
        literal.map((cell) => cell.replace(/^"([^"]*)"$/, '$1')),
        line,
      );
      return line;
    }
    if (!unclosed && cells.length === width && (second?.split(delimiter).length ?? 0) < width) {
      this.#job.report.warn(this.#line, 'a quote inside a quoted cell is not doubled');
      this.#take(cells, written);
      return written;
    }
    this.#job.report.leaveOut(this.#line, 'quotes that do not pair up');
    this.#take(undefined, line);
    return line;
  }
}

export async function readCsv(head: string, text: AsyncIterable<string>, job: Job): Promise<Table> {
  const dialect = dialectOf(head, job);
  job.report.form.add(FORMS.get(dialect.delimiter) ?? 'CSV');
  const splitter = new RowSplitter(dialect, job);
  for await (const chunk of text) {
    for (let at = 0; at < chunk.length; at += WINDOW) splitter.push(chunk.slice(at, at + WINDOW));
  }
  splitter.end();
  return { ...underHeader(splitter.list.rows, job), delimiter: dialect.delimiter };
}
