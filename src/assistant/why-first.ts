import { sortLabel } from '../dialogue/labels.ts';
import type { Sort } from '../dialogue/state.ts';
import type { ProductTrace } from './trace.ts';

const GROUNDS = new Map(
  Object.entries({
    lexical: "its listing suits the shopper's words better",
    constraints: 'its listing is better evidence for the wishes',
    names: 'it was asked for by name',
    specificity: 'it is more exactly what was asked for',
    likeness: 'it is more like the product that was pointed at',
    boost: 'the shop has boosted it',
    popularity: 'more people rate it well',
    tastes: "it suits the shopper's profile",
    relaxation: 'it is nearer the budget',
    cards: 'it better explains what was quoted',
    rotation: 'the other was shown before, and passed over',
  }),
);

/** In a sentence, what puts the first product ahead of the second. */
export function whyFirst([first, second]: readonly ProductTrace[], sort: Sort): string {
  if (!first) return 'Nothing was found.';
  const lead = `“${first.title}” is first`;
  if (!second) return `${lead}, as the only result.`;
  if (sort !== 'relevance') return `${lead} because the shopper asked for the ${sortLabel(sort)}.`;
  if (first.pinned) return `${lead} because the shop has pinned it for this search.`;
  if (first.matches && !second.matches && first.score <= second.score)
    return `${lead} because it is the only match, and matches come before any score.`;
  if (first.score < second.score)
    return `${lead} because ${second.soldOut ? 'the next is sold out' : 'it is the one committed to'}.`;
  const gainOn = (signal: string) => (first.signals[signal] ?? 0) - (second.signals[signal] ?? 0);
  const [best] = Object.keys({ ...first.signals, ...second.signals }).sort((a, b) => gainOn(b) - gainOn(a));
  if (first.score === second.score || !best)
    return `${lead}. It ties with the next, and comes earlier in the catalog.`;
  const margin = (first.score - second.score).toFixed(2);
  return `${lead}, by ${margin}, mostly because ${GROUNDS.get(best) ?? `it gains more from the stage “${best}”`}.`;
}
