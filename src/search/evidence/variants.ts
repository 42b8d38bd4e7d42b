import { withScratch } from '../../common/scratch.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Offers } from '../../store/offers.ts';
import type { Evidence, Findings } from './evidence.ts';
import { isExclusion, isLeaning, meets } from './fitting.ts';
import type { Grades } from './grade.ts';
import { canVary } from './wish.ts';

/** Each step outweighs all that come after it: what is ruled out, what is required, being in stock, then what is preferred. */
const COST = { excluded: 1e9, unmet: 1e5, soldOut: 1e3 };

function costTable(each: Evidence): Float64Array {
  const step = isExclusion(each) ? COST.excluded : isLeaning(each) ? 1 : COST.unmet;
  return Float64Array.from(each.verdicts, (verdict) =>
    meets(each.criterion, verdict) ? 0 : step * verdict * each.criterion.importance,
  );
}

const SOLD_OUT = Float64Array.of(0, COST.soldOut);

function addCosts(costs: Float64Array, from: number, keys: Uint8Array, table: Float64Array): void {
  for (let offer = from; offer < costs.length; offer++) costs[offer] += table[keys[offer]];
}

/** By row, the variant that costs least, and of those the cheapest. */
function leastCostly({ price, variantStart }: Offers, costs: Float64Array): Uint32Array {
  const chosen = new Uint32Array(variantStart.length - 1);
  for (let row = 0; row < chosen.length; row++) {
    const end = variantStart[row + 1];
    let best = variantStart[row] < end ? variantStart[row] : row;
    for (let offer = variantStart[row] + 1; offer < end; offer++) {
      const isCheaper = price[offer] < price[best] || (Number.isNaN(price[best]) && price[offer] >= 0);
      if (costs[offer] < costs[best] || (costs[offer] === costs[best] && isCheaper)) best = offer;
    }
    chosen[row] = best;
  }
  return chosen;
}

function gradedAs(chosen: Uint32Array, byOffer: Grades): Grades {
  const grades = byOffer.slice();
  for (let row = 0; row < chosen.length; row++) grades[row] = grades[chosen[row]];
  return grades;
}

/** "Blue, size M" needs one variant that is both, so each product is graded as its best variant, the cheapest of equals. */
export function chooseVariants(catalog: Catalog, all: Evidence[]): Pick<Findings, 'evidence' | 'offerOf'> {
  const offers = catalog.offers();
  if (offers.price.length === catalog.size) return { evidence: all, offerOf: (row) => row };
  const varied = all.filter(
    ({ criterion: { kind, wishes } }) => kind === 'budget' || wishes.some((wish) => canVary(catalog, wish)),
  );
  const chosen = withScratch(Float64Array, offers.price.length, (costs) => {
    addCosts(costs, catalog.size, offers.soldOut, SOLD_OUT);
    for (const each of varied) addCosts(costs, catalog.size, each.grades, costTable(each));
    return leastCostly(offers, costs);
  });
  return {
    evidence: all.map((each) =>
      varied.includes(each) ? { ...each, grades: gradedAs(chosen, each.grades) } : each,
    ),
    offerOf: (row) => chosen[row],
  };
}
