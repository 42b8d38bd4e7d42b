import { rowsWhere, type Rows } from '../../../search/rows.ts';
import { meets, type Clause } from '../request/clauses.ts';

export interface Narrowed {
  rows: Rows;
  /** The clauses that these rows were not held to. */
  dropped: Clause[];
}

export function meetingAll(rows: Rows, clauses: readonly Clause[]): Rows {
  return clauses.reduce((kept, clause) => rowsWhere(kept, (row) => meets(clause, row)), rows);
}

/** Requirements before preferences, then by importance, then the newer first. */
function firmestFirst(clauses: readonly Clause[]): Clause[] {
  return clauses.toSorted(
    (a, b) => Number(b.hard) - Number(a.hard) || b.importance - a.importance || b.turn - a.turn,
  );
}

/** Intersects the holders of each clause: exact ones where there are any. A clause that would leave nothing is passed over. */
export function intersect(rows: Rows, clauses: readonly Clause[]): Narrowed {
  const dropped: Clause[] = [];
  let kept = rows;
  for (const clause of firmestFirst(clauses)) {
    const exact = rowsWhere(kept, clause.isExact);
    const holders = exact.length ? exact : meetingAll(kept, [clause]);
    if (holders.length) kept = holders;
    else dropped.push(clause);
  }
  return { rows: kept, dropped };
}

/** Gives up one clause a rung, the least firm first, until enough products are left. One that nothing meets goes at once. */
export function climbDown(rows: Rows, clauses: readonly Clause[], enough: number): Narrowed {
  const held = firmestFirst(clauses).filter((clause) => rows.some((row) => meets(clause, row)));
  let kept = meetingAll(rows, held);
  while (kept.length < enough && held.pop()) kept = meetingAll(rows, held);
  return { rows: kept, dropped: clauses.filter((clause) => !held.includes(clause)) };
}
