import type { Constraint, DialogueState } from '../../../dialogue/state.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { indexTerms } from '../../../analysis/index-terms.ts';
import { quotingOdds } from '../../cards/quoting.ts';
import { outermost, utterancesOf } from '../../cards/utterance.ts';
import { everyWish, type Request } from './request.ts';

/** A piece of a listing that the shopper repeated. */
export interface Quotation {
  text: string;
  terms: string[];
  turn: number;
  /** Of the catalog's entries, or its coarse categories, that have these words. */
  ids: number[];
  /** What the reader made of it. */
  wishes: Constraint[];
}

export interface Quotations {
  /** This shopper has a listing in mind and quotes it. Anyone else matches a listing's words only by chance. */
  quoting: boolean;
  /** The shop's own name for a coarse category. */
  shelf: Quotation | null;
  entries: Quotation[];
}

/** "Sleeve Length: Long" has this many words more than the wish that it voices. */
const KEY_WORDS = 3;

function spare(words: readonly string[], wish: Constraint): number {
  const own = indexTerms(wish.said ?? wish.value);
  return own.every((term) => words.includes(term)) ? words.length - own.length : Infinity;
}

const voicesEntry = (words: readonly string[], wish: Constraint) =>
  spare(words, wish) <= (wish.quoted ? 0 : KEY_WORDS);

const voicesShelf = (words: readonly string[], wish: Constraint) =>
  !wish.quoted && (wish.attribute === 'audience' || spare(words, wish) < Infinity);

/** The quotations that a request lets retrieval see. One that was said twice counts as of the later turn. */
export function quotationsOf(catalog: Catalog, state: DialogueState, request: Request): Quotations {
  const utterances = utterancesOf(catalog.quotes, state);
  if (quotingOdds(utterances, state) <= 0) return { quoting: false, shelf: null, entries: [] };
  const turns = state.exchanges.filter(({ heard }) => heard).map(({ turn }) => turn);
  const said = everyWish(state);
  const isSeen = ({ id, polarity }: Constraint) =>
    polarity === 'want' && request.wishes.some((wish) => wish.id === id);
  const entries = new Map<string, Quotation>();
  let shelf: Quotation | null = null;
  for (const [at, utterance] of utterances.entries()) {
    const turn = turns[at];
    const read = ({ text, ids }: { text: string; ids: number[] }, voices: typeof voicesEntry): Quotation => {
      const words = indexTerms(text);
      const wishes = said.filter((wish) => wish.turn <= turn && voices(words, wish));
      return { text, terms: words, turn, ids, wishes };
    };
    if (utterance.categories.length) shelf ??= read(utterance.categories[0], voicesShelf);
    for (const entry of turn >= request.since ? outermost(utterance.entries) : []) {
      const quotation = read(entry, voicesEntry);
      const counts = quotation.wishes.length ? quotation.wishes.some(isSeen) : entry.verbatim;
      if (counts) entries.set(quotation.terms.join(' '), quotation);
    }
  }
  return { quoting: true, shelf, entries: [...entries.values()] };
}
