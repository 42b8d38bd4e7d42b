import type { View } from '../../agent/view.ts';
import { countOf, formatCount } from '../components/format.ts';

/** How many products fit, kept apart from those that only might. */
export function describeCount({ total, fitCount }: Pick<View, 'total' | 'fitCount'>): string {
  if (total === fitCount) return countOf(total, 'product');
  const matches = fitCount ? countOf(fitCount, 'match', 'matches') : 'No match';
  return `${matches} · ${formatCount(total - fitCount)} close`;
}
