import type { DialogueState } from '../../dialogue/state.ts';
import { coarseCategory } from '../../text/card.ts';
import type { Quote } from '../../text/vocabulary.ts';
import { FILLER } from '../words/lists.ts';
import type { Word } from '../words/words.ts';
import { cueWords } from './cues.ts';

/** So many words in a listing's order are no coincidence. */
const LONG = { entry: 6, category: 4 };
const QUOTED_PRICE = /^budget around \$/i;
export const UNNAMED_CATEGORY = coarseCategory([]);

const lengthOf = ({ from, to }: Quote) => to - from;

/** The shopper has so far put things in the listings' words rather than their own. */
export function hasBeenQuoting({ constraints, exchanges }: DialogueState): boolean {
  return (
    constraints.some(({ quoted }) => quoted) ||
    exchanges.some(
      ({ heard }) =>
        heard?.ownWords === 0 && heard.quotes.some((quote) => quote.verbatim && lengthOf(quote) > 1),
    )
  );
}

function isWholeCategory(quote: Quote, run: readonly Word[]): boolean {
  if (quote.text.toLowerCase() === UNNAMED_CATEGORY || run.length >= LONG.category) return true;
  return quote.verbatim && run.length > 1 && /\s.*\p{Lu}/u.test(quote.text);
}

function isWholeEntry(quote: Quote, run: readonly Word[], next: Word | undefined, quoting: boolean): boolean {
  if (QUOTED_PRICE.test(quote.text)) return false;
  if (run.length >= LONG.entry || (run.length > 1 && quote.text.includes(':'))) return true;
  const [{ before }, { after }] = [run[0], run.at(-1)!];
  const endsThere = !next || next.afterPause || /["”]/.test(after);
  if (/["“]/.test(before) && /["”]/.test(after) && run.length > 1) return true;
  if (!quote.verbatim) return false;
  const listed = endsThere && (/[:;]/.test(before) || after.includes(';'));
  if (listed && (quoting || /\p{Lu}/u.test(quote.text))) return true;
  if (run.every(({ word }) => FILLER.has(word) || cueWords().has(word))) return false;
  const capitals = run.some(({ capitalized }) => capitalized);
  return quoting ? run.length > 1 || capitals : run.length > 2 && capitals;
}

/**
 * The quotations that are read whole, with nothing inside them taken for grammar. Short ones need a sign that they
 * were copied, since a person's own "no pockets" is some listing's bullet too.
 */
export function wholeQuotes(
  quotes: readonly Quote[],
  words: readonly Word[],
  quotingBefore: boolean,
): Quote[] {
  const run = ({ from, to }: Quote) => words.slice(from, to);
  const categories = quotes.filter((quote) => quote.of === 'category' && isWholeCategory(quote, run(quote)));
  const entries = (quoting: boolean) =>
    quotes.filter(
      (quote) => quote.of === 'entry' && isWholeEntry(quote, run(quote), words[quote.to], quoting),
    );
  const quoting = quotingBefore || categories.length > 0 || entries(false).length > 0;
  const taken = new Uint8Array(words.length);
  const longestFirst = [...categories, ...entries(quoting)].sort((a, b) => lengthOf(b) - lengthOf(a));
  return longestFirst.filter(({ from, to }) => {
    if (taken.subarray(from, to).includes(1)) return false;
    taken.fill(1, from, to);
    return true;
  });
}
