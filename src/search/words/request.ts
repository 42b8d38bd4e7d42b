import { indexTerms } from '../../analysis/index-terms.ts';
import type { DialogueState, Wish } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import weights from '../data/weights.json';
import { soughtIn, type SoughtWord } from './query.ts';

const MAX_WORDS = 32;

/**
 * The words that the state asks for. The wishes decide which words count, so that a word goes when its wish does; the
 * wording only gives their order. Where a pack knows the goods, its facts already weigh the words that it knows.
 */
export function soughtWords(catalog: Catalog, state: DialogueState, inPack: boolean): SoughtWord[] {
  const weightOf = new Map<string, number>();
  const phrases: string[] = [];
  const seek = ({ value, said }: Pick<Wish, 'value' | 'said'>, weight: number) => {
    phrases.push(said ?? value);
    for (const term of indexTerms(said ?? value))
      weightOf.set(term, Math.max(weight, weightOf.get(term) ?? 0));
  };
  for (const wish of state.constraints) {
    if (wish.polarity === 'avoid' || wish.quoted || (wish.range && !wish.said)) continue;
    const { nature } = catalog.lexicon.traits(wish.attribute);
    const isKnown = inPack && wish.concept !== undefined;
    if (!isKnown || (nature !== 'recipient' && nature !== 'sizing'))
      seek(wish, isKnown ? weights.words.known : 1);
  }
  if (state.category) seek(state.category, inPack ? weights.words.kind : 1);

  const taken = new Set<string>();
  return [...state.wording.toReversed(), ...phrases]
    .flatMap((phrase) =>
      soughtIn(catalog, phrase, (term) => (taken.has(term) ? 0 : (weightOf.get(term) ?? 0))).filter(
        ({ term }) => taken.add(term),
      ),
    )
    .filter(({ found }) => found.rows.length)
    .slice(0, MAX_WORDS);
}
