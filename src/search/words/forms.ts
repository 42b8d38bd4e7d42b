import { termOf } from '../../analysis/normalize.ts';
import { completions, halves, nearSpellings } from '../../analysis/spelling.ts';
import type { Catalog } from '../../store/catalog.ts';
import { NO_POSTINGS, type Postings } from '../../store/postings.ts';
import settings from '../data/relevance.json';

/** One way in which a listing may write a sought word, and how much that counts. */
export interface Form {
  terms: string[];
  credit: number;
}

/** Where any of a word's forms stands. */
export interface Found extends Postings {
  /** For each of `rows`. Null where all count in full. */
  credits: Float32Array | null;
}

const { credit } = settings;
const PLAIN_WORD = /^[a-z]{3,}$/;
/** A word that fewer products have may be a seller's slip too. */
const RARE = 3;
const MUCH_COMMONER = 10;
const MAX_GUESSES = 3;
const GUESS_FROM_LENGTH = 4;
const NO_ROW = 2 ** 30 - 1;

/** The very word, joined to a neighbour or split in two: "bath tub" is "bathtub". */
export function sameForms(
  { text, vocabulary }: Catalog,
  word: string,
  term: string,
  beside: readonly string[],
): Form[] {
  const runs = [[term], ...beside.map((joined) => [termOf(joined)])];
  if (PLAIN_WORD.test(word)) runs.push(...halves(word, vocabulary));
  return runs.filter((terms) => text.postings(terms).rows.length).map((terms) => ({ terms, credit: 1 }));
}

/** What a word that few products or none have may have been meant for. */
export function guessedForms({ text, vocabulary }: Catalog, word: string, term: string): Form[] {
  const own = text.frequency(term);
  if (own >= RARE || word.length < GUESS_FROM_LENGTH || !PLAIN_WORD.test(word)) return [];
  const form = (terms: string[], worth: number) => ({
    terms,
    credit: worth * (own ? credit.overRareWord : 1),
  });
  const near = nearSpellings(word, vocabulary).filter(({ count }) => count >= own * MUCH_COMMONER);
  const parts = own ? [] : halves(word, vocabulary).filter(([head]) => head.length > 2);
  return [
    ...near
      .slice(0, MAX_GUESSES)
      .map((each) => form([termOf(each.word)], each.slips > 1 ? credit.twoSlips : credit.oneSlip)),
    ...completions(word, vocabulary)
      .slice(0, MAX_GUESSES)
      .map((whole) => form([termOf(whole)], credit.completion)),
    ...(parts.at(-1) ?? []).map((half) => form([half], credit.half)),
  ];
}

/** A row takes its best form. A form of two terms stands at both places, so that it adjoins the words on either side. */
export function findForms({ text }: Catalog, forms: readonly Form[]): Found {
  if (!forms.length) return { ...NO_POSTINGS, credits: null };
  const [best, ...others] = forms
    .toSorted((a, b) => b.credit - a.credit)
    .map(({ terms, credit }): Found => {
      const postings = text.postings(terms);
      const credits = credit === 1 ? null : new Float32Array(postings.rows.length).fill(credit);
      return { ...(terms.length > 1 ? doubled(postings) : postings), credits };
    });
  return others.reduce(merged, best);
}

function doubled({ rows, start, places }: Postings): Postings {
  const both = new Uint16Array(2 * places.length).map((_, at) => places[at >>> 1] + (at & 1));
  return { rows, start: start.map((at) => 2 * at), places: both };
}

/** The rows of both, each as the first of them has it. One is mostly far longer, and is copied in stretches. */
function merged(first: Found, second: Found): Found {
  const rows = new Uint32Array(first.rows.length + second.rows.length);
  const start = new Uint32Array(rows.length + 1);
  const places = new Uint16Array(first.places.length + second.places.length);
  const credits = (first.credits ?? second.credits) && new Float32Array(rows.length);
  let count = 0;
  /** Copies rows from a place until one reaches `limit`, and gives the place of that. */
  const copy = (from: Found, at: number, limit: number) => {
    const shift = start[count] - from.start[at];
    const firstPlace = from.start[at];
    for (; at < from.rows.length && from.rows[at] < limit; at++) {
      if (credits) credits[count] = from.credits ? from.credits[at] : 1;
      rows[count] = from.rows[at];
      start[++count] = from.start[at + 1] + shift;
    }
    for (let each = firstPlace, end = from.start[at]; each < end; each++)
      places[each + shift] = from.places[each];
    return at;
  };
  const rowAt = (list: Found, at: number) => (at < list.rows.length ? list.rows[at] : NO_ROW);
  for (let at = 0, other = 0; at < first.rows.length || other < second.rows.length;) {
    at = copy(first, at, rowAt(second, other));
    if (rowAt(first, at) === rowAt(second, other)) other++;
    else other = copy(second, other, rowAt(first, at));
  }
  return { rows: rows.subarray(0, count), start, places, credits: credits && credits.subarray(0, count) };
}
