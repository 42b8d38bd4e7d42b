import { allOf, anyOf, inColumns, phrase, type Match } from '../store/match.ts';
import type { RowRange } from '../store/text-index.ts';
import { terms } from '../text/normalize.ts';
import { Grade, raise, silentGrades, type Grades } from './grade.ts';
import type { Lookups } from './lookups.ts';

/** A longer phrase is found by its rarest stretch of this length: each common word in it costs a long read and tells nothing more. */
const PHRASE_WINDOW = 5;
const DENIALS_BEFORE = ['no', 'non', 'not', 'without', 'faux'];
const DENIAL_AFTER = 'free';

function rarestWindow({ catalog }: Lookups, all: string[]): string[] {
  if (all.length <= PHRASE_WINDOW) return all;
  // A word that the catalog lacks was cut short or mistyped, so a stretch without it is wanted.
  const costs = all.map((term) => catalog.text.frequency(term) || 10 * PHRASE_WINDOW * catalog.size);
  const costFrom = (from: number) =>
    costs.slice(from, from + PHRASE_WINDOW).reduce((sum, cost) => sum + cost);
  let best = 0;
  for (let from = 1; from + PHRASE_WINDOW <= all.length; from++)
    if (costFrom(from) < costFrom(best)) best = from;
  return all.slice(best, best + PHRASE_WINDOW);
}

/** Details are left out: there "No" ends one entry, and the next word starts another. */
function denialsOf(words: string[]): Match {
  const denials = [...DENIALS_BEFORE.map((denial) => [denial, ...words]), [...words, DENIAL_AFTER]];
  return inColumns(['title', 'features', 'description'], anyOf(denials.map(phrase)));
}

/** Grades products by whether their text holds some words: together, or else all of them apart. */
export function gradeByText(lookups: Lookups, text: string, range?: RowRange): Grades {
  const grades = silentGrades(lookups.catalog.size);
  const words = terms(text);
  if (!words.length) return grades;
  const together = phrase(rarestWindow(lookups, words));
  const found = lookups.rows(together, range);
  raise(grades, found, words.length > 1 ? Grade.Bullet : Grade.Prose);
  if (words.length > PHRASE_WINDOW) return grades;
  const apart = allOf(words.map((word) => phrase([word])));
  if (words.length > 1) raise(grades, lookups.rows(apart, range), Grade.Broader);
  if (words.length > 1 || found.length)
    raise(grades, lookups.rows(inColumns(['title'], apart), range), Grade.Title);
  if (found.length) for (const row of lookups.rows(denialsOf(words), range)) grades[row] = Grade.Lacks;
  return grades;
}
