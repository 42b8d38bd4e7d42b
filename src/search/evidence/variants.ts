import type { Catalog } from '../../store/catalog.ts';
import type { Evidence, Findings } from './evidence.ts';
import { isExclusion, isLeaning, meets } from './fitting.ts';

/** Each step outweighs all that come after it: what is ruled out, what is required, being in stock, then what is preferred. */
const COST = { excluded: 1e9, unmet: 1e5, soldOut: 1e3 };

function costTable(each: Evidence): number[] {
  const step = isExclusion(each) ? COST.excluded : isLeaning(each) ? 1 : COST.unmet;
  return Array.from(each.verdicts, (verdict) =>
    meets(each.criterion, verdict) ? 0 : step * verdict * each.criterion.importance,
  );
}

/** "Blue, size M" needs one variant that is both, so each product is graded as its best variant, the cheapest of equals. */
export function chooseVariants(catalog: Catalog, all: Evidence[]): Pick<Findings, 'evidence' | 'offerOf'> {
  const { price, soldOut, variantStart } = catalog.offers();
  if (price.length === catalog.size) return { evidence: all, offerOf: (row) => row };
  const costs = new Float64Array(soldOut.length);
  for (let offer = catalog.size; offer < costs.length; offer++) costs[offer] = soldOut[offer] * COST.soldOut;
  for (const each of all) {
    const table = costTable(each);
    for (let offer = catalog.size; offer < costs.length; offer++) costs[offer] += table[each.grades[offer]];
  }
  const chosen = new Uint32Array(catalog.size);
  const isCheaper = (offer: number, other: number) =>
    price[offer] < price[other] || (Number.isNaN(price[other]) && price[offer] >= 0);
  for (let row = 0; row < catalog.size; row++) {
    let best = row;
    for (let offer = variantStart[row]; offer < variantStart[row + 1]; offer++)
      if (
        best === row ||
        costs[offer] < costs[best] ||
        (costs[offer] === costs[best] && isCheaper(offer, best))
      )
        best = offer;
    chosen[row] = best;
  }
  const evidence = all.map((each) => {
    const grades = each.grades.slice();
    for (let row = 0; row < catalog.size; row++) grades[row] = grades[chosen[row]];
    return { ...each, grades };
  });
  return { evidence, offerOf: (row) => chosen[row] };
}
