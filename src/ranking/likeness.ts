import type { DialogueState } from '../dialogue/state.ts';
import type { Lookups } from '../retrieval/lookups.ts';
import { FACT_BITS, FACT_DENIED } from '../store/format.ts';
import { openAttributes } from './criteria.ts';
import weights from './data/weights.json';
import type { Findings } from './evidence.ts';
import { scoreTerms, soughtTerms } from './lexical.ts';

/** Every product has sizes, and sharing them makes no two alike. */
const IGNORED_ATTRIBUTES = ['size'];

/** Favours products that share the liked one's rarer facts and title words. */
export function scoreLikeness(
  score: Float32Array,
  lookups: Lookups,
  findings: Findings,
  state: DialogueState,
  liked: number,
): void {
  const { catalog } = lookups;
  const isOpen = openAttributes(state);
  for (const fact of catalog.facts(liked)) {
    if (fact.denied || !isOpen(fact) || IGNORED_ATTRIBUTES.includes(fact.attribute)) continue;
    const { id, count } = catalog.factIndex.find(fact)!;
    const gain = (weights.likeness * fact.reliability * Math.log(1 + catalog.size / count)) / 3;
    for (const posting of catalog.factIndex.postings(id))
      if (!(posting & FACT_DENIED)) score[posting >>> FACT_BITS] += gain;
  }
  scoreTerms(score, lookups, findings, soughtTerms(catalog, { value: catalog.listing(liked).title }, []));
}
