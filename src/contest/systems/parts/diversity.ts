import { reordered } from './hits.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { conceptKey } from '../../../analysis/concept.ts';
import settings from '../settings.json';
import type { Noted } from '../system.ts';
import { rerank, type Candidates } from './candidates.ts';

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
export function diversify(candidates: Candidates): Noted<Candidates> {
  const {
    query: { catalog },
    hits,
  } = candidates;
  // `head` places are filled from the first `reach`, and an exact look-alike loses `penalty` places.
  const { head, reach, penalty } = settings.variety;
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
  const rest = [...waiting, ...hits.slice(reach)].map(({ row }) => row);
  return rerank(candidates, reordered(hits, [...chosen, ...rest]));
}
