import type { Concept } from '../../analysis/concept.ts';
import links from '../../analysis/data/phrasing.json';
import { analyseText, indexTerms, type IndexTerm } from '../../analysis/index-terms.ts';
import { eachSharedRow } from '../../common/sorted.ts';
import type { Catalog } from '../../store/catalog.ts';
import { COLUMN, followedBy, NO_POSTINGS, type Postings } from '../../store/postings.ts';
import { placeOf } from '../rows.ts';
import { soughtIn } from '../words/query.ts';
import { cachedGrades, Grade, raise, silentGrades, type Grades } from './grade.ts';

/** A longer quotation is found by its rarest stretch of this length: each common word in it costs a long read and tells nothing more. */
const PHRASE_WINDOW = 4;
const DENIALS_BEFORE = indexTerms(links.denials);
const DENIAL_AFTER = 'free';
/** A detail's name is not indexed. */
const DETAIL_NAME = /^[^:]{1,40}: /;

function rarestWindow({ text, size }: Catalog, all: string[]): string[] {
  if (all.length <= PHRASE_WINDOW) return all;
  // A word that the catalog lacks was cut short or mistyped, so a stretch without it is wanted.
  const costs = all.map((term) => text.frequency(term) || 10 * PHRASE_WINDOW * size);
  const costFrom = (from: number) =>
    costs.slice(from, from + PHRASE_WINDOW).reduce((sum, cost) => sum + cost);
  let best = 0;
  for (let from = 1; from + PHRASE_WINDOW <= all.length; from++)
    if (costFrom(from) < costFrom(best)) best = from;
  return all.slice(best, best + PHRASE_WINDOW);
}

/** Grades products by whether their text holds a quotation. The result is shared: don't change it. */
export function gradeByQuote(catalog: Catalog, text: string): Grades {
  return cachedGrades(catalog, `quote ${text}`, () => {
    const grades = silentGrades(catalog.size);
    const terms = rarestWindow(catalog, indexTerms(text.replace(DETAIL_NAME, '')));
    raise(grades, catalog.text.postings(terms).rows, Grade.Bullet);
    return grades;
  });
}

/** The rows whose title names a brand. Those that are filed under it may be left out. */
export function titledRows({ text, factIndex }: Catalog, brand: Concept): Uint32Array {
  const known = factIndex.find(brand);
  if (known) return factIndex.titled(known.id);
  const { rows, start, places } = text.postings(indexTerms(brand.value));
  return rows.filter((_, at) => places[start[at]] < COLUMN);
}

function standsAt(postings: Postings, row: number, place: number): boolean {
  const at = placeOf(postings.rows, row);
  for (let each = postings.start[at]; at >= 0 && each < postings.start[at + 1]; each++)
    if (postings.places[each] === place) return true;
  return false;
}

/** The rows that have the phrase only to deny it: "no wool", "wool-free". */
function deniers({ text }: Catalog, terms: readonly string[]): number[] {
  const phrase = text.postings(terms);
  const denials = [
    ...DENIALS_BEFORE.map((denial) => ({ postings: text.postings([denial, ...terms]), shift: -1 })),
    { postings: text.postings([...terms, DENIAL_AFTER]), shift: 0 },
  ];
  return [...new Set(denials.flatMap(({ postings }) => [...postings.rows]))].filter((row) => {
    const at = placeOf(phrase.rows, row);
    return phrase.places
      .subarray(phrase.start[at], phrase.start[at + 1])
      .every((place) => denials.some(({ postings, shift }) => standsAt(postings, row, place + shift)));
  });
}

/** How many terms may stand between the figures of "8 ft. W x 10 ft. L". */
const BETWEEN_FIGURES = 3;
const MOST_FIGURES = 3;

/** Two or three figures with an "x" between, however a listing writes their units, and in either order. */
function gradeDimensions({ text, size }: Catalog, terms: readonly IndexTerm[]): Grades {
  const figures = terms.filter(({ is }) => is === 'number').map(({ term }) => term);
  const unit = terms.at(-1)!.is === 'unit' ? [terms.at(-1)!.term] : [];
  const rowsIn = (order: string[]) => {
    let runs = [text.postings([order.at(-1)!, ...unit])];
    for (const figure of order.slice(0, -1).reverse())
      runs = runs.flatMap((run) =>
        Array.from({ length: BETWEEN_FIGURES + 1 }, (_, between) =>
          followedBy(text.postings([figure]), run, between + 1),
        ),
      );
    return runs.map(({ rows }) => rows);
  };
  const grades = silentGrades(size);
  for (const rows of [figures, figures.toReversed()].flatMap(rowsIn)) raise(grades, rows, Grade.Bullet);
  return grades;
}

/** Grades products by whether their text holds all of some words. */
export function gradeByText(catalog: Catalog, text: string): Grades {
  const analysed = analyseText(text);
  const isDimensions = analysed.every(({ is }) => is !== 'word') && analysed.some(({ times }) => times);
  if (isDimensions && analysed.length <= MOST_FIGURES * 2) return gradeDimensions(catalog, analysed);
  const grades = silentGrades(catalog.size);
  const words = soughtIn(catalog, text);
  // The parts of a code, and a number and its unit, count only side by side.
  const whole = /\d/.test(text) && words.every(({ token }) => token <= words[0].token + 1);
  const terms = indexTerms(text);
  const parts = whole ? [catalog.text.postings(terms)] : words.map(({ exact }) => exact);
  const { rows } = parts[0] ?? NO_POSTINGS;
  const [anywhere, titled] = [new Uint8Array(rows.length), new Uint8Array(rows.length)];
  for (const part of parts)
    eachSharedRow(rows, part.rows, (at, its) => {
      anywhere[at]++;
      if (part.places[part.start[its]] < COLUMN) titled[at]++;
    });
  for (let at = 0; at < rows.length; at++)
    if (anywhere[at] === parts.length)
      grades[rows[at]] = titled[at] === parts.length ? Grade.Title : Grade.Prose;
  if (terms.length > 1) raise(grades, catalog.text.postings(terms).rows, Grade.Bullet);
  for (const row of terms.length ? deniers(catalog, terms) : []) grades[row] = Grade.Lacks;
  return grades;
}
