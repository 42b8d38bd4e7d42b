import { NO_PRICE } from '../../dialogue/reduce.ts';
import type { Price } from '../../dialogue/state.ts';
import type { Stance } from '../grammar/predicates.ts';
import type { Amount } from '../pieces/piece.ts';
import type { Draft } from '../draft/draft.ts';

type Limit = 'min' | 'max' | 'around';

const OPPOSITE = { max: 'min', min: 'max' } as const;

/** The figure that a bare "make it 100" or "another 20" revises. */
const revisable = ({ min, max, around }: Price) =>
  around !== null ? 'around' : max === null && min !== null ? 'min' : 'max';

function revise(price: Price, field: Limit, value: number, sameBreath: boolean): Price {
  // "Around 50, but no more than 60" holds both. Said later, either takes the other's place.
  if (field === 'around') return { ...(sameBreath ? price : NO_PRICE), around: value };
  const next = { ...price, around: sameBreath ? price.around : null, [field]: value };
  const crossed = next.min !== null && next.max !== null && next.min >= next.max;
  return crossed ? { ...next, [OPPOSITE[field]]: null } : next;
}

function priceAfter(price: Price, { values, bound }: Amount, stance: Stance, sameBreath: boolean): Price {
  const [value] = values;
  const holds = (field: Limit) => values.includes(price[field] ?? NaN);
  if (stance === 'drop' || stance === 'shed' || stance === 'waive') {
    const fields = (['min', 'max', 'around'] as const).filter(holds);
    if (fields.length) return { ...price, ...Object.fromEntries(fields.map((field) => [field, null])) };
    return stance === 'waive' && bound === 'min' ? revise(price, 'max', value, sameBreath) : price;
  }
  // "Raise it from 80 to 120" moves the limit that stood at 80.
  if (bound === 'range' && values.length > 1 && value === price.max && price.min === null)
    return { ...price, max: values[1] };
  if (values.length > 1 && bound !== 'max' && bound !== 'min')
    return { min: Math.min(...values), max: Math.max(...values), around: null };
  if (bound === 'raise' || bound === 'lower' || bound === 'times') {
    const field = revisable(price);
    const from = price[field];
    if (from === null) return price;
    return revise(
      price,
      field,
      Math.max(0, { raise: from + value, lower: from - value, times: from * value }[bound]),
      false,
    );
  }
  if (bound === 'around') return stance === 'avoid' ? price : revise(price, 'around', value, sameBreath);
  if (bound === 'min' && (stance === 'allow' || stance === 'tolerate')) return { ...price, max: null };
  if (bound === 'max' || bound === 'min')
    return revise(price, stance === 'avoid' ? OPPOSITE[bound] : bound, values.at(-1)!, sameBreath);
  if (stance === 'avoid') return holds('max') || sameBreath ? price : revise(price, 'max', value, sameBreath);
  return revise(price, bound === 'range' ? 'min' : revisable(price), value, sameBreath);
}

export function applyPrice(draft: Draft, amount: Amount, stance: Stance): void {
  draft.price = priceAfter(draft.price, amount, stance, draft.priceEpoch === draft.epoch);
  draft.priceEpoch = draft.epoch;
}
