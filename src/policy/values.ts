import type { Choice, DialogueState } from '../dialogue/state.ts';
import { gradeByFacts } from '../retrieval/fact-route.ts';
import { Grade } from '../retrieval/grade.ts';
import { allRows, rowsWhere, type Rows } from '../retrieval/rows.ts';
import type { Catalog } from '../store/catalog.ts';
import { FACT_BITS, FACT_DENIED, FACT_RELIABILITY } from '../store/format.ts';
import { BoundedCache, oncePer } from '../store/lazy.ts';
import { conceptKey, type Concept } from '../text/concept.ts';
import { ancestorsOf, isKindOf } from '../text/lexicon.ts';
import questions from './data/questions.json';
import type { Candidate } from './reward.ts';

const TOO_GENERAL: Readonly<Record<string, string[] | undefined>> = {
  ...Object.create(null),
  ...questions.tooGeneral,
};
const CACHED_VALUES = 400;

/** For each attribute, the weight of each of its values. */
export type Tally = Map<string, Map<string, number>>;

/** The widest name for a value that still narrows the request: `blue` for navy, but `navy` once blue is wanted. */
function offeredValue(concept: Concept, wanted: readonly Concept[]): string | null {
  const line = [concept, ...ancestorsOf(concept)];
  const narrowing = line.filter(
    (step) =>
      !TOO_GENERAL[step.attribute]?.includes(step.value) && !wanted.some((wish) => isKindOf(wish, step)),
  );
  // A second parent is a side of the value, not its family.
  return (
    narrowing.reduce<Concept | undefined>(
      (widest, step) => (!widest || isKindOf(widest, step) ? step : widest),
      undefined,
    )?.value ?? null
  );
}

export function wantedConcepts({ category, constraints }: DialogueState): Concept[] {
  const wishes = constraints.flatMap(({ attribute, concept, polarity }) =>
    concept && polarity === 'want' ? [{ attribute, value: concept }] : [],
  );
  return category?.concept ? [{ attribute: 'type', value: category.concept }, ...wishes] : wishes;
}

/** Shares each product's chance among the values that its listing reliably gives for each attribute. */
export function tallyValues(
  catalog: Catalog,
  candidates: readonly Candidate[],
  wanted: readonly Concept[],
): Tally {
  const { concepts, start, codes } = catalog.factIndex;
  const byConcept = new Map<number, number>();
  for (const { row, chance } of candidates) {
    const held = new Map<string, number[]>();
    for (let at = start[row]; at < start[row + 1]; at++) {
      if (codes[at] & FACT_DENIED || (codes[at] & FACT_RELIABILITY) < 2) continue;
      const { attribute, id } = concepts[codes[at] >>> FACT_BITS];
      const ids = held.get(attribute);
      if (ids) ids.push(id);
      else held.set(attribute, [id]);
    }
    for (const ids of held.values())
      for (const id of ids) byConcept.set(id, (byConcept.get(id) ?? 0) + chance / ids.length);
  }
  const tally: Tally = new Map();
  for (const [id, weight] of byConcept) {
    const { attribute } = concepts[id];
    const value = offeredValue(concepts[id], wanted);
    if (value === null) continue;
    const values = tally.get(attribute) ?? new Map<string, number>();
    tally.set(attribute, values.set(value, (values.get(value) ?? 0) + weight));
  }
  return tally;
}

const holdersCache = oncePer<Catalog, BoundedCache<string, Rows>>(() => new BoundedCache(CACHED_VALUES));

export function holdersOf(catalog: Catalog, concept: Concept): Rows {
  return holdersCache(catalog).get(conceptKey(concept), () => {
    const grades = gradeByFacts(catalog, concept);
    return rowsWhere(allRows(catalog), (row) => grades[row] >= Grade.Prose).slice();
  });
}

/** Counts, among some products, those that would match a value if it were asked for. */
export function valueCounter(catalog: Catalog, rows: Rows): (concept: Concept) => Choice {
  const isCounted = new Uint8Array(catalog.size);
  for (let at = 0; at < rows.length; at++) isCounted[rows[at]] = 1;
  return ({ attribute, value }) => {
    const holders = holdersOf(catalog, { attribute, value });
    let count = 0;
    for (let at = 0; at < holders.length; at++) count += isCounted[holders[at]];
    return { attribute, value, count };
  };
}

export function heaviest(values: ReadonlyMap<string, number>, limit: number): string[] {
  return [...values]
    .sort((a, b) => b[1] - a[1])
    .slice(0, limit)
    .map(([value]) => value);
}
