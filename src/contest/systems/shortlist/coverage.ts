import { meanCredit, type Clause } from '../request/clauses.ts';

/** Clauses in the groups that are counted: each turn's together, or each by itself. */
export function groupClauses(clauses: readonly Clause[], unit: 'turn' | 'clause'): Clause[][] {
  if (unit === 'clause') return clauses.map((clause) => [clause]);
  const turns = [...new Set(clauses.map(({ turn }) => turn))];
  return turns.map((turn) => clauses.filter((clause) => clause.turn === turn));
}

/** The share of the groups that a product bears out. Squaring favors one whole group over the halves of two. */
export function coverageOf(groups: readonly Clause[][], row: number): number {
  return groups.reduce((sum, group) => sum + meanCredit(group, row) ** 2, 0) / (groups.length || 1);
}
