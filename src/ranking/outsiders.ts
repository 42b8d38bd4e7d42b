import { atLeast, Grade, type Grades } from '../retrieval/grade.ts';
import { rowsPassing, type Rows } from '../retrieval/rows.ts';
import type { Evidence } from './evidence.ts';

/** An outsider must meet this many more wishes than any product of the type does. */
const LEAD = 2;

const MEETS = atLeast(Grade.Near);

function countMet(met: Uint8Array, grades: Grades, rows: Rows): void {
  for (let at = 0; at < rows.length; at++) met[rows[at]] += MEETS[grades[rows[at]]];
}

/** Products of quite another type that meet far more of the wishes, which suggests that the type was misnamed or misread. */
export function outsiders([, ...rest]: readonly Evidence[], pool: Rows, everything: Rows): ArrayLike<number> {
  const wants = rest.filter(({ criterion }) => criterion.kind === 'wish' && criterion.polarity === 'want');
  if (wants.length <= LEAD || pool.length === everything.length) return [];
  const met = new Uint8Array(everything.length);
  let most = 0;
  for (const { grades } of wants) countMet(met, grades, pool);
  for (let at = 0; at < pool.length; at++) most = Math.max(most, met[pool[at]]);
  if (most + LEAD > wants.length) return [];
  met.fill(0);
  for (const { grades } of wants) countMet(met, grades, everything);
  return rowsPassing(everything, met, new Uint8Array(wants.length + 1).fill(1, most + LEAD));
}
