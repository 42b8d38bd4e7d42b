import { atLeast, Grade, type Grades } from '../retrieval/grade.ts';
import { rowsPassing, type Rows } from '../retrieval/rows.ts';
import type { Evidence } from './evidence.ts';

/** An outsider must meet this many more wishes than any product of the type does. */
const LEAD = 2;

const MEETS = atLeast(Grade.Near);

/** Wish by wish, drops the rows that have missed too many. Few are left after the first. */
function rowsMeeting(rows: Rows, wants: readonly Grades[], least: number, misses: Uint8Array): Rows {
  const allowed = new Uint8Array(wants.length + 1).fill(1, 0, wants.length - least + 1);
  return wants.reduce((left, grades, index) => {
    countMisses(misses, grades, left);
    return index < wants.length - least ? left : rowsPassing(left, misses, allowed);
  }, rows);
}

function countMisses(misses: Uint8Array, grades: Grades, rows: Rows): void {
  for (let at = 0; at < rows.length; at++) misses[rows[at]] += 1 - MEETS[grades[rows[at]]];
}

function fewestMisses(misses: Uint8Array, wants: readonly Grades[], rows: Rows): number {
  for (const grades of wants) countMisses(misses, grades, rows);
  let fewest = wants.length;
  for (let at = 0; at < rows.length; at++) if (misses[rows[at]] < fewest) fewest = misses[rows[at]];
  return fewest;
}

/** Products of quite another type that meet far more of the wishes, which suggests that the type was misnamed or misread. */
export function outsiders([, ...rest]: readonly Evidence[], pool: Rows, everything: Rows): ArrayLike<number> {
  const wants = rest
    .filter(({ criterion }) => criterion.kind === 'wish' && criterion.polarity === 'want')
    .map(({ grades }) => grades);
  if (wants.length <= LEAD || pool.length === everything.length) return [];
  const misses = new Uint8Array(everything.length);
  const least = wants.length - fewestMisses(misses, wants, pool) + LEAD;
  return least > wants.length ? [] : rowsMeeting(everything, wants, least, misses.fill(0));
}
