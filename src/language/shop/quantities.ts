import { OFFER, RATING, type QuantityAttribute } from '../../analysis/attributes.ts';
import { factorOf, isUnit, labelFor } from '../../analysis/units.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import { rangeWish } from '../../dialogue/ranges.ts';
import type { DialogueState, Range, Sort, Wish } from '../../dialogue/state.ts';
import data from '../data/goods.json';
import type { Draft } from '../draft/draft.ts';
import { PhraseTable } from '../pieces/phrase-table.ts';
import { wordSet } from '../words/lists.ts';
import type { Word } from '../words/words.ts';
import { NEGATORS } from './lists.ts';
import { findMeasures, isLabelOf, withBoundsBesideFigures, type Measure } from './measures.ts';
import { usualCount, whichQuantity, type Meant } from './which-quantity.ts';

/** What a message says of measures, sales and stock. It is read apart from the grammar, which gets the other words. */
export interface Specifications {
  wishes: { wish: Wish; isAlternative: boolean }[];
  /** The ids of earlier wishes that are withdrawn. */
  dropped: number[];
  sort: Sort | null;
  /** The words that all this was read from. */
  taken: Set<Word>;
}

interface Reading extends Specifications {
  words: readonly Word[];
  text: string;
  vocabulary: Vocabulary;
  state: DialogueState;
  inPack: boolean;
}

const OFFERS = new PhraseTable(data.offers);
const LET_GO = wordSet(data.letGo);
const [LEAST, MOST] = [`${data.least} ${data.less}`, `${data.most} ${data.more}`].map(wordSet);
const MEASURES_OF = new Map(
  Object.entries(data.measureOf).flatMap(([measures, words]) =>
    words.split(' ').map((word) => [word, measures.split(' ')]),
  ),
);
const OF_A_PERSON = /^(?:im|am|shes|hes|lost|gained)$/;
const FRAME =
  /^(?:actually|make|it|that|to|no|ok|oh|wait|sorry|instead|please|how|about|what|maybe|change|lets|go|with|say|i|meant|mean|bump|up|then)$/;
/** A "15 inch laptop" may have 15.6, where few have just 15. */
const FEW_EXACT = 0.2;

const take = ({ words, taken }: Reading, from: number, to: number) =>
  words.slice(from, to).forEach((word) => taken.add(word));
const letsGo = (words: readonly Word[], from: number) =>
  words.slice(Math.max(0, from - 2), from).some(({ word }) => LET_GO.has(word) && word !== 'any');

function widened({ attribute, range, labels }: Meant, { attributes }: Vocabulary): Range {
  if (
    labels.length ||
    range.min !== range.max ||
    !Number.isInteger(range.min) ||
    range.unit !== attribute.unit ||
    attribute.source !== 'column'
  )
    return range;
  const own = attributes.readings(attribute.name).values.map((value) => value / factorOf(range.unit) + 1e-3);
  const whole = own.filter((value) => Math.floor(value) === range.min);
  return whole.filter((value) => value - range.min! < 0.01).length < FEW_EXACT * whole.length
    ? { ...range, max: range.min! + 0.99 }
    : range;
}

/** "Actually make that 64" gives another figure for the latest measure, and keeps its unit and its bound. */
function revision({ words, state, vocabulary }: Reading, measure: Measure): Meant | null {
  const isBare = words.every(({ word }, at) => (at >= measure.from && at < measure.to) || FRAME.test(word));
  if (!isBare || measure.isBounded || measure.unit) return null;
  const value = measure.bounds.min!;
  const distance = (from: number | null) => (from ? Math.abs(Math.log(value / from)) : Infinity);
  const fromBudget = distance(state.price.max ?? state.price.around ?? state.price.min);
  const revisions = state.constraints.toReversed().flatMap(({ attribute: name, range }) => {
    const attribute = vocabulary.attributes.quantity(name);
    if (!range || !attribute || fromBudget < distance(range.min ?? range.max)) return [];
    return [
      {
        attribute,
        range: { ...range, min: range.min === null ? null : value, max: range.max === null ? null : value },
        labels: [],
      },
    ];
  });
  const isUsual = ({ attribute, range }: Meant) =>
    usualCount(vocabulary, attribute, value * factorOf(range.unit), 2) > 0;
  return revisions.find(isUsual) ?? revisions[0] ?? null;
}

function readMeasure(reading: Reading, measure: Measure, all: readonly Measure[]): void {
  const { words, text, vocabulary, state, inPack, taken } = reading;
  const isTaken = (at: number) =>
    taken.has(words[at]) ||
    all.some((other) => other !== measure && other.unit && at >= other.from && at < other.to);
  const meant = revision(reading, measure) ?? whichQuantity(words, measure, isTaken, vocabulary, state);
  if (
    !meant ||
    words.slice(Math.max(0, measure.from - 2), measure.from).some(({ word }) => OF_A_PERSON.test(word))
  )
    return;
  const { attribute, labels } = meant;
  const [start, end] = measure.core;
  const isMoney =
    /^pounds?$/.test(words[end - 1].word) && !labels.length && (inPack || vocabulary.currencies[0] === 'GBP');
  // A pack's own listings give measures too loosely to filter by, and its grammar knows which are sizes.
  const isLeftToPack =
    inPack &&
    attribute.name !== RATING &&
    ((measure.bounds.min !== null && measure.bounds.max !== null) || attribute.measure === 'percentage');
  if (isMoney || isLeftToPack) return;
  take(reading, measure.from - Number(measure.isAlternative), measure.to);
  for (const at of labels)
    take(reading, Math.min(at, measure.to), Math.max(at + 1, at < measure.from ? measure.from : 0));
  const isHeld = ({ attribute: name }: Wish) => name === attribute.name;
  if (letsGo(words, measure.from))
    return void reading.dropped.push(...state.constraints.filter(isHeld).map(({ id }) => id));
  const wish = rangeWish(attribute, widened(meant, vocabulary));
  const isTyped = !measure.isBounded && attribute.source !== 'column' && measure.unit;
  const said = isTyped && {
    said: text
      .slice(words[start].start, words[end - 1].end + /^["”″'%]*/.exec(words[end - 1].after)![0].length)
      .toLowerCase(),
  };
  reading.wishes.push({
    wish: { ...wish, ...said, ...(measure.isDenied && { polarity: 'avoid' }) },
    isAlternative: measure.isAlternative,
  });
}

function readOffers(reading: Reading): void {
  const { words, state } = reading;
  for (let from = 0; from < words.length; from++) {
    const found = words[from].sealed ? undefined : OFFERS.longestAt(words, from);
    if (!found) continue;
    const isDenied = NEGATORS.test(words[from - 1]?.word ?? '');
    const isLetGo =
      letsGo(words, from) ||
      words.slice(Math.max(0, from - 5), from - 1).some(({ word }) => /^(?:doesnt|neednt)$/.test(word));
    take(reading, from - Number(isDenied), found.to);
    const wish: Wish = {
      attribute: OFFER.attribute,
      value: found.name,
      concept: found.name,
      polarity: isDenied ? 'avoid' : 'want',
      strength: 'must',
    };
    if (isLetGo)
      reading.dropped.push(
        ...state.constraints.filter(({ value }) => value === found.name).map(({ id }) => id),
      );
    else reading.wishes.push({ wish, isAlternative: false });
    from = found.to - 1;
  }
}

function sortedBy(
  { words, vocabulary, inPack }: Reading,
  at: number,
): { attribute: QuantityAttribute; to: number } | undefined {
  const { quantities, isOfOneKind } = vocabulary.attributes;
  const sortable = quantities.filter(
    ({ name, source, count }) =>
      name !== RATING && (!inPack || (source === 'column' && count >= vocabulary.productCount / 2)),
  );
  // The "lightest laptop" is not the one with the fewest laptops.
  const isNamedAt = (each: QuantityAttribute, place: number) =>
    isLabelOf(each, words[place]) &&
    (isUnit(each.unit) || each.source === 'column' || !MEASURES_OF.has(words[at].word));
  const labelAt = [at + 1, at + 2].find((place) => sortable.some((each) => isNamedAt(each, place)));
  if (labelAt !== undefined && (labelAt === at + 1 || /^(?:of|amount)$/.test(words[at + 1].word))) {
    const attribute = sortable.find((each) => isNamedAt(each, labelAt))!;
    return { attribute, to: labelAt + 1 + Number(isLabelOf(attribute, words[labelAt + 1])) };
  }
  const adjectiveAt = /^(?:most|more|least|less)$/.test(words[at].word) ? at + 1 : at;
  const { word = '', term = '' } = words[adjectiveAt] ?? {};
  const measures = MEASURES_OF.get(word);
  // A "lighter" and a "paint thinner" are goods.
  if (
    !measures ||
    (word.endsWith('er') &&
      vocabulary.useOf(term).heads > 0 &&
      vocabulary.titledWith([words[at - 1]?.term ?? '', term]) + Number(words.length <= 2 && !isOfOneKind) >
        0)
  )
    return undefined;
  const fitting = sortable.filter(({ measure }) => measures.includes(measure));
  const attribute =
    fitting.find(({ terms }) => terms.includes(labelFor(word) ?? '')) ??
    measures
      .map((measure) => fitting.find((each) => each.measure === measure && each.source === 'column'))
      .find(Boolean) ??
    fitting.filter(({ source }) => source === 'any').sort((a, b) => b.count - a.count)[0];
  return attribute && { attribute, to: adjectiveAt + 1 };
}

/** "Lightest", "the most storage", "something bigger". */
function readSort(reading: Reading): void {
  const { words, taken } = reading;
  words.forEach(({ word, sealed }, at) => {
    const isExtreme =
      (LEAST.has(word) || MOST.has(word)) &&
      !sealed &&
      !taken.has(words[at]) &&
      !/^(?:at|no|any)$/.test(words[at - 1]?.word ?? '') &&
      words[at + 1]?.word !== 'than';
    const sorted = isExtreme ? sortedBy(reading, at) : undefined;
    if (!sorted) return;
    reading.sort = `${LEAST.has(word) ? 'least' : 'most'}:${sorted.attribute.name}`;
    take(reading, at, sorted.to);
  });
}

/** A quantity's name with no number: "weight doesn't matter", or "the RAM" to say what a figure was of. */
function readLabels(reading: Reading): void {
  const { words, state, vocabulary, taken } = reading;
  const { attributes } = vocabulary;
  for (const { id, attribute, range } of state.constraints) {
    const held = range && attributes.quantity(attribute);
    if (!held) continue;
    const answers = held.source === 'any' && state.exchanges.at(-1)?.question?.attribute === attribute;
    const candidates = answers
      ? attributes.quantities.filter(({ source, measure }) => source === 'column' && measure === held.measure)
      : [held];
    const named = candidates.find((each) => words.some((word) => !taken.has(word) && isLabelOf(each, word)));
    if (!named || !(answers || words.some(({ word }) => LET_GO.has(word)))) continue;
    reading.dropped.push(id);
    if (answers) reading.wishes.push({ wish: rangeWish(named, range), isAlternative: false });
    for (const word of words)
      if (isLabelOf(named, word) || LET_GO.has(word.word) || NEGATORS.test(word.word)) taken.add(word);
  }
}

export function readSpecifications(
  typed: readonly Word[],
  text: string,
  vocabulary: Vocabulary,
  state: DialogueState,
  inPack: boolean,
): Specifications {
  const words = withBoundsBesideFigures(typed, vocabulary);
  const reading: Reading = {
    words,
    text,
    vocabulary,
    state,
    inPack,
    wishes: [],
    dropped: [],
    sort: null,
    taken: new Set(),
  };
  const measures = findMeasures(words, vocabulary);
  for (const measure of measures) readMeasure(reading, measure, measures);
  readOffers(reading);
  readSort(reading);
  readLabels(reading);
  return reading;
}

/** A new figure for a quantity takes the place of the earlier ones. */
export function applySpecifications(draft: Draft, { wishes, dropped, sort }: Specifications): void {
  draft.remove(
    draft.entries.filter(({ held }) => held && dropped.includes(held.id)),
    'removed',
  );
  if (sort) draft.sort = sort;
  for (const { wish, isAlternative } of wishes) {
    if (draft.find(wish)) continue;
    const peers = draft.wants.filter(
      (entry) => entry.wish.range && entry.wish.attribute === wish.attribute && wish.polarity === 'want',
    );
    if (!isAlternative)
      draft.remove(
        peers.filter(({ held }) => held),
        'replaced',
      );
    const entry = draft.add(wish);
    if (isAlternative && peers.length) draft.group([...peers, entry]);
  }
}
