import type { Constraint } from '../../dialogue/state.ts';
import type { Rows } from '../rows.ts';
import type { Catalog } from '../../store/catalog.ts';
import { FACT_DENIED } from '../../store/format.ts';
import { oncePer } from '../../common/lazy.ts';
import { conceptIn } from '../evidence/wish.ts';
import weights from '../data/weights.json';
import { addScaled, addTo } from './weigh.ts';

const { specificity } = weights;

/** By row, the log of how many things its listing says. */
const wordiness = oncePer(({ factIndex: { start }, size }: Catalog) => {
  const logs = new Float32Array(size);
  for (let row = 0; row < size; row++) logs[row] = Math.log1p(start[row + 1] - start[row]);
  return logs;
});

/** Someone who says "red" more likely means red than burgundy, and a red coat than one with some red in it. */
export function scoreExactValues(score: Float32Array, catalog: Catalog, wants: readonly Constraint[]): void {
  for (const wish of wants) {
    const concept = conceptIn(wish);
    const known = concept && catalog.factIndex.find(concept);
    if (!known) continue;
    const isColor = catalog.lexicon.traits(known.attribute).nature === 'hue';
    catalog.factIndex.eachGroup(known.id, (rows, flags, isMain) => {
      if (!(flags & FACT_DENIED))
        addTo(score, rows, specificity.exactValue + (isColor && isMain ? specificity.mainColor : 0));
    });
  }
}

/** A shopper names a few of a product's qualities, so a full description better fits a listing that has few others. */
export function scoreBrevity(score: Float32Array, catalog: Catalog, pool: Rows, wishCount: number): void {
  const { brevity, fewWishes, manyWishes } = specificity;
  const fullness = Math.min(1, (wishCount - fewWishes) / (manyWishes - fewWishes));
  if (fullness <= 0) return;
  addScaled(score, pool, wordiness(catalog), -brevity * fullness);
}
