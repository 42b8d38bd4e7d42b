import type { DialogueState } from '../dialogue/state.ts';
import { gradeByFacts } from '../retrieval/fact-route.ts';
import { Grade } from '../retrieval/grade.ts';
import type { Lookups } from '../retrieval/lookups.ts';
import type { Rows } from '../retrieval/rows.ts';
import { FACT_BITS, FACT_DENIED } from '../store/format.ts';
import type { Concept } from '../text/concept.ts';
import weights from './data/weights.json';
import type { Findings } from './evidence.ts';
import { scoreTerms, soughtTerms } from './lexical.ts';

/** Every product has sizes, and sharing them makes no two alike. */
const IGNORED_ATTRIBUTES = ['size'];

/** What the shopper has just said of an attribute always outranks a hint about it. */
function openAttributes({ constraints, noPreference }: DialogueState): (concept: Concept) => boolean {
  const settled = new Set([...constraints.map((wish) => wish.attribute), ...noPreference]);
  return ({ attribute }) => !settled.has(attribute);
}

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

/** Nudges products by long-term likes and dislikes. Returns how many of them applied. */
export function scoreTastes(
  score: Float32Array,
  lookups: Lookups,
  pool: Rows,
  state: DialogueState,
  { likes = [], dislikes = [] }: { likes?: Concept[]; dislikes?: Concept[] },
): number {
  const isOpen = openAttributes(state);
  const tastes = [
    ...likes.filter(isOpen).map((like) => [like, 1] as const),
    ...dislikes.filter(isOpen).map((dislike) => [dislike, -1] as const),
  ];
  // However many tastes agree, together they stay smaller than one stated wish.
  const step = weights.profile / Math.sqrt(tastes.length);
  for (const [taste, sign] of tastes) {
    const grades = gradeByFacts(lookups.catalog, taste);
    for (const row of pool) if (grades[row] >= Grade.Prose) score[row] += sign * step;
  }
  return tastes.length;
}
