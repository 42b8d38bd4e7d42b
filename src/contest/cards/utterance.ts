import type { DialogueState, Heard } from '../../dialogue/state.ts';
import type { QuoteIndex, Quoted } from '../../store/quotes.ts';
import { askAttributeOf } from '../ask.ts';
import type { AskAttribute } from '../card.ts';
import type { Quote } from '../../analysis/vocabulary.ts';

export interface HeardQuote extends Quote, Quoted {}

/** One message, as a shopper who quotes listings would have meant it. */
export interface Utterance extends Pick<Heard, 'stressed' | 'corrected' | 'passed' | 'ownWords'> {
  /** Its place among the exchanges. */
  at: number;
  /** What it answered. Null for the opening message, or if nothing was asked. */
  asked: AskAttribute | null;
  opens: boolean;
  entries: HeardQuote[];
  /** Longest first. */
  categories: HeardQuote[];
}

/** The fit of a card keeps a set of quotations in the bits of one number. */
const MAX_ENTRIES = 30;

export const lengthOf = ({ from, to }: Quote) => to - from;
export const isInside = (inner: Quote, outer: Quote) => inner.from >= outer.from && inner.to <= outer.to;

export function outermost<Q extends Quote>(quotes: readonly Q[]): Q[] {
  return quotes.filter(
    (quote) => !quotes.some((other) => lengthOf(other) > lengthOf(quote) && isInside(quote, other)),
  );
}

function utteranceOf(index: QuoteIndex, heard: Heard, withdrawn: Set<string>, seeksCategory: boolean) {
  const quotes = heard.quotes
    .map((quote): HeardQuote => ({ ...quote, ...index.lookUp(quote.of, quote.text) }))
    .filter(({ ids }) => ids.length)
    .sort((a, b) => lengthOf(b) - lengthOf(a) || Number(b.verbatim) - Number(a.verbatim));
  const dropped = quotes.filter(({ text }) => withdrawn.has(text.toLowerCase()));
  const all = quotes.filter(
    (quote) => quote.of === 'entry' && !dropped.some((outer) => isInside(quote, outer)),
  );
  const isFree = (category: Quote) =>
    !all.some((entry) => lengthOf(entry) > lengthOf(category) && isInside(category, entry));
  const named = seeksCategory ? quotes.filter((quote) => quote.of === 'category' && isFree(quote)) : [];
  const categories = named.filter((category) => isInside(category, named[0]));
  const entries = all.filter((entry) => !(named.length && isInside(entry, named[0]))).slice(0, MAX_ENTRIES);
  return { entries, categories };
}

export function utterancesOf(index: QuoteIndex, { exchanges, superseded }: DialogueState): Utterance[] {
  const withdrawn = new Set(
    superseded.filter(({ reason }) => reason === 'removed').map(({ value }) => value),
  );
  const utterances: Utterance[] = [];
  let opened = false;
  exchanges.forEach(({ heard }, at) => {
    if (!heard) return;
    const { entries, categories } = utteranceOf(index, heard, withdrawn, !opened);
    const question = exchanges[at - 1]?.question;
    const opens = categories.length > 0 || !question;
    const { stressed, corrected, passed, ownWords } = heard;
    const asked = opens ? null : askAttributeOf(question.attribute);
    utterances.push({
      at,
      stressed,
      corrected,
      passed,
      ownWords,
      asked,
      opens: opens && !opened,
      entries,
      categories,
    });
    opened ||= categories.length > 0 || entries.length > 0;
  });
  return utterances;
}
