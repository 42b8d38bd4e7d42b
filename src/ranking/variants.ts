import type { Price } from '../dialogue/state.ts';
import { offerGrader } from '../retrieval/fact-route.ts';
import { Grade } from '../retrieval/grade.ts';
import type { Rows } from '../retrieval/rows.ts';
import type { Catalog } from '../store/catalog.ts';
import { FACT_BITS } from '../store/format.ts';
import { oncePer } from '../common/lazy.ts';
import type { Offers } from '../store/offers.ts';
import { gradePrice } from './budget.ts';
import { conceptOf } from './criteria.ts';
import weights from './data/weights.json';
import type { Evidence } from './evidence.ts';

export interface ChosenOffers {
  offers: Offers;
  /** The offer that suits the request best: the product's own, or one of its variants. */
  offerOf(row: number): number;
}

const COSTS = weights.variantCosts;
/** By verdict: a match costs nothing. Any other outweighs being sold out, which outweighs the price. */
const VERDICT_COSTS = [0, COSTS.near, COSTS.unknown, COSTS.violates];

const variedAttributes = oncePer(({ factIndex: { concepts, codes, start }, size }: Catalog) => {
  const attributes = new Set<string>();
  for (let at = start[size]; at < codes.length; at++)
    attributes.add(concepts[codes[at] >>> FACT_BITS].attribute);
  return attributes;
});

/** Null if variants never differ on this criterion. A variant that says nothing of it is silent. */
function variantGrader(
  catalog: Catalog,
  offers: Offers,
  price: Price,
  { criterion }: Evidence,
): ((offer: number) => number) | null {
  if (criterion.kind === 'budget') return (offer) => gradePrice(price, offers.price[offer]);
  const concepts = criterion.wishes.map(conceptOf).filter((concept) => concept !== null);
  if (!concepts.length || !variedAttributes(catalog).has(criterion.attribute)) return null;
  const graders = concepts.map((concept) => offerGrader(catalog, concept));
  return (offer) => graders.reduce<number>((best, grade) => Math.max(best, grade(offer)), Grade.Lacks);
}

/** "Blue, size M" needs one variant that is both, so each product is graded as its best variant. Rewrites the evidence. */
export function chooseVariants(
  catalog: Catalog,
  offers: Offers,
  price: Price,
  evidence: Evidence[],
  pool: Rows,
): ChosenOffers {
  const varied =
    offers.price.length === catalog.size
      ? []
      : evidence.flatMap((each) => {
          const grade = variantGrader(catalog, offers, price, each);
          return grade ? [{ each, grade, ofProduct: each.grades }] : [];
        });
  if (!varied.length) return { offers, offerOf: (row) => row };
  for (const { each } of varied) each.grades = each.grades.slice();
  const chosen = new Uint32Array(catalog.size);
  const grades = new Uint8Array(varied.length);
  for (const row of pool) {
    let lowest = Infinity;
    for (let offer = offers.variantStart[row]; offer < offers.variantStart[row + 1]; offer++) {
      let cost = offers.soldOut[offer] * COSTS.soldOut;
      varied.forEach(({ each, grade, ofProduct }, index) => {
        const own = grade(offer);
        grades[index] = own === Grade.Silent ? ofProduct[row] : own;
        const { importance, polarity } = each.criterion;
        cost +=
          VERDICT_COSTS[each.verdicts[grades[index]]] *
          importance *
          (polarity === 'avoid' ? varied.length * COSTS.avoidScale : 1);
      });
      if (cost > lowest || (cost === lowest && !(offers.price[offer] < offers.price[chosen[row]]))) continue;
      lowest = cost;
      chosen[row] = offer;
      varied.forEach(({ each }, index) => (each.grades[row] = grades[index]));
    }
  }
  return { offers, offerOf: (row) => chosen[row] || row };
}
