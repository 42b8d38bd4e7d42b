import type { QuantityAttribute } from '../analysis/attributes.ts';
import { formatQuantity, isUnit, unitLabel } from '../analysis/units.ts';
import type { Range, Wish } from './state.ts';

/** `at least 32 GB`, `2 to 3 kg`. `noun` is what a count is of. */
export function rangeLabel({ min, max, unit, open }: Range, noun = unit): string {
  const amount = (value: number) => formatQuantity(value, isUnit(unit) ? unit : noun);
  if (min !== null && max !== null)
    return min === max ? amount(min) : `${Number(min.toPrecision(4))} to ${amount(max)}`;
  return min !== null
    ? `${open ? 'over' : 'at least'} ${amount(min)}`
    : `${open ? 'under' : 'up to'} ${amount(max ?? 0)}`;
}

/** The wish for some values of a quantity. It names the quantity unless the unit says it all. */
export function rangeWish(
  { name, label, source }: Pick<QuantityAttribute, 'name' | 'label' | 'source'>,
  range: Range,
): Wish {
  const isNamed = source !== 'any' && isUnit(range.unit) && range.unit !== 'star';
  const value = `${isNamed ? label : ''} ${rangeLabel(range, label)}`.trim().toLowerCase();
  return { attribute: name, value, polarity: 'want', strength: 'must', range };
}

/** A wish's value is in lower case, which is wrong for most units. */
export function withUnitCase(value: string, { unit }: Range): string {
  const shown = unitLabel(unit);
  const cased = value.endsWith(shown.toLowerCase()) ? value.slice(0, -shown.length) + shown : value;
  return cased.replace(/^(?:ram|cpu|gpu|ssd|abv)\b/, (initials) => initials.toUpperCase());
}
