import { UNIT_TERMS } from '../../analysis/index-terms.ts';
import { isUnit } from '../../analysis/units.ts';
import data from '../data/goods.json';
import { figureAt } from '../pieces/numbers.ts';
import type { Word } from '../words/words.ts';

/** A number as a measure may be written, with any letters typed against it. */
export interface Magnitude {
  value: number;
  to: number;
  suffix: string;
}

const FRACTIONS = new Map(Object.entries(data.fractions));
const SIGNS: [RegExp, string][] = [
  [/^ ?(?:["”″]|'')/, 'inch'],
  [/^['’′](?!\p{L})/u, 'ft'],
  [/^ ?%/, 'percent'],
  [/^ ?[★⭐]/u, 'star'],
];

function slashedAt(words: readonly Word[], at: number): Magnitude | undefined {
  const [, bottom, suffix] =
    (words[at + 1]?.before === '/' && /^(\d+)([a-z]*)$/.exec(words[at + 1].word)) || [];
  const value = Number(words[at]?.word) / Number(bottom);
  return value < 1 ? { value, to: at + 2, suffix } : undefined;
}

/** "32gb", "1-1/2", ".75", "three quarter", "half a", and the "a" of "a kilo". */
export function magnitudeAt(words: readonly Word[], from: number): Magnitude | undefined {
  if (!words[from] || words[from].sealed) return undefined;
  const slashed = slashedAt(words, from);
  if (slashed) return slashed;
  const figure = figureAt(words, from);
  const isArticle = /^an?$/.test(words[from].word);
  const partAt = figure?.to ?? from + Number(isArticle);
  const part = FRACTIONS.get(words[partAt]?.word);
  if (part) {
    const to =
      partAt +
      1 +
      (/^(?:of )?an? /
        .exec(
          words
            .slice(partAt + 1, partAt + 4)
            .map(({ word }) => `${word} `)
            .join(''),
        )?.[0]
        .trim()
        .split(' ').length ?? 0);
    return { value: part * (figure?.value ?? 1), to, suffix: '' };
  }
  if (!figure)
    return isArticle &&
      UNIT_TERMS.has(words[from + 1]?.word) &&
      from > 0 &&
      words[from + 1].word.length > 3 &&
      words[from + 1].term !== 'star'
      ? { value: 1, to: from + 1, suffix: '' }
      : undefined;
  const isPounds = /^pounds?$/.test(words[figure.to - 1].word);
  if (figure.money && !isPounds) return undefined;
  const to = figure.to - Number(isPounds);
  const mixed = /^[- ]$/.test(words[to]?.before ?? '') && !figure.suffix ? slashedAt(words, to) : undefined;
  if (mixed) return { ...mixed, value: mixed.value + figure.value };
  const value = /(?:^|\s)\.$/.test(words[from].before)
    ? Number(`0.${parseInt(words[from].word)}`)
    : figure.value;
  return { value, to, suffix: figure.suffix };
}

/** The unit that goes with a number: typed against it, a sign, or the word or two after it. */
export function unitAfter(
  words: readonly Word[],
  { to, suffix }: Magnitude,
): { unit: string; to: number } | undefined {
  const sign = suffix ? undefined : SIGNS.find(([pattern]) => pattern.test(words[to - 1].after))?.[1];
  if (sign) return { unit: sign, to };
  if (!suffix && (!words[to] || !/^\+?[- ]?$/.test(words[to].before))) return undefined;
  const first = UNIT_TERMS.get(suffix || words[to].word);
  const next = to + Number(!suffix);
  const pair = `${first} ${UNIT_TERMS.get(words[next]?.word)}`;
  if (isUnit(pair)) return { unit: pair, to: next + 1 };
  return first && isUnit(first) ? { unit: first, to: next } : undefined;
}
