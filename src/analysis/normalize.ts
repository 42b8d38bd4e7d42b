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

const ALPHANUMERIC = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
/** For each ASCII character, its place among those from 1, and otherwise 0. */
const SYMBOLS = new Uint8Array(128).map((_, code) => ALPHANUMERIC.indexOf(String.fromCharCode(code)) + 1);
const LAST_DIGIT = 10;
/** Whether `TOKEN` may go on over this ASCII character: after a digit, or after a letter. */
const [JOINS_DIGIT, JOINS_LETTER] = ["'`+#.,", "'`+#"].map((signs) =>
  SYMBOLS.map((_, code) => Number(signs.includes(String.fromCharCode(code)))),
);
/** So many symbols of six bits fit in each of two small integers. */
const PACKED = 5;
const SLOT_BITS = 15;
/** The latest short word to fall in each slot, and its two integers. */
const recent = new Array<Analysis | undefined>(2 ** SLOT_BITS).fill(undefined);
const recentKeys = new Int32Array(2 * recent.length);
/** Where the word that `nextWord` gave lies. */
const span = { start: 0, end: 0 };

/** The next match of `TOKEN`. Most are short and plain ASCII, and are looked up with no pattern and no copy of their text. */
function nextWord(text: string, from: number): Analysis | undefined {
  let start = from;
  let end = from;
  let code = 0;
  let symbol = 0;
  let head = 0;
  let tail = 0;
  for (; end < text.length && (code = text.charCodeAt(end)) < 128; end++) {
    if (!SYMBOLS[code] && end > start) break;
    symbol = SYMBOLS[code];
    if (!symbol) start++;
    else if (end - start < PACKED) head = (head << 6) | symbol;
    else tail = (tail << 6) | symbol;
  }
  if (start === text.length) return undefined;
  if (code >= 128 || (symbol > LAST_DIGIT ? JOINS_LETTER : JOINS_DIGIT)[code]) {
    TOKEN.lastIndex = start;
    const match = TOKEN.exec(text);
    if (!match) return undefined;
    span.start = match.index;
    span.end = TOKEN.lastIndex;
    return analyse(match[0]);
  }
  span.start = start;
  span.end = end;
  if (end - start > 2 * PACKED) return analyse(text.slice(start, end));
  const slot = Math.imul(head ^ Math.imul(tail, 0x85ebca6b), 0x9e3779b1) >>> (32 - SLOT_BITS);
  if (recentKeys[2 * slot] !== head || recentKeys[2 * slot + 1] !== tail) {
    recent[slot] = analyse(text.slice(start, end));
    recentKeys[2 * slot] = head;
    recentKeys[2 * slot + 1] = tail;
  }
  return recent[slot];
}

/** The one normaliser: the index, the lexicon and the reader all see text through it. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  let awaited: string[] | undefined;
  for (let found = nextWord(text, 0); found; found = nextWord(text, span.end)) {
    const { word, term, parts, endings } = found;
    if (!word) continue;
    const { start, end } = span;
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
