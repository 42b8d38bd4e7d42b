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
  const lists = forms
    .toSorted((a, b) => b.credit - a.credit)
    .map((form) => ({ ...form, postings: text.postings(form.terms), at: 0 }));
  if (lists.length === 1 && forms[0].credit === 1 && forms[0].terms.length === 1)
    return { ...lists[0].postings, credits: null };
  const room = (of: (postings: Postings) => number) =>
    lists.reduce((sum, { postings }) => sum + of(postings), 0);
  const rows = new Uint32Array(room((each) => each.rows.length));
  const [start, credits] = [new Uint32Array(rows.length + 1), new Float32Array(rows.length)];
  const places = new Uint16Array(2 * room((each) => each.places.length));
  let [count, placeCount] = [0, 0];
  for (;;) {
    let best: (typeof lists)[number] | undefined;
    let row = Infinity;
    for (const list of lists) {
      if (list.at < list.postings.rows.length && list.postings.rows[list.at] < row) {
        best = list;
        row = list.postings.rows[list.at];
      }
    }
    if (!best) break;
    for (let at = best.postings.start[best.at]; at < best.postings.start[best.at + 1]; at++) {
      places[placeCount++] = best.postings.places[at];
      if (best.terms.length > 1) places[placeCount++] = best.postings.places[at] + 1;
    }
    rows[count] = row;
    credits[count++] = best.credit;
    start[count] = placeCount;
    for (const list of lists) if (list.postings.rows[list.at] === row) list.at++;
  }
  return { rows: rows.subarray(0, count), start, places, credits };
}
