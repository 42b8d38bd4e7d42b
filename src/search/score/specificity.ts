import type { Constraint } from '../../dialogue/state.ts';
import type { Rows } from '../rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import { FACT_BITS, FACT_DENIED } from '../../store/format.ts';
import { oncePer } from '../../common/lazy.ts';
import { conceptIn } from '../evidence/wish.ts';
import weights from '../data/weights.json';

const { specificity } = weights;

/** By row, the log of how many things its listing says. */
const wordiness = oncePer(({ factIndex: { start }, size }: Catalog) => {
  const logs = new Float32Array(size);
  for (let row = 0; row < size; row++) logs[row] = Math.log1p(start[row + 1] - start[row]);
  return logs;
});

/** Facts are stored by attribute with the main value first, so the fact before a main one is of another attribute. */
function isMainValue({ factIndex: { start, codes, concepts } }: Catalog, row: number, id: number): boolean {
  let at = start[row];
  while (codes[at] >>> FACT_BITS !== id) at++;
  return at === start[row] || concepts[codes[at - 1] >>> FACT_BITS].attribute !== concepts[id].attribute;
}

/** Someone who says "red" more likely means red than burgundy, and a red coat than one with some red in it. */
export function scoreExactValues(score: Float32Array, catalog: Catalog, wants: readonly Constraint[]): void {
  for (const wish of wants) {
    const concept = conceptIn(wish);
    const known = concept && catalog.factIndex.find(concept);
    if (!known) continue;
    const isColor = catalog.lexicon.traits(known.attribute).nature === 'hue';
    const postings = catalog.factIndex.postings(known.id);
    for (let at = 0; at < postings.length; at++) {
      const row = postings[at] >>> FACT_BITS;
      if (postings[at] & FACT_DENIED) continue;
      score[row] += specificity.exactValue;
      if (isColor && isMainValue(catalog, row, known.id)) score[row] += specificity.mainColor;
    }
  }
}

/** A shopper names a few of a product's qualities, so a full description better fits a listing that has few others. */
export function scoreBrevity(score: Float32Array, catalog: Catalog, pool: Rows, wishCount: number): void {
  const { brevity, fewWishes, manyWishes } = specificity;
  const fullness = Math.min(1, (wishCount - fewWishes) / (manyWishes - fewWishes));
  if (fullness <= 0) return;
  const logs = wordiness(catalog);
  for (let at = 0; at < pool.length; at++) score[pool[at]] -= brevity * fullness * logs[pool[at]];
}
