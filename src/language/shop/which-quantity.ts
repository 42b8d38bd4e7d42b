import type { QuantityAttribute } from '../../analysis/attributes.ts';
import { factorOf, labelFor, measureOf } from '../../analysis/units.ts';
import type { Vocabulary } from '../../analysis/vocabulary.ts';
import type { DialogueState, Range } from '../../dialogue/state.ts';
import type { Word } from '../words/words.ts';
import { isLabelOf, termFor, type Measure } from './measures.ts';

/** How far from a number the name of its quantity may stand. */
const REACH = { before: 4, after: 3 };
/** One quantity is meant when this many times more products have such a value of it than of any other. */
const CLEAR_LEAD = 8;
/** Texts that name what they measure are too few to go by unless they give this share of the values. */
const LABELLED_SHARE = 0.02;

export interface Meant {
  attribute: QuantityAttribute;
  range: Range;
  /** The places of the words that named it. */
  labels: number[];
}

/** The products whose value is this one, or within a factor of it. */
export function usualCount(
  { attributes }: Vocabulary,
  { name }: QuantityAttribute,
  value: number,
  factor: number,
): number {
  return attributes
    .readings(name)
    .values.reduce((sum, each) => sum + Number(each >= value / factor && each <= value * factor), 0);
}

/** The places around a measure that may name it, the nearest first. They stop at a pause and at another measure. */
function placesAround(
  words: readonly Word[],
  { from, to, core }: Measure,
  isTaken: (at: number) => boolean,
): number[] {
  const places: number[] = [];
  for (let at = core[1]; at < Math.min(words.length, to + REACH.after) && !isTaken(at); at++) {
    if (
      at >= to &&
      ((words[at].afterPause && words[at].before.trim() !== '.') ||
        /^(?:and|with|or|but|that)$/.test(words[at].word))
    )
      break;
    places.push(at);
  }
  for (let at = core[0] - 1; at >= Math.max(0, from - REACH.before) && !isTaken(at); at--) {
    if (at < from && (/[,;.]/.test(words[at + 1].before) || /^(?:and|with|or|but)$/.test(words[at].word)))
      break;
    places.push(at);
  }
  return places;
}

/** What a number measures, by its unit, the words beside it, what was asked, and the values that this shop has. */
export function whichQuantity(
  words: readonly Word[],
  measure: Measure,
  isTaken: (at: number) => boolean,
  vocabulary: Vocabulary,
  state: DialogueState,
): Meant | null {
  const { unit, bounds } = measure;
  const all = vocabulary.attributes.quantities.filter((each) =>
    unit ? each.measure === measureOf(unit) : each.source === 'column',
  );
  const any = all.find(({ source }) => source === 'any');
  const places = placesAround(words, measure, isTaken);
  const baseValue = (attribute: QuantityAttribute) =>
    (bounds.min ?? bounds.max!) * factorOf(unit ?? attribute.unit);
  const usual = (attribute: QuantityAttribute) =>
    usualCount(vocabulary, attribute, baseValue(attribute), bounds.min === bounds.max ? 1.03 : 1.5);
  const meant = (attribute: QuantityAttribute): Meant => ({
    attribute,
    range: { ...bounds, unit: unit ?? attribute.unit },
    labels: places.filter(
      (at) => isLabelOf(attribute, words[at]) && (attribute.source !== 'any' || labelFor(words[at].word)),
    ),
  });
  const isPlausible = (each: QuantityAttribute) =>
    unit !== null || usualCount(vocabulary, each, baseValue(each), 2) > 0;
  const specific = all.filter(
    (each) =>
      each.source === 'column' ||
      (each.source === 'labelled' && each.count >= LABELLED_SHARE * (any?.count ?? 0)),
  );
  for (const at of places) {
    // Titles seldom say of an exact length which one it is.
    const named = specific.filter(
      (each) =>
        isLabelOf(each, words[at]) && isPlausible(each) && (each.source === 'column' || measure.isBounded),
    );
    if (named.length)
      return meant(
        named.reduce((best, each) => (meant(each).labels.length > meant(best).labels.length ? each : best)),
      );
  }
  const asked = all.find(
    ({ name }) => name === state.exchanges.at(-1)?.question?.attribute && name !== any?.name,
  );
  if (
    asked &&
    isPlausible(asked) &&
    (unit ? usual(asked) > 0 : words.length - (measure.to - measure.from) <= 3)
  )
    return meant(asked);
  if (!unit) return null;
  const columns = all.filter(({ source }) => source === 'column');
  const aliased = columns.filter(({ aliases }) =>
    places.some((at) => at >= measure.core[1] && aliases.includes(termFor(words[at]))),
  );
  const ranked = (aliased.length ? aliased : columns)
    .map((attribute) => ({ attribute, count: usual(attribute) }))
    .sort((a, b) => b.count - a.count);
  const [best, runnerUp] = ranked;
  const held = ranked.find(
    ({ attribute, count }) =>
      count &&
      state.constraints.some((wish) => wish.attribute === attribute.name && wish.turn === state.turn),
  );
  // A rare column, such as one brand's shipping weight, does not speak for the whole shop.
  const isMain = best && (!any || best.attribute.count >= any.count / 2);
  if (isMain && (!runnerUp || best.count > CLEAR_LEAD * runnerUp.count)) return meant(best.attribute);
  const chosen = held?.attribute ?? any ?? best?.attribute;
  return chosen ? meant(chosen) : null;
}
