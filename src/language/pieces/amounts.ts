import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import data from '../data/amounts.json';
import { isOneOf, isWordOf } from '../words/classes.ts';
import { FILLER, wordSet } from '../words/lists.ts';
import type { Word } from '../words/words.ts';
import { CURRENCIES, figureAt, SCALES, type Figure } from './numbers.ts';
import { PhraseTable } from './phrase-table.ts';
import type { Bound, Candidate, Sense } from './piece.ts';

export const BEFORE = new PhraseTable<Exclude<Bound, 'times'>>({
  ...data.before,
  raise: data.raise,
  lower: data.lower,
});
export const AFTER = new PhraseTable({ ...data.after, age: data.ages });
const FACTORS = new Map(Object.entries(data.factors));
const SCALED = new PhraseTable({
  budget: ['(of/) (that/it) ., (of/) (the/my/that) (budget/price/limit/amount)'],
});
const MEASURES = wordSet(data.measures);
const COUNTS = wordSet(data.counts);

const SOFTENERS = wordSet(data.softeners);
const RANGE_DASH = /^\s?\p{Sc}?\s?[-–—~]\s?\p{Sc}?$/u;
const SIGNS: [RegExp, Bound][] = [
  [/[<≤]=?\s?\p{Sc}?$/u, 'max'],
  [/[>≥]=?\s?\p{Sc}?$/u, 'min'],
  [/[~≈]\s?\p{Sc}?$/u, 'around'],
];

export const AMOUNT_WORDS: ReadonlySet<string> = new Set([
  ...BEFORE.words,
  ...AFTER.words,
  ...CURRENCIES,
  ...MEASURES,
  ...[data.numbers, data.scales, data.notes, data.ordinals].flatMap((table) => Object.keys(table)),
]);

const joined = (words: readonly Word[], at: number) =>
  words[at] && !words[at].afterPause ? words[at].word : '';

function rangeEnd(words: readonly Word[], low: Figure, opened: boolean): Figure | undefined {
  const link = joined(words, low.to);
  if (link === 'up' && joined(words, low.to + 1) === 'to' && opened) return figureAt(words, low.to + 2);
  const dashed = RANGE_DASH.test(words[low.to]?.before ?? '');
  if (!dashed && !isWordOf('rangeLink', link) && !(opened && link === 'and')) return undefined;
  const start = dashed ? low.to : low.to + 1;
  return figureAt(words, start) ?? (words[start]?.word === 'a' ? figureAt(words, start + 1) : undefined);
}

/** "14k" is gold and "4k" a screen, but "under 2k" is money. */
function isThousands(figure: Figure, bounded: boolean, words: readonly Word[]): boolean {
  if (figure.suffix !== 'k') return false;
  const karats = data.karats.includes(figure.value) && words.some(({ word }) => word === data.karatsOf);
  return figure.money || (bounded && !karats);
}

/** A bare or rough measure is searched as listings write it: "about three carats" is "3 carat". */
function measureOf(last: Figure, unit: string, exact: boolean): Sense {
  const singular = isWordOf('pluralUnit', unit) ? unit.replace(/(?<=ch)es$|s$/, '') : unit;
  return { kind: 'word', names: 'measure', ...(exact && { spelled: `${last.value} ${singular}` }) };
}

function unitSense(
  words: readonly Word[],
  last: Figure,
  exact: boolean,
): { sense: Sense; to: number } | undefined {
  const weight =
    /^pounds?$/.test(words[last.to - 1].word) &&
    words.some(({ word }) => /^(?:weigh|lost|gained|lose|losing|dropped)/.test(word));
  if (weight) return { sense: { kind: 'filler' }, to: last.to };
  if (last.money) return undefined;
  const measure: Sense = { kind: 'word', names: 'measure' };
  const { after } = words[last.to - 1];
  if (after.startsWith('%'))
    return { sense: last.value === 0 ? { kind: 'cue', role: 'no' } : { kind: 'filler' }, to: last.to };
  if (MEASURES.has(last.suffix) || last.suffix === 'in' || /^["”″]/.test(after))
    return { sense: measure, to: last.to };
  const unit = joined(words, last.to);
  if (unit === 'percent') return { sense: { kind: 'filler' }, to: last.to + 1 };
  if (unit === 'pair' && last.value === 1) return { sense: { kind: 'filler' }, to: last.to + 1 };
  if (MEASURES.has(unit)) return { sense: measureOf(last, unit, exact), to: last.to + 1 };
  return COUNTS.has(unit) && !AFTER.longestAt(words, last.to)
    ? { sense: { kind: 'filler' }, to: last.to + 1 }
    : undefined;
}

/** A number or a range, with the words that bound it and its unit. */
export function amountAt(words: readonly Word[], from: number): Candidate | undefined {
  const factor = FACTORS.get(words[from].word);
  const scaledThing = factor && SCALED.longestAt(words, from + 1);
  if (factor && scaledThing)
    return {
      from,
      to: scaledThing.to,
      sense: { kind: 'amount', values: [factor], bound: 'times', of: 'price' },
    };
  const opener = BEFORE.longestAt(words, from);
  if (opener && words[from].word === 'like' && isOneOf(words[from - 1]?.word, 'id', 'would', 'i'))
    return undefined;
  let start = opener?.to ?? from;
  while (opener && start < opener.to + 2 && SOFTENERS.has(words[start]?.word) && !figureAt(words, start))
    start++;
  const first = figureAt(words, start);
  if (!first || (opener && /[,.;!?]/.test(words[start].before))) return undefined;
  const second = rangeEnd(words, first, opener?.name === 'range');
  const last = second ?? first;
  const unit = unitSense(words, last, !second && (!opener || opener.name === 'around'));
  if (unit) return { from, ...unit };

  const closer = joined(words, last.to) ? AFTER.longestAt(words, last.to) : undefined;
  if (closer?.name === 'age')
    return { from, to: closer.to, sense: { kind: 'amount', values: [first.value], bound: null, of: 'age' } };
  // In "max 50 min 20" and "10 and under 50", the bound belongs to the number that follows it.
  const closes =
    closer &&
    ((figureAt(words, closer.to) === undefined && words[closer.to]?.word !== 'than') ||
      words[closer.to].afterPause)
      ? closer
      : undefined;
  const sign = SIGNS.find(([pattern]) => pattern.test(words[start].before))?.[1];
  const trailing =
    last.suffix === 'ish' ? 'around' : words[last.to - 1].after.startsWith('+') ? 'min' : undefined;
  const bounds = [opener?.name, closes?.name as Bound | undefined, sign, trailing] as const;
  const bound = bounds.find((each) => each === 'max' || each === 'min') ?? bounds.find(Boolean) ?? null;

  const thousands = isThousands(last, bound !== null || first.money || second !== undefined, words);
  if (last.suffix && last.suffix !== 'ish' && !thousands) return undefined;
  const scaled = (figure: Figure) =>
    figure.value * (thousands && (figure.suffix === 'k' || figure.value < last.value) ? 1000 : 1);
  // In "two to three hundred", the hundred belongs to both.
  const shared =
    second &&
    first.value < 10 &&
    SCALES.has(words[second.to - (CURRENCIES.has(words[second.to - 1].word) ? 2 : 1)].word)
      ? second.value >= 1000
        ? 1000
        : 100
      : 1;
  const values = second ? [scaled(first) * shared, scaled(second)] : [scaled(first)];
  const money = first.money || last.money || thousands;
  if (words[start].word === 'one' && last.to === start + 1 && !money) return undefined;
  return {
    from,
    to: closes?.to ?? last.to,
    sense: { kind: 'amount', values, bound, of: money ? 'price' : null },
  };
}

/** A size that its shape or a label gives away: "36C", "32 x 34", "UK 9", "9 and a half". */
export function sizeAt(words: readonly Word[], from: number, lexicon: Lexicon): Candidate | undefined {
  const attribute = lexicon.attributeFor('sizing');
  if (!attribute) return undefined;
  const labelled = lexicon.words('sizeLabels').has(words[from].word) && words[from - 1]?.word !== 'for';
  const start = labelled ? from + 1 : from;
  if (!/^w?\d/.test(words[start]?.word ?? '') || /\p{Sc}/u.test(words[start].before)) return undefined;
  for (let to = Math.min(words.length, start + 4); to > start; to--) {
    const run = words.slice(start, to);
    const text = run.map(({ word, before }, index) => (index ? before : '') + word).join('');
    const shaped = /[a-z/×]/.test(text) && !/^\d+(?:k|g|w| a| ?m)$|year|yr| wide| narrow/.test(text);
    const size =
      (labelled && !/ (?:a|wide|narrow)$/.test(text)) || shaped ? lexicon.normalizeSize(text) : null;
    if (size)
      return { from, to, sense: { kind: 'concept', mentions: [{ attribute, value: size, from, to }] } };
  }
  return undefined;
}

const ORDINALS = new Map(Object.entries(data.ordinals));
const LISTED = wordSet(data.listed);
/** After these, an ordinal is no place in the results: "the first time". */
const UNLISTED = wordSet(data.unlisted);

/** "the second one", "number 3", "#2". */
export function referenceAt(words: readonly Word[], from: number): Candidate | undefined {
  const { word, before } = words[from];
  const found = (place: number, to: number): Candidate => ({ from, to, sense: { kind: 'reference', place } });
  if (before.endsWith('#') && /^\d\d?$/.test(word)) return found(Number(word), from + 1);
  if (isWordOf('beforePlace', word) && joined(words, from + 1)) {
    const figure = figureAt(words, from + 1);
    const verb = word === 'pick' && words[from + 1].word === 'one';
    if (figure && !verb && !figure.money && !figure.suffix && figure.value <= 50)
      return found(figure.value, figure.to);
  }
  const definite = word === 'the' || word === 'that';
  const at = definite ? from + 1 : from;
  const next = joined(words, at + 1);
  const place =
    ORDINALS.get(words[at]?.word) ??
    (definite && words[at]?.word === 'top' && LISTED.has(next) ? 1 : undefined);
  if (place === undefined) return undefined;
  // "Last pair got snagged" is one that the shopper had.
  const owned = place < 0 && !definite && words.length > 4;
  if (LISTED.has(next)) return owned ? undefined : found(place, at + 2);
  const standsAlone = definite
    ? !COUNTS.has(next) && !UNLISTED.has(next)
    : words.length <= 2 &&
      words.every((each, index) => index === at || FILLER.has(each.word) || isOneOf(each.word, 'yes', 'or'));
  return standsAlone ? found(place, at + 1) : undefined;
}
