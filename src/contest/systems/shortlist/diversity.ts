import { reordered } from '../routes/hits.ts';
import type { Catalog } from '../../../store/catalog.ts';
import type { Hit } from '../../../store/text-index.ts';
import { conceptKey } from '../../../analysis/concept.ts';

export interface Variety {
  /** How many places are filled with variety in mind. */
  head: number;
  /** How far down a product may be fetched from. */
  reach: number;
  /** The places that a product loses for being just like one above it. */
  penalty: number;
}

/** Every product has sizes, and sharing them makes no two alike. */
const traitsOf = (catalog: Catalog, row: number) =>
  new Set(
    catalog
      .facts(row)
      .filter(({ attribute, denied }) => !denied && attribute !== 'size')
      .map(conceptKey),
  );

function likeness(one: ReadonlySet<string>, other: ReadonlySet<string>): number {
  let shared = 0;
  for (const trait of one) if (other.has(trait)) shared++;
  return shared / (one.size + other.size - shared || 1);
}

/** Maximal marginal relevance: each place goes to the best product that is least like those above it. */
export function diversified(
  catalog: Catalog,
  hits: readonly Hit[],
  { head, reach, penalty }: Variety,
): Hit[] {
  const waiting = hits
    .slice(0, reach)
    .map(({ row }, place) => ({ row, place, traits: traitsOf(catalog, row), like: 0 }));
  const cost = ({ place, like }: (typeof waiting)[number]) => place + penalty * like ** 2;
  const chosen: number[] = [];
  while (chosen.length < head && waiting.length) {
    const next = waiting.reduce((best, each) => (cost(each) < cost(best) ? each : best));
    waiting.splice(waiting.indexOf(next), 1);
    chosen.push(next.row);
    for (const each of waiting) each.like = Math.max(each.like, likeness(each.traits, next.traits));
  }
  return reordered(hits, [...chosen, ...[...waiting, ...hits.slice(reach)].map(({ row }) => row)]);
}
