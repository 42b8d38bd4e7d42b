import { Grade } from '../retrieval/grade.ts';
import type { Rows } from '../retrieval/rows.ts';
import type { Evidence } from './evidence.ts';

/** An outsider must meet this many more wishes than any product of the type does. */
const LEAD = 2;

/** Products of quite another type that meet far more of the wishes, which suggests that the type was misnamed or misread. */
export function outsiders([category, ...rest]: readonly Evidence[], pool: Rows): number[] {
  const wants = rest.filter(({ criterion }) => criterion.kind === 'wish' && criterion.polarity === 'want');
  if (wants.length <= LEAD || pool.length === category.grades.length) return [];
  const near = Grade.Near;
  const met = new Uint8Array(category.grades.length);
  for (const { grades } of wants)
    for (let row = 0; row < met.length; row++) met[row] += grades[row] >= near ? 1 : 0;
  const needed = LEAD + pool.reduce((most, row) => Math.max(most, met[row]), 0);
  const found: number[] = [];
  if (needed <= wants.length)
    for (let row = 0; row < met.length; row++) if (met[row] >= needed) found.push(row);
  return found;
}
