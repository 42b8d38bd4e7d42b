import { estimate, type Estimate } from './bootstrap.ts';
import { formatChange, formatInterval, formatScore } from './format.ts';
import type { Replay } from './replay.ts';
import { sessionScore, technicalScore, type Metrics, type Report } from './score.ts';
import { SCENARIOS } from '../contest/simulator/sessions.ts';
import type { Run } from './study.ts';

/** Cells by row and column name, as `console.table` takes them. */
export type Table = Record<string, Record<string, string | number>>;

function metricCells(metrics: Metrics, score: Estimate) {
  return {
    'hit@10': metrics.hit_rate_at_10.toFixed(3),
    MRR: metrics.mrr.toFixed(3),
    MTTC: metrics.mttc.toFixed(2),
    score: formatScore(technicalScore(metrics)),
    '95% interval': formatInterval(score),
  };
}

export function scenarioTable(report: Report, seed: number): Table {
  const table: Table = {};
  for (const name of [...SCENARIOS, 'all'] as const) {
    const metrics = name === 'all' ? report : report.scenario_metrics[name];
    if (!metrics) continue;
    const results = report.sessions.filter((result) => name === 'all' || result.scenario_type === name);
    table[name] = {
      sessions: results.length,
      ...metricCells(metrics, estimate(results.map(sessionScore), seed)),
    };
  }
  return table;
}

export function comparisonTable(runs: readonly Run[]): Table {
  return Object.fromEntries(
    runs.map(({ label, report, score, difference, baseline }) => [
      label,
      {
        ...metricCells(report, score),
        difference: difference ? formatChange(difference.mean) : '',
        'paired interval': difference ? formatInterval(difference, formatChange) : '',
        against: baseline ?? '',
      },
    ]),
  );
}

export function replayTable({ turns }: Replay): Table {
  return Object.fromEntries(
    turns.map(({ turn, message, asked, listed, rank, place, trace }) => [
      `turn ${turn}`,
      {
        shopper: message,
        asked: asked ?? '',
        listed: listed.length,
        'target in list': rank ?? '',
        'target in ranking': place ?? '',
        candidates: trace?.candidates ?? '',
      },
    ]),
  );
}

/** Columns padded for a terminal. `corner` heads the row names. */
export function formatTable(table: Table, corner = ''): string {
  const columns = Object.keys(Object.values(table)[0] ?? {});
  const body = Object.entries(table).map(([name, cells]) => [
    name,
    ...columns.map((key) => String(cells[key])),
  ]);
  const rows = [[corner, ...columns], ...body];
  const padded = rows[0].map((_, column) => {
    const width = Math.max(...rows.map((row) => row[column].length));
    const isFigures = column > 0 && body.every((row) => /^(?:[+−]?\d|$)/.test(row[column]));
    return rows.map((row) => (isFigures ? row[column].padStart(width) : row[column].padEnd(width)));
  });
  const lines = rows.map((_, row) => padded.map((cells) => cells[row]).join('  '));
  return lines.map((line) => line.trimEnd()).join('\n');
}
