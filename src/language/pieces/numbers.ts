import data from '../data/amounts.json';
import { isWordOf } from '../words/classes.ts';
import { wordSet } from '../words/lists.ts';
import type { Word } from '../words/words.ts';

export interface Figure {
  value: number;
  to: number;
  /** It came with a currency, as a sign or a word. */
  money: boolean;
  /** Letters typed against the digits, other than a currency: `mm`, `ish`, `k`. */
  suffix: string;
}

const UNITS = new Map(Object.entries(data.numbers));
export const SCALES = new Map(Object.entries(data.scales));
const NOTES = new Map(Object.entries(data.notes));
export const CURRENCIES = wordSet(data.currencies);
const SIGN_BEFORE = /\p{Sc}\s?$/u;
const SIGN_AFTER = /^\p{Sc}|^ \p{Sc}(?:\s|$|[,.!?])/u;
const DIGITS = /^(\d{1,9}(?:\.\d{1,4})?)([a-z]*)$/;
const MAX_SPELLED_WORDS = 10;

/** "thirty five", "a hundred and fifty", "a couple hundred", and "two fifty" for 250. */
function spelledAt(words: readonly Word[], from: number): { value: number; to: number } | undefined {
  let [total, part, to] = [0, 0, from];
  for (
    let at = from;
    at < words.length && at < from + MAX_SPELLED_WORDS && (at === from || !words[at].afterPause);
    at++
  ) {
    const { word } = words[at];
    const [unit, scale] = [UNITS.get(word), SCALES.get(word)];
    const next = words[at + 1]?.word ?? '';
    if (unit !== undefined) {
      const open = part % 100;
      if (part > 0 && part < 10 && !total && unit >= 20) part = part * 100 + unit;
      else if (open === 0 || (open >= 20 && open % 10 === 0 && unit < 10)) part += unit;
      else break;
    } else if (scale === 100) part = (part || 1) * scale;
    else if (scale && (at > from || word !== 'grand')) [total, part] = [total + (part || 1) * scale, 0];
    else if (word === 'a' && at === from && (SCALES.has(next) || next === 'couple')) continue;
    else if (word === 'couple' && !part && (SCALES.has(next) || next === 'of')) {
      part = 2;
      at += next === 'of' ? 1 : 0;
      continue;
    } else if (
      word === 'and' &&
      SCALES.has(words[at - 1]?.word) &&
      at > from &&
      UNITS.has(next) &&
      !/hundred/.test(words[at + 2]?.word ?? '')
    )
      continue;
    else break;
    to = at + 1;
  }
  return to > from ? { value: total + part, to } : undefined;
}

function bareFigureAt(words: readonly Word[], from: number): Figure | undefined {
  const { word } = words[from];
  const noteAt = word === 'a' ? from + 1 : from;
  const note = NOTES.get(words[noteAt]?.word);
  if (note) return { value: note, to: noteAt + 1, money: true, suffix: '' };
  const digits = DIGITS.exec(word);
  if (!digits) {
    const rough = UNITS.get(word.replace(/ish$/, ''));
    if (rough && word.endsWith('ish')) return { value: rough, to: from + 1, money: false, suffix: 'ish' };
    const spelled = spelledAt(words, from);
    return spelled && { ...spelled, money: words[spelled.to - 1].word === 'grand', suffix: '' };
  }
  const [value, suffix] = [Number(digits[1]), digits[2]];
  const next = words[from + 1];
  if (!suffix && next?.before === ',' && /^\d\d$/.test(next.word)) {
    return { value: Number(`${digits[1]}.${next.word}`), to: from + 2, money: false, suffix };
  }
  const scale = !suffix && next && !next.afterPause ? SCALES.get(next.word) : undefined;
  if (scale) return { value: value * scale, to: from + 2, money: next.word === 'grand', suffix };
  const money = CURRENCIES.has(suffix);
  return { value, to: from + 1, money, suffix: money ? '' : suffix };
}

/** The number that starts at a word, with its currency. */
export function figureAt(words: readonly Word[], start: number): Figure | undefined {
  const prefixed = isWordOf('currencyPrefix', words[start]?.word);
  const from = prefixed ? start + 1 : start;
  const whole = words[from] && bareFigureAt(words, from);
  if (!whole) return undefined;
  const half = ['and', 'a', 'half'].every((word, at) => words[whole.to + at]?.word === word);
  const figure = half ? { ...whole, value: whole.value + 0.5, to: whole.to + 3 } : whole;
  const next = words[figure.to];
  if (next && !next.afterPause && CURRENCIES.has(next.word))
    return { ...figure, to: figure.to + 1, money: true };
  const signed = SIGN_BEFORE.test(words[from].before) || SIGN_AFTER.test(words[figure.to - 1].after);
  return { ...figure, money: figure.money || prefixed || signed };
}
