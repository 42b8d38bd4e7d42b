import settings from '../settings.json';
import type { Noted } from '../system.ts';
import { rerank, type Candidates } from './candidates.ts';
import { meanCredit } from './clauses.ts';
import { rescored } from './hits.ts';
import type { Intent } from './query.ts';

/** Boosts a product by the share of the request that it bears out, counting each turn's clauses together or each by itself. */
export function boostCoverage(
  candidates: Candidates,
  unit: 'turn' | 'clause',
  intent?: Intent,
): Noted<Candidates> {
  const { clauses, details } = candidates.query;
  const groups =
    unit === 'clause'
      ? clauses.map((clause) => [clause])
      : [...new Set(clauses.map(({ turn }) => turn))].map((turn) =>
          clauses.filter((clause) => clause.turn === turn),
        );
  // Squaring favors one whole group over the halves of two.
  const coverageOf = (row: number) =>
    groups.reduce((sum, group) => sum + meanCredit(group, row) ** 2, 0) / (groups.length || 1);
  const required = intent === 'buying' ? details.filter(({ hard }) => hard) : [];
  const boostOf = (row: number) =>
    settings.coverage[unit] * coverageOf(row) + settings.coverage.requirement * meanCredit(required, row);
  const hits = rescored(candidates.hits, ({ row, score }) => score + boostOf(row));
  return rerank(candidates, hits, {
    counted: groups.length,
    coverAll: hits.filter(({ row }) => coverageOf(row) === 1).length,
  });
}
