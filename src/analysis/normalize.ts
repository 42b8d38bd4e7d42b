import { stemmer } from 'stemmer';
import wordForms from './data/word-forms.json';

export interface Token {
  /** Lower case, without accents or apostrophes, in American spelling: `Colours` is `colors`, `don't` is `dont`. */
  word: string;
  /** The word's stem: letters, digits, inner dots and the signs of `c++` and `c#`. */
  term: string;
  /** UTF-16 offsets into the text. Punctuation is whatever lies between two tokens. */
  start: number;
  end: number;
}

const SPELLINGS = new Map(Object.entries(wordForms.spellings));
/** Words that Porter's rules would merge with another (`shorts`, `short`) or keep from their own kin (`scarves`). */
const FIXED_TERMS = new Map(Object.entries(wordForms.terms));
/** Compounds get one form however they are written: `tshirt` is two tokens, and `cross-body` one. */
const SPLITS = new Map(Object.entries(wordForms.split).map(([whole, parts]) => [whole, parts.split(' ')]));
const JOINED_ENDINGS = new Map<string, string[]>();
for (const compound of wordForms.joined) {
  const [first, last] = compound.split(' ');
  JOINED_ENDINGS.set(first, [...(JOINED_ENDINGS.get(first) ?? []), last, `${last}s`]);
}

// Scripts written without spaces give a token a character, so that any run of them can be found as a phrase.
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー`;
const LETTER = String.raw`(?:(?![${UNSPACED}])[\p{L}\p{N}])`;
const JOINER = String.raw`\p{M}|(?<=\p{L})['’‘\x60](?=[a-zA-Z])|(?<=\d)\.(?=\d)|(?<=\d),(?=\d{3}(?!\d))`;
// The signs of C++, C# and S9+ tell products apart. After a number or a longer word, a plus means "or more" or "and".
const SIGNED = String.raw`(?:[a-zA-Z](?:\+\+|[+#])|[a-zA-Z]{1,2}\d{1,3}\+)(?![\p{L}\d+])|[a-zA-Z]\+\+`;
const TOKEN = new RegExp(
  String.raw`${SIGNED}|[${UNSPACED}][\p{M}ﾞﾟ]*|${LETTER}(?:[a-zA-Z0-9]|${LETTER}|${JOINER})*`,
  'gu',
);
/** Letters that Unicode does not take apart, as people type them on an English keyboard. */
const PLAIN_LETTERS = new Map(Object.entries(wordForms.letters));

const PLAIN = /^[a-zA-Z0-9]+$/;
const MAX_CACHED_WORDS = 100_000;

interface Analysis {
  word: string;
  term: string;
  /** The two words that it is written for. */
  parts: string[] | undefined;
  /** The words with which it forms a compound. */
  endings: string[] | undefined;
}

const cache = new Map<string, Analysis>();

function fold(written: string): string {
  if (PLAIN.test(written)) return written.toLowerCase();
  return written
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{N}\p{M}.+#]/gu, '')
    .replace(/\p{L}{2,}/gu, (run) =>
      Array.from(run, (letter) => PLAIN_LETTERS.get(letter) ?? letter).join(''),
    )
    .normalize('NFC');
}

function analyse(written: string): Analysis {
  let known = cache.get(written);
  if (!known) {
    const folded = fold(written);
    const word = SPELLINGS.get(folded) ?? folded;
    known = { word, term: termOf(word), parts: SPLITS.get(word), endings: JOINED_ENDINGS.get(word) };
    if (cache.size >= MAX_CACHED_WORDS) cache.clear();
    cache.set(written, known);
  }
  return known;
}

/** The index term of a word that is already folded. */
export function termOf(word: string): string {
  return FIXED_TERMS.get(word) ?? (/^[a-z]{3,40}$/.test(word) ? stemmer(word) : word);
}

function splitTokens(parts: string[], start: number, end: number): Token[] {
  const [first, last] = parts;
  // Counted from the end, since the first part may have been respelled: `colourblock`.
  const middle = Math.max(start + 1, end - last.length);
  return [
    { word: first, term: termOf(first), start, end: middle },
    { word: last, term: termOf(last), start: middle, end },
  ];
}

/** The one normaliser: the index, the lexicon and the reader all see text through it. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let awaited: string[] | undefined;
  // Not matchAll, which copies the pattern on every call.
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const { word, term, parts, endings } = analyse(match[0]);
    if (!word) continue;
    const start = match.index;
    const end = TOKEN.lastIndex;
    const previous = awaited?.includes(word) ? tokens.at(-1) : undefined;
    awaited = endings;
    if (parts) tokens.push(...splitTokens(parts, start, end));
    else if (previous && start === previous.end + 1 && ' -'.includes(text[previous.end])) {
      const whole = previous.word + word;
      tokens[tokens.length - 1] = { word: whole, term: termOf(whole), start: previous.start, end };
      awaited = undefined;
    } else tokens.push({ word, term, start, end });
  }
  return tokens;
}

export function terms(text: string): string[] {
  return tokenize(text).map((token) => token.term);
}
