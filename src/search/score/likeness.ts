import type { DialogueState } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import { FACT_DENIED } from '../../store/format.ts';
import weights from '../data/weights.json';
import { openAttributes } from '../evidence/criteria.ts';
import { soughtIn } from '../words/query.ts';
import { addRelevance, scoreRelevance } from '../words/relevance.ts';
import { addTo } from './weigh.ts';

const MAX_TITLE_WORDS = 12;

/** Favours products that share the liked one's rarer facts and title words. */
export function scoreLikeness(score: Float32Array, catalog: Catalog, state: DialogueState): void {
  const liked = state.like === null ? -1 : catalog.rowOf(state.like);
  if (liked < 0) return;
  const isOpen = openAttributes(state);
  for (const fact of catalog.facts(liked)) {
    // Every product has sizes, and sharing them makes no two alike.
    if (fact.denied || !isOpen(fact) || catalog.lexicon.traits(fact.attribute).nature === 'sizing') continue;
    const { id, count } = catalog.factIndex.find(fact)!;
    const gain = (weights.likeness * fact.reliability * Math.log(1 + catalog.size / count)) / 3;
    catalog.factIndex.eachGroup(id, (rows, flags) => flags & FACT_DENIED || addTo(score, rows, gain));
  }
  const titled = scoreRelevance(
    catalog,
    soughtIn(catalog, catalog.listing(liked).title).slice(0, MAX_TITLE_WORDS),
  );
  addRelevance(score, titled, weights.words.scale);
}
