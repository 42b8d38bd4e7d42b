import { allOf, anyOf, inColumns, phrase, type Match } from '../store/match.ts';
import phrasing from '../analysis/data/phrasing.json';
import { terms } from '../analysis/normalize.ts';
import { Grade, raise, silentGrades, type Grades } from './grade.ts';
import type { Lookups } from './lookups.ts';
import type { Scope } from './scope.ts';

/** A longer phrase is found by its rarest stretch of this length: each common word in it costs a long read and tells nothing more. */
const PHRASE_WINDOW = 4;
const RARE_FROM_WORDS = 3;
const DENIALS_BEFORE = phrasing.denials.split(', ');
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

function rowsWithPhrase(lookups: Lookups, words: string[], scope: Scope | undefined): Uint32Array {
  return words.length < RARE_FROM_WORDS
    ? lookups.rows(phrase(words), scope)
    : lookups.rareRows(phrase(words), scope);
}

/** Details are left out: there "No" ends one entry, and the next word starts another. */
function denialsOf(words: string[]): Match {
  const denials = [...DENIALS_BEFORE.map((denial) => [denial, ...words]), [...words, DENIAL_AFTER]];
  return inColumns(['title', 'features', 'description'], anyOf(denials.map(phrase)));
}

/** Grades products by whether their text holds a quotation. */
export function gradeByQuote(lookups: Lookups, text: string, within?: Scope): Grades {
  const grades = silentGrades(lookups.catalog.size);
  const words = rarestWindow(lookups, terms(text));
  raise(grades, rowsWithPhrase(lookups, words, lookups.scopeFor(words, within)), Grade.Bullet);
  return grades;
}

/** Grades products by whether their text holds some words: together, or else all of them apart. */
export function gradeByText(lookups: Lookups, text: string, within?: Scope): Grades {
  const grades = silentGrades(lookups.catalog.size);
  const words = rarestWindow(lookups, terms(text));
  if (!words.length) return grades;
  const scope = lookups.scopeFor(words, within);
  const apart = allOf(words.map((word) => phrase([word])));
  const holders = lookups.rows(apart, scope);
  if (!holders.length) return grades;
  raise(grades, holders, words.length > 1 ? Grade.Broader : Grade.Prose);
  if (words.length > 1) raise(grades, rowsWithPhrase(lookups, words, scope), Grade.Bullet);
  raise(grades, lookups.rows(inColumns(['title'], apart), scope), Grade.Title);
  for (const row of lookups.rareRows(denialsOf(words), scope)) grades[row] = Grade.Lacks;
  return grades;
}
