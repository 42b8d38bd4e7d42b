import type { Job } from '../job.ts';
import { tidy } from '../values/html.ts';
import { keyOf } from '../values/names.ts';
import { readMoney } from '../values/money.ts';
import { guessByName } from './usual-names.ts';
import { cellText, isBlank, MAX_NAME_LENGTH, styledOf, type Cell, type Row, type Table } from './table.ts';

const MAX_ROWS_ABOVE = 50;

const MAX_USUAL_LENGTH = 50;
const CERTAIN_SCORE = 4;
const TOTAL = /^(?:(?:grand |sub ?)?totals?|sum|summe|gesamt)(?: \(.*\))?:?$/i;
const FOOTNOTE =
  /^(?:#\s|\*|```|(?:exported|generated|printed|created) (?:on|by|at|from|\d)|page \d|\(?\d+ (?:rows|records|products|items)\b|end of (?:report|file|list|export)|(?:source|notes?|total[a-z ]*):)/i;

const nameOf = (cell: Cell) => tidy(cellText(cell).slice(0, MAX_NAME_LENGTH));
const filledCount = (cells: readonly Cell[]) => cells.filter((cell) => !isBlank(cell)).length;

/** The index of the row that names the columns, and how many of the usual fields it names. */
export function findHeader(rows: readonly Row[], { settings }: Job): { index: number; score: number } {
  const chosen = new Map(Object.entries(settings.columns ?? {}).map(([name, field]) => [keyOf(name), field]));
  const top = rows.slice(0, MAX_ROWS_ABOVE);
  const widest = Math.max(0, ...top.map(({ cells }) => filledCount(cells)));
  let best = {
    index: Math.max(
      0,
      top.findIndex(({ cells }) => filledCount(cells) > widest / 2),
    ),
    score: 0,
  };
  for (const [index, { cells }] of top.entries()) {
    const names = cells
      .map(nameOf)
      .filter((name) => name && (name.length <= MAX_USUAL_LENGTH || chosen.size > 0));
    const fields = new Set(names.map((name) => chosen.get(keyOf(name)) ?? guessByName(name)?.field));
    fields.delete(undefined);
    // One usual word is too little to pick a row above or below the first full one.
    const score = fields.size > 1 || index === best.index ? fields.size : 0;
    if (score > best.score) best = { index, score };
    if (score >= CERTAIN_SCORE) break;
  }
  return best;
}

function isFootnote(cells: readonly Cell[]): boolean {
  const first = cellText(cells.find((cell) => !isBlank(cell)));
  if (TOTAL.test(first))
    return cells.every((cell) => !/\p{L}{4}/u.test(cellText(cell)) || cellText(cell) === first);
  return FOOTNOTE.test(first) && filledCount(cells) === 1;
}

/** A header names things. A first row with a number or an address in it, and hardly a usual name, is a product. */
function isProduct(cells: readonly Cell[]): boolean {
  const names = cells.map(nameOf);
  const fields = names.flatMap((name) => guessByName(name)?.field ?? []);
  return (
    fields.length < 2 &&
    !fields.includes('title') &&
    names.some((name) => readMoney(name) || /^https?:/.test(name))
  );
}

/** Finds the header among a sheet's rows, and keeps the rows that line up under it. */
export function underHeader(rows: Row[], job: Job): Table {
  const { report, settings } = job;
  const { index } = findHeader(rows, job);
  const header = Array.from(rows[index]?.cells ?? [], nameOf);
  if (
    settings.header
      ? settings.header === 'no'
      : isProduct(header) && !header.some((name) => settings.columns?.[name])
  ) {
    report.notes.add(
      'The file has no header, so its columns are numbered. If its first row is one, say so (--header yes).',
    );
    const width = rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    return { names: Array.from({ length: width }, (_, column) => `Column ${column + 1}`), rows };
  }
  if (index > 0)
    report.notes.add(`The header is on ${report.place(rows[index].at)}; what is above it was skipped.`);
  const body = rows.slice(index + 1).filter(({ at, cells }) => {
    const isRepeated = (name: string, column: number) => nameOf(cells[column]) === name;
    // A header of two rows has cells that are merged down.
    if (
      header.every(isRepeated) ||
      (at === rows[index].at + 1 && cells.some((cell) => styledOf(cell).merged))
    )
      report.leaveOut(at, 'the header again');
    // Its cells may have slipped, which could put a cost under a public column.
    else if (filledCount(cells.slice(header.length)) > 0)
      report.leaveOut(at, 'more cells than the header has (a separator inside a value needs quotes)');
    else if (isFootnote(cells)) report.leaveOut(at, 'a total or a footnote');
    else return true;
    return false;
  });
  return { names: header.map((name, column) => name || `Column ${column + 1}`), rows: body };
}
