import type { Answer as Told, Polarity, Price, Strength } from '../dialogue/state.ts';
import type { Turn } from './engine.ts';
import { errandView } from './errand/list.ts';
import type { ErrandView } from './view.ts';

export type Answer = Pick<Told, 'products' | 'verdict' | 'text' | 'link'>;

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
  /** Only while there is a shopping list. */
  errand?: ErrandView;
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
    answer: answer && {
      products: answer.products,
      verdict: answer.verdict,
      text: answer.text,
      ...(answer.link && { link: answer.link }),
    },
    ...(state.errand && { errand: errandView(state.errand, catalog) }),
  };
}
