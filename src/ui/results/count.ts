import type { View } from '../../assistant/view.ts';
import { countOf, formatCount } from '../../common/format.ts';
import { isSetAside } from './chips.ts';

type Counted = Pick<View, 'total' | 'fitCount' | 'relaxed' | 'state'>;

const MOST_CALLED_CLOSE = 100;

/** The shop has nothing of the kind asked for, so what it shows instead is not even close. */
export function lacksKind(view: Counted): boolean {
  return view.state.category !== null && isSetAside(view, 'category');
}

/** How many products fit, kept apart from those that only might. */
export function describeCount(view: Counted): string {
  const { total, fitCount } = view;
  if (total === fitCount || lacksKind(view)) return countOf(total, 'product');
  const matches = fitCount ? countOf(fitCount, 'match', 'matches') : 'No sure match';
  // A long tail is all that shares a word with the request, and most of that is not close.
  return `${matches} · ${formatCount(total - fitCount)} ${total - fitCount > MOST_CALLED_CLOSE ? 'others' : 'close'}`;
}
