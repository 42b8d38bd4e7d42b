import type { View } from '../../agent/view.ts';
import { countOf, formatCount } from '../components/format.ts';

/** How many products fit, kept apart from those that only might. */
export function describeCount({ total, fitCount }: View): string {
  if (total === fitCount) return countOf(total, 'product');
  if (!fitCount) return `None fit · ${formatCount(total)} close`;
  return `${formatCount(fitCount)} ${fitCount === 1 ? 'fits' : 'fit'} · ${formatCount(total - fitCount)} more might`;
}
