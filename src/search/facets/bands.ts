import { RATING, type QuantityAttribute } from '../../analysis/attributes.ts';
import { factorOf } from '../../analysis/units.ts';
import { capitalize } from '../../common/format.ts';
import { priceLabel } from '../../dialogue/labels.ts';
import { rangeLabel, rangeWish } from '../../dialogue/ranges.ts';
import type { Price, Range } from '../../dialogue/state.ts';
import type { Rows } from '../rows.ts';
import type { Tap } from './counts.ts';

const ROUND_STEPS = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 7.5, 10];
const CUTS = [0.25, 0.5, 0.75];
const SAMPLE = 500;
/** A quantity is offered by its values when a few of them cover this share of the products, and otherwise in bands. */
const USUAL = { values: 6, share: 0.75 };
const RATING_FLOORS = [4.5, 4, 3];

function rounded(figure: number): number {
  const scale = 10 ** Math.floor(Math.log10(figure || 1));
  const step = ROUND_STEPS.reduce((best, each) =>
    Math.abs(each * scale - figure) < Math.abs(best * scale - figure) ? each : best,
  );
  return Number((scale * step).toPrecision(3));
}

/** The known values of an even sample of some offers, ascending. */
export function knownValues(offers: Rows, values: ArrayLike<number>): number[] {
  const known: number[] = [];
  for (let at = 0, step = Math.ceil(offers.length / SAMPLE); at < offers.length; at += step)
    if (!Number.isNaN(values[offers[at]])) known.push(values[offers[at]]);
  return known.sort((a, b) => a - b);
}

/** Up to four spans, at round figures, that share out these values about evenly. */
function bands(sorted: readonly number[]): { min: number | null; max: number | null }[] {
  const cuts = [...new Set(CUTS.map((cut) => rounded(sorted[Math.floor(cut * sorted.length)])))];
  return sorted.length ? [null, ...cuts].map((min, at) => ({ min, max: cuts[at] ?? null })) : [];
}

export function priceTaps(prices: readonly number[], currency: string): Tap[] {
  return bands(prices).map((band) => {
    const price: Price = { ...band, around: null };
    const value = priceLabel(price, currency);
    return { attribute: 'budget', value, label: capitalize(value), price };
  });
}

function spansOf({ name, unit }: QuantityAttribute, values: readonly number[]): Omit<Range, 'unit'>[] {
  if (name === RATING) return RATING_FLOORS.map((min) => ({ min, max: null }));
  const own = values.map((value) => Number((value / factorOf(unit)).toPrecision(4)));
  const counts = new Map<number, number>();
  for (const value of own) counts.set(value, (counts.get(value) ?? 0) + 1);
  const usual = [...counts].sort((a, b) => b[1] - a[1]).slice(0, USUAL.values);
  if (usual.reduce((sum, [, count]) => sum + count, 0) < USUAL.share * own.length) return bands(own);
  return usual.sort((a, b) => a[0] - b[0]).map(([value]) => ({ min: value, max: value }));
}

/** `values` are in the measure's base unit, ascending. */
export function quantityTaps(attribute: QuantityAttribute, values: readonly number[]): Tap[] {
  return spansOf(attribute, values).map((span) => {
    const range = { ...span, unit: attribute.unit };
    const label = capitalize(rangeLabel(range, attribute.label.toLowerCase()));
    return { attribute: attribute.name, value: rangeWish(attribute, range).value, label, range };
  });
}
