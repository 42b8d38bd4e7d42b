import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import type { Quote } from '../../analysis/vocabulary.ts';
import { FILLER } from '../words/lists.ts';
import type { Word } from '../words/words.ts';
import { cueWords } from './cues.ts';

/** So many words in a listing's order are no coincidence. */
const LONG = { entry: 6, category: 4 };
const LENGTH_POWER = 1.2;
const VERBATIM_WORTH = 3;
const QUOTED_PRICE = /^budget around \$/i;
/** What a shopper who quotes listings calls a product that has no category. */
export const UNNAMED_CATEGORY = 'clothing item';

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

function isWholeCategory(quote: Quote, run: readonly Word[], lexicon: Lexicon): boolean {
  if (quote.text.toLowerCase() === UNNAMED_CATEGORY || run.length >= LONG.category) return true;
  // A shelf named by an everyday word, such as "Home", shows only by its capital.
  const [{ word, capitalized }] = run;
  if (run.length === 1)
    return quote.verbatim && capitalized && (FILLER.has(word) || cueWords(lexicon).has(word));
  return quote.verbatim && /\s.*\p{Lu}/u.test(quote.text);
}

function isWholeEntry(
  quote: Quote,
  run: readonly Word[],
  next: Word | undefined,
  quoting: boolean,
  lexicon: Lexicon,
): boolean {
  if (
    QUOTED_PRICE.test(quote.text) ||
    (!quote.verbatim && run.length < LONG.entry && /[.;?!]\s/.test(quote.text))
  )
    return false;
  if (run.length >= LONG.entry || (run.length > 1 && quote.text.includes(':'))) return true;
  const [{ before }, { after }] = [run[0], run.at(-1)!];
  const endsThere = !next || next.afterPause || /["”]/.test(after);
  if (/["“]/.test(before) && /["”]/.test(after) && run.length > 1) return true;
  if (!quote.verbatim) return false;
  const listed = endsThere && (/[:;]/.test(before) || after.includes(';'));
  if (listed && (quoting || /\p{Lu}/u.test(quote.text))) return true;
  if (run.every(({ word }) => FILLER.has(word) || cueWords(lexicon).has(word))) return false;
  if (quoting) return run.length > 1 || /\p{Lu}/u.test(quote.text);
  return run.length > 2 && run.some(({ capitalized }) => capitalized);
}

/** The quotations, none overlapping, that account best for the message. Long and verbatim ones count most. */
function bestCover(quotes: readonly Quote[]): Quote[] {
  interface Cover {
    worth: number;
    last?: Quote;
    rest?: Cover;
  }
  const byEnd = [...quotes].sort((a, b) => a.to - b.to);
  const covers: Cover[] = [{ worth: 0 }];
  for (const quote of byEnd) {
    while (covers.length <= quote.to) covers.push(covers.at(-1)!);
    const rest = covers[quote.from];
    const worth = rest.worth + lengthOf(quote) ** LENGTH_POWER * (quote.verbatim ? VERBATIM_WORTH : 1);
    if (worth > covers[quote.to].worth) covers[quote.to] = { worth, last: quote, rest };
  }
  const chosen: Quote[] = [];
  for (let cover = covers.at(-1); cover?.last; cover = cover.rest) chosen.push(cover.last);
  return chosen.reverse();
}

/**
 * The quotations that are read whole, with nothing inside them taken for grammar. Short ones need a sign that they
 * were copied, since a person's own "no pockets" is some listing's bullet too.
 */
export function wholeQuotes(
  quotes: readonly Quote[],
  words: readonly Word[],
  quotingBefore: boolean,
  lexicon: Lexicon,
): Quote[] {
  const run = ({ from, to }: Quote) => words.slice(from, to);
  const categories = quotes.filter(
    (quote) => quote.of === 'category' && isWholeCategory(quote, run(quote), lexicon),
  );
  const entries = (quoting: boolean) =>
    quotes.filter(
      (quote) => quote.of === 'entry' && isWholeEntry(quote, run(quote), words[quote.to], quoting, lexicon),
    );
  const quoting = quotingBefore || categories.length > 0 || entries(false).length > 0;
  return bestCover([...categories, ...entries(quoting)]);
}

/** A quotation that runs from one whole quotation into its neighbour matched by chance. */
export function withoutStraddlers(quotes: readonly Quote[], whole: readonly Quote[]): Quote[] {
  const straddles = (quote: Quote, { from, to }: Quote) =>
    quote.from < to && from < quote.to && (quote.from < from || to < quote.to);
  return quotes.filter((quote) => !whole.some((other) => straddles(quote, other)));
}
