import type { Polarity, Price, Strength } from '../dialogue/state.ts';
import type { Turn } from './engine.ts';

/** The answer to a shopper's question. */
export interface Answer {
  /** The one asked about, or those that a comparison picks out. */
  products: string[];
  /** Null unless the question was a yes-or-no one. */
  verdict: 'yes' | 'no' | 'unknown' | null;
  text: string;
}

/** The state as scripts see it. */
export interface PublicState {
  category: string | null;
  constraints: { attribute: string; value: string; polarity: Polarity; strength: Strength }[];
  price: Price;
  ranking: string[];
  /** The products that meet the whole request. They come first in `ranking`. */
  matches: number;
  /** Null unless the last message was a question. */
  answer: Answer | null;
}

const RANKING_LENGTH = 100;

export function publicState({ catalog, state, ranking, matches }: Turn, answer: Answer | null): PublicState {
  return {
    category: state.category?.value ?? null,
    constraints: state.constraints.map(({ attribute, value, polarity, strength }) => ({
      attribute,
      value,
      polarity,
      strength,
    })),
    price: { ...state.price },
    ranking: ranking.top(RANKING_LENGTH).map(catalog.idOf),
    matches: matches.length,
    answer,
  };
}
