import data from './data/units.json';
import { termOf, tokenize, type Token } from './normalize.ts';

/** One entry of the text index. A token may give several (`hd650`), and several tokens one (`1-1/2`). */
export interface IndexTerm {
  term: string;
  /** The place of the token that it starts in. */
  token: number;
  is: 'word' | 'number' | 'unit';
  /** An "x" follows it, as in a product's dimensions. */
  times?: true;
}

const PREFIXES = Object.keys(data.prefixes);
/** From each spelling of a unit, or of the `cu` or `sq` before one, to its term. */
export const UNIT_TERMS: ReadonlyMap<string, string> = new Map(
  [
    ...Object.entries(data.units).map(([unit, { spellings }]) => [unit, spellings]),
    ...Object.entries(data.prefixes),
  ].flatMap(([unit, spellings]) => spellings.split(' ').map((each) => [each, unit])),
);
const SPELLED = new Map(
  'two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, at) => [word, `${at + 2}`]),
);
/** The words that can be more than a word. */
const SPECIAL = new Set([...SPELLED.keys(), ...UNIT_TERMS.keys(), 'x']);
const VULGAR_FRACTION = /^(\d*?)(\d)⁄(\d+)$/;
const RUNS = /\d+(?:\.\d+)*|[^\d.]+/g;
const WHOLE = /^\d+$/;
const DENOMINATORS = new Set([2, 3, 4, 8, 16, 32, 64]);
const SIGN_UNITS: [RegExp, string][] = [
  [/^ ?(?:["”″]|'')/, 'inch'],
  [/^['’′](?!\p{L})/u, 'ft'],
  [/^ ?%/, 'percent'],
];

/** Asked of every word of a catalog, for which a pattern is too slow. */
function hasDigit(word: string): boolean {
  for (let at = 0; at < word.length; at++) if ((word.charCodeAt(at) ^ 0x30) < 10) return true;
  return false;
}

const figure = (value: number) => String(Number(value.toFixed(4)));

function fractionOf(top: string, bottom: string): number | undefined {
  const proper = WHOLE.test(top) && Number(top) < Number(bottom) && DENOMINATORS.has(Number(bottom));
  return proper ? Number(top) / Number(bottom) : undefined;
}

/** Turns the digits that were just added into one number where they end a fraction: `3/4`, `1-1/2`, `1 1/2`. */
function joinFraction(found: IndexTerm[], bottom: string, gapBefore: (token: number) => string): boolean {
  const top = found.at(-1);
  const fraction = top?.is === 'number' ? fractionOf(top.term, bottom) : undefined;
  if (!top || fraction === undefined) return false;
  const whole = found.at(-2);
  const mixed =
    whole?.token === top.token - 1 && WHOLE.test(whole.term) && /^[- ]$/.test(gapBefore(top.token));
  if (mixed) found.pop();
  found.at(-1)!.term = figure(fraction + (mixed ? Number(whole.term) : 0));
  return true;
}

/**
 * The terms by which text is indexed and searched. Letters part from digits, so `HD650` is `hd 650` and `32GB` is
 * `32 GB`; a number has one spelling (`3/4`, `¾`, `.75`), and so has the unit after it.
 */
export function analyseText(text: string, tokens: readonly Token[] = tokenize(text)): IndexTerm[] {
  const found: IndexTerm[] = [];
  const gapBefore = (at: number) => text.slice(tokens[at - 1]?.end ?? 0, tokens[at]?.start);
  const addWord = (word: string, term: string, token: number, adjoins: boolean) => {
    const last = found.at(-1);
    const unit =
      adjoins && last && (last.is === 'number' || PREFIXES.includes(last.term)) && UNIT_TERMS.get(word);
    // The "x" of a dimension is written too many ways to search by.
    if (word === 'x' && last && last.is !== 'word') last.times = true;
    else if (unit) found.push(...unit.split(' ').map((part) => ({ term: part, token, is: 'unit' as const })));
    else found.push({ term, token, is: 'word' });
  };
  tokens.forEach(({ word, term, start, end }, token) => {
    if (!hasDigit(word)) {
      if (!SPECIAL.has(word)) return found.push({ term, token, is: 'word' });
      const spelled = SPELLED.get(word);
      if (spelled) found.push({ term: spelled, token, is: 'number' });
      else addWord(word, term, token, UNIT_TERMS.has(word) && /^\.?[- ]?$/.test(gapBefore(token)));
      return;
    }
    const written = text.slice(start, end);
    const vulgar = written !== word && VULGAR_FRACTION.exec(written.normalize('NFKC'));
    const runs = vulgar
      ? [figure(Number(vulgar[1]) + Number(vulgar[2]) / Number(vulgar[3]))]
      : word.match(RUNS)!;
    const gap = gapBefore(token);
    runs.forEach((run, at) => {
      if (!hasDigit(run)) return addWord(run, run === '+' ? 'plus' : termOf(run), token, at > 0);
      if (at === 0 && gap === '/' && joinFraction(found, run, gapBefore)) return;
      const pointed = at === 0 && /(?:^|\s)\.$/.test(gap) && WHOLE.test(run);
      const number = pointed ? `0.${run}` : run;
      found.push({ term: /^\d+\.\d+$/.test(number) ? figure(Number(number)) : number, token, is: 'number' });
    });
    const after = gapBefore(token + 1);
    if (after === ' ') return;
    const sign = found.at(-1)!.is === 'number' && SIGN_UNITS.find(([pattern]) => pattern.test(after));
    if (/^ ?[×*] ?$/.test(after)) found.at(-1)!.times = true;
    if (sign) found.push({ term: sign[1], token, is: 'unit' });
  });
  return found;
}

export const indexTerms = (text: string): string[] => analyseText(text).map(({ term }) => term);
