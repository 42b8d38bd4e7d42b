import { RATING, type QuantityAttribute } from '../../analysis/attributes.ts';
import { labelFor } from '../../analysis/units.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import type { Range } from '../../dialogue/state.ts';
import data from '../data/goods.json';
import { AFTER, BEFORE } from '../pieces/amounts.ts';
import { isOneOf } from '../words/classes.ts';
import { wordSet } from '../words/lists.ts';
import type { Word } from '../words/words.ts';
import { magnitudeAt, unitAfter, type Magnitude } from './figures.ts';
import { NEGATORS } from './lists.ts';

/** A number in a message, with its bounds and its unit, before it is known what it measures. */
export interface Measure {
  from: number;
  to: number;
  /** Null where no unit was given. */
  unit: string | null;
  bounds: Omit<Range, 'unit'>;
  /** A word gave it a bound, or called it rough. */
  isBounded: boolean;
  /** "Not 8 GB". A denied bound is turned round instead. */
  isDenied: boolean;
  /** It follows an "or". */
  isAlternative: boolean;
  /** Its number and unit as they were typed, for an exact value. */
  core: [from: number, to: number];
}

const [LESS, MORE, STRICT] = [data.less, data.more, data.strict].map(wordSet);
const ROUGHLY = 0.1;
const NEGATOR_REACH = 5;
const RANGE_DASH = /^\s?[-–—~]\s?$/;
/** What may stand between a "not" and the bound that it turns round. */
const PASSED_OVER = wordSet('be want need any anything it them one weigh weighs go much to a something');

export const termFor = ({ word, term }: Word): string => labelFor(word) ?? term;
export const isLabelOf = (attribute: QuantityAttribute, word: Word | undefined): boolean =>
  word !== undefined &&
  (attribute.terms.includes(termFor(word)) ||
    (attribute.name === RATING && /^(?:rated|reviews?)$/.test(word.word)));

function openerAt(words: readonly Word[], from: number): { name: string; to: number } | undefined {
  const { word } = words[from];
  if (/^th[ae]n$/.test(words[from + 1]?.word) && (LESS.has(word) || MORE.has(word)))
    return { name: LESS.has(word) ? 'max' : 'min', to: from + 2 };
  if (word === 'exactly') return { name: 'exact', to: from + 1 };
  const opener = BEFORE.longestAt(words, from);
  return opener && word !== 'like' && ['max', 'min', 'around', 'range'].includes(opener.name)
    ? opener
    : undefined;
}

function closerAt(words: readonly Word[], at: number): { name: string; to: number } | undefined {
  if (!words[at] || words[at].afterPause) return undefined;
  const comparative = /^(?:or|and)$/.test(words[at].word) ? words[at + 1]?.word : undefined;
  if (
    comparative &&
    words[at + 2]?.word !== 'than' &&
    !magnitudeAt(words, at + 2) &&
    (LESS.has(comparative) || MORE.has(comparative) || comparative === 'better')
  )
    return { name: LESS.has(comparative) ? 'max' : 'min', to: at + 2 };
  const closer = AFTER.longestAt(words, at);
  const isNextsOpener =
    closer &&
    words[closer.to] &&
    !words[closer.to].afterPause &&
    (words[closer.to].word === 'than' || /^\d/.test(words[closer.to].word));
  return closer &&
    closer.name !== 'age' &&
    !isNextsOpener &&
    !/^(?:budget|range|mark|cap)$/.test(words[at].word)
    ? closer
    : undefined;
}

/** The place of a "not" that bears on the words from here. */
function negatorBefore(words: readonly Word[], from: number): number | undefined {
  for (let at = from - 1; at >= Math.max(0, from - NEGATOR_REACH) && !words[at + 1].afterPause; at--) {
    if (NEGATORS.test(words[at].word)) return at;
    if (!PASSED_OVER.has(words[at].word)) break;
  }
  return undefined;
}

function unitOf(
  words: readonly Word[],
  magnitude: Magnitude,
  isBounded: boolean,
  { attributes }: Vocabulary,
) {
  const found = unitAfter(words, magnitude);
  if (!found) {
    const counted =
      !magnitude.suffix && words[magnitude.to] && !words[magnitude.to].afterPause
        ? words[magnitude.to].term
        : '';
    return attributes.quantities.some(({ measure, unit }) => measure === counted && unit === counted)
      ? { unit: counted, to: magnitude.to + 1 }
      : undefined;
  }
  // "Under 50 in black" and "2 in 1" give no length.
  const next = words[found.to];
  const isPreposition =
    !magnitude.suffix &&
    words[found.to - 1].word === 'in' &&
    next &&
    !next.afterPause &&
    !labelFor(next.word) &&
    !closerAt(words, found.to) &&
    (isBounded || /^(?:\d|an?$|the$|size$|stock$)/.test(next.word));
  return isPreposition ? undefined : found;
}

function upperEnd(words: readonly Word[], at: number, isOpened: boolean): Magnitude | undefined {
  if (!words[at]) return undefined;
  if (RANGE_DASH.test(words[at].before)) return magnitudeAt(words, at);
  return words[at].word === 'to' || (isOpened && words[at].word === 'and')
    ? magnitudeAt(words, at + 1)
    : undefined;
}

function measureAt(words: readonly Word[], from: number, vocabulary: Vocabulary): Measure | undefined {
  const opener = openerAt(words, from);
  const start = opener?.to ?? from;
  const first = magnitudeAt(words, start);
  const isDimension = (at: number) =>
    /^x\d*$/.test(words[at]?.word ?? '') || /[×*]/.test(words[at]?.before ?? '');
  if (
    !first ||
    isDimension(start - 1) ||
    isDimension(start) ||
    (words[start].before === '/' && /^\d+$/.test(words[start - 1]?.word ?? ''))
  )
    return undefined;
  const firstUnit = unitOf(words, first, opener !== undefined, vocabulary);
  const upper = upperEnd(words, firstUnit?.to ?? first.to, opener?.name === 'range');
  const upperUnit = upper && unitOf(words, upper, false, vocabulary);
  const second =
    upper && upper.value > first.value && (!firstUnit || firstUnit.unit === upperUnit?.unit)
      ? upper
      : undefined;
  const last = second ?? first;
  const unit = second ? upperUnit : firstUnit;
  const hasHalf = unit && ['and', 'a', 'half'].every((word, at) => words[unit.to + at]?.word === word);
  const end = (unit?.to ?? last.to) + (hasHalf ? 3 : 0);
  if ((!unit && last.suffix) || isDimension(end)) return undefined;

  const afterLabel =
    words[end] &&
    vocabulary.attributes.quantities.some((each) =>
      isLabelOf(each, words[end + Number(words[end].word === 'of')]),
    )
      ? end + 1 + Number(words[end].word === 'of')
      : end;
  const closer = closerAt(words, end) ?? closerAt(words, afterLabel);
  const { before } = words[start];
  const hasPlus = [last.to, end].some((at) => /^["”']?\+/.test(words[at - 1].after));
  const signed = /[<≤]=?\s?$/.test(before)
    ? 'max'
    : /[>≥]=?\s?$/.test(before) || hasPlus
      ? 'min'
      : /[~≈]\s?$/.test(before)
        ? 'around'
        : undefined;
  const named = [closer?.name, signed, opener?.name].find((each) => each && each !== 'exact');
  const negator = negatorBefore(words, from);
  const isStrict =
    /[<>]\s?$/.test(before) ||
    (words.slice(from, start).some(({ word }) => STRICT.has(word)) && !NEGATORS.test(words[from].word));
  const isTurned = negator !== undefined && (named === 'max' || named === 'min');
  const bound =
    named === 'range' || (!named && unit?.unit === 'star' && !opener)
      ? 'min'
      : isTurned
        ? named === 'max'
          ? 'min'
          : 'max'
        : named;
  const value = first.value + (hasHalf && !second ? 0.5 : 0);
  const open = isStrict && !isTurned && !closer && { open: true as const };
  const bounds = second
    ? { min: value, max: second.value }
    : bound === 'around'
      ? { min: value * (1 - ROUGHLY), max: value * (1 + ROUGHLY) }
      : { min: bound === 'max' ? null : value, max: bound === 'min' ? null : value, ...open };
  return {
    from: negator ?? from,
    to: closer?.to ?? end,
    unit: unit?.unit ?? null,
    bounds,
    isBounded: bound !== undefined || second !== undefined,
    isDenied: negator !== undefined && !isTurned,
    isAlternative: words[from - 1]?.word === 'or',
    core: [start, end],
  };
}

/** "Max screen size 14" in the order "screen size max 14". */
export function withBoundsBesideFigures(words: readonly Word[], { attributes }: Vocabulary): Word[] {
  const moved = [...words];
  const isLabel = (word: Word | undefined) => attributes.quantities.some((each) => isLabelOf(each, word));
  for (let from = 0; from < moved.length; from++) {
    const opener = /^(?:max|min)/.test(moved[from].word) ? openerAt(moved, from) : undefined;
    if (!opener) continue;
    let end = opener.to;
    while (isLabel(moved[end]) || (end > opener.to && isOneOf(moved[end]?.word, 'size', 'of'))) end++;
    if (end === opener.to || !moved[end] || !magnitudeAt(moved, end)) continue;
    moved.splice(from, end - from, ...moved.slice(opener.to, end), ...moved.slice(from, opener.to));
    from = end;
  }
  return moved;
}

/** Every number of a message that could be a measure, in order. In "16 or 32 GB", both have the unit. */
export function findMeasures(words: readonly Word[], vocabulary: Vocabulary): Measure[] {
  const found: Measure[] = [];
  for (let at = 0; at < words.length;) {
    const measure = measureAt(words, at, vocabulary);
    const last = found.at(-1);
    if (measure?.isAlternative && last?.to === measure.from - 1) last.unit ??= measure.unit;
    if (measure) found.push({ ...measure, from: Math.max(measure.from, last?.to ?? 0) });
    at = measure?.to ?? at + 1;
  }
  return found;
}
