import type { DialogueState } from '../../dialogue/state.ts';
import settings from './cards.json';
import { lengthOf, outermost, type HeardQuote, type Utterance } from './utterance.ts';

const weights = settings.quoting;
/** Leaves a shopper's own reading of the message a chance, however much was quoted. */
const MAX_ODDS = 12;

/** People seldom hit on a shop's name for a shelf, and hardly ever with its capitals. */
function categorySign(category: HeardQuote | undefined): number {
  if (!category) return 0;
  const words = lengthOf(category);
  const hasCapitals = /\p{Lu}/u.test(category.from ? category.text : category.text.slice(1));
  if (category.verbatim && (hasCapitals || words > 1)) return weights.categoryAsListed;
  return weights.categoryWord * (words - 1);
}

/** A few words match some bullet by chance. Many, or with the listing's capitals, do not. */
function entrySign(entry: HeardQuote): number {
  const words = lengthOf(entry);
  if (entry.verbatim && /[\p{Lu}:%]/u.test(entry.text.slice(entry.from ? 0 : 1)))
    return weights.verbatimWord * words;
  return weights.looseWord * Math.max(0, words - weights.freeWords);
}

/** The log-odds that this shopper has one listing in mind and is quoting it. */
export function quotingOdds(utterances: readonly Utterance[], { exchanges }: DialogueState): number {
  let odds = weights.start + weights.tap * exchanges.filter(({ heard }) => !heard).length;
  for (const { categories, entries, ownWords } of utterances) {
    const signs = outermost(entries).reduce(
      (sum, entry) => sum + entrySign(entry),
      categorySign(categories[0]),
    );
    odds +=
      Math.min(weights.mostForAMessage, signs) + weights.ownWords * Math.min(weights.mostOwnWords, ownWords);
  }
  return Math.min(MAX_ODDS, odds);
}
