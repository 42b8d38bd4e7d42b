import words from '../data/price-words.json';
import { isCurrencyMark } from '../values/currency.ts';
import { wordsOf } from '../values/names.ts';
import type { Guess } from './dictionary.ts';

const KNOWN = new Set(Object.values(words).flat());
/** Among prices, the lowest rank is what a shopper pays. Two of one rank are a doubt for the owner to settle. */
const RANKS = { variant: -10, charged: 0, plain: 1, weak: 2, beforeTax: 3 };
export const isWeakPrice = ({ rank }: Guess): boolean => rank >= RANKS.weak;
export const isPlainPrice = ({ rank }: Guess): boolean => rank === RANKS.plain;

/** Which price a column holds, from the words around "price". One with an unknown word ("Staff price") is none. */
export function priceGuess(name: string): Guess | undefined {
  const all = wordsOf(name.replace(/prices?(?!s)|pricing/gi, ' $& ').replace(/compareat/i, 'compare'));
  // "Price per bottle" may go on with any word.
  const own = all
    .slice(0, all.indexOf('per') + 1 || undefined)
    .filter((word) => !/^(?:\d+|.)$/.test(word) || KNOWN.has(word));
  const has = (kind: keyof typeof words) => own.some((word) => words[kind].includes(word));
  // "Retail value" is that of the whole stock, and "Tax amount" no price.
  const isAmount =
    own.filter((word) => !word.startsWith('varia') && !isCurrencyMark(word)).join() === 'amount';
  const isPrice = has('price') || isAmount || (has('enoughAlone') && !own.includes('value'));
  if (!isPrice || !own.every((word) => KNOWN.has(word) || isCurrencyMark(word))) return undefined;
  const lead = own[0].startsWith('varia') ? RANKS.variant : 0;
  if (has('former')) return { field: 'compare_at', rank: lead + 1 };
  if (has('reduced')) return { field: 'sale_price', rank: lead };
  if (has('regular') && !has('charged')) return { field: 'compare_at', rank: lead };
  const isWeak = isAmount || own.some((word) => word !== 'amount' && words.weak.includes(word));
  const rank = has('beforeTax')
    ? RANKS.beforeTax
    : has('charged')
      ? RANKS.charged
      : isWeak
        ? RANKS.weak
        : RANKS.plain;
  return { field: 'price', rank: lead + rank };
}
