import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import type { Rows } from '../rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import { FACT_BITS, FACT_DENIED, FACT_RELIABILITY } from '../../store/format.ts';
import { withScratch } from '../../common/scratch.ts';
import { oncePer } from '../../common/lazy.ts';
import type { Concept } from '../../analysis/concept.ts';

const SAMPLE = 300;

export interface Candidate {
  row: number;
  chance: number;
}

/** Values are found in an even sample of the products, and then counted exactly. */
export function sampleOf(rows: Rows, size = SAMPLE): Candidate[] {
  const count = Math.min(size, rows.length);
  return Array.from({ length: count }, (_, at) => ({
    row: rows[Math.floor((at * rows.length) / count)],
    chance: 1 / count,
  }));
}

/** By a fact's flags. */
const IS_RELIABLE = new Uint8Array(1 << FACT_BITS).map((_, flags) =>
  Number(!(flags & FACT_DENIED) && (flags & FACT_RELIABILITY) > 1),
);

/** For each attribute, the weight of each of its values. */
export type Tally = Map<string, Map<string, number>>;

/** A value and the families above it. A second parent is a side of the value, not its family. */
const familiesOf = oncePer((lexicon: Lexicon) =>
  oncePer((concept: Concept) => {
    const line: Concept[] = [];
    for (const step of [concept, ...lexicon.ancestorsOf(concept)]) {
      if (
        !lexicon.traits(step.attribute).tooGeneral?.includes(step.value) &&
        (!line.length || lexicon.isKindOf(line.at(-1)!, step))
      )
        line.push(step);
    }
    return line;
  }),
);

/** The widest name for a value that still narrows the request: `blue` for navy, but `navy` once blue is wanted. */
function offeredValue(concept: Concept, wanted: readonly Concept[], lexicon: Lexicon): string | null {
  if (!wanted.some(({ attribute }) => attribute === concept.attribute))
    return familiesOf(lexicon)(concept).at(-1)?.value ?? null;
  const type = concept.attribute === 'type' && wanted.find(({ attribute }) => attribute === 'type');
  // A dress that is also sold as sleepwear is no reason to offer sleepwear among the kinds of dress.
  if (type && lexicon.isBuiltInConcept(type) && !lexicon.isKindOf(concept, type)) return null;
  const narrows = (step: Concept) =>
    !wanted.some((wish) => wish.attribute === step.attribute && lexicon.isKindOf(wish, step));
  return familiesOf(lexicon)(concept).findLast(narrows)?.value ?? null;
}

export function wantedConcepts({ category, constraints }: DialogueState): Concept[] {
  const wishes = constraints.flatMap(({ attribute, concept, polarity }) =>
    concept && polarity === 'want' ? [{ attribute, value: concept }] : [],
  );
  return category?.concept ? [{ attribute: 'type', value: category.concept }, ...wishes] : wishes;
}

/** For each concept that is met, each product's chance shared among the values that its listing reliably gives for an attribute. */
function shareChances(
  catalog: Catalog,
  candidates: readonly Candidate[],
  shares: Float64Array,
): [id: number, share: number][] {
  const { start, codes, attributeIds: attributeOf } = catalog.factIndex;
  const held = new Uint16Array(catalog.factIndex.byAttribute.size);
  const ids: number[] = [];
  const [shift, counts] = [FACT_BITS, IS_RELIABLE];
  const flags = counts.length - 1;
  for (const { row, chance } of candidates) {
    if (!chance) continue;
    const from = start[row];
    const to = start[row + 1];
    for (let at = from; at < to; at++) held[attributeOf[codes[at] >>> shift]] += counts[codes[at] & flags];
    for (let at = from; at < to; at++) {
      if (!counts[codes[at] & flags]) continue;
      const id = codes[at] >>> shift;
      if (!shares[id]) ids.push(id);
      shares[id] += chance / held[attributeOf[id]];
    }
    for (let at = from; at < to; at++) held[attributeOf[codes[at] >>> shift]] = 0;
  }
  return ids.map((id) => [id, shares[id]]);
}

/** How the candidates' chances fall on the values that could be offered, for one attribute or for all. */
export function tallyValues(
  catalog: Catalog,
  candidates: readonly Candidate[],
  wanted: readonly Concept[],
  only?: string,
): Tally {
  const { concepts } = catalog.factIndex;
  const shares = withScratch(Float64Array, concepts.length, (sums) =>
    shareChances(catalog, candidates, sums),
  );
  const tally: Tally = new Map();
  for (const [id, share] of shares) {
    const { attribute } = concepts[id];
    if (only !== undefined && attribute !== only) continue;
    const value = offeredValue(concepts[id], wanted, catalog.lexicon);
    if (value === null) continue;
    const values = tally.get(attribute) ?? new Map<string, number>();
    tally.set(attribute, values.set(value, (values.get(value) ?? 0) + share));
  }
  return tally;
}

export function heaviest(values: ReadonlyMap<string, number>, limit: number): string[] {
  return [...values]
    .sort((a, b) => b[1] - a[1])
    .slice(0, limit)
    .map(([value]) => value);
}
