import { type Figure, FIGURES, type Figures, formatFigure } from './figures.ts';
import type { Verdict } from './targets.ts';

/** Markdown that also reads well in a terminal. */
function table(rows: string[][]): string {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)));
  const line = (cells: string[]) =>
    `| ${cells.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join(' | ')} |`;
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column ? ':' : '-'));
  return [rows[0], rule, ...rows.slice(1)].map(line).join('\n');
}

export type Column = [heading: string, figures: Figures];

export function figureTable(columns: Column[]): string {
  const rows = (Object.keys(FIGURES) as Figure[])
    .filter((figure) => columns.some(([, figures]) => figures[figure] !== undefined))
    .map((figure) => [
      FIGURES[figure][0],
      ...columns.map(([, figures]) => formatFigure(figure, figures[figure])),
    ]);
  return table([['', ...columns.map(([heading]) => heading)], ...rows]);
}

export function verdictTable(verdicts: Verdict[]): string {
  return table([
    ['Target', 'Winnow', 'Beside', 'Ratio', 'At most', ''],
    ...verdicts.map(({ target, winnow, beside, ratio, limit, verdict }) => [
      target,
      winnow,
      beside,
      ratio,
      limit,
      verdict,
    ]),
  ]);
}
