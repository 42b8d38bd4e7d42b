import { indexTerms } from '../../../analysis/index-terms.ts';
import { spanOf } from '../../../search/rows.ts';
import { scoreTastes } from '../../../search/score/tastes.ts';
import { phrase } from '../../../store/match.ts';
import settings from '../settings.json';
import type { Noted } from '../system.ts';
import { rerank, type Candidates } from './candidates.ts';
import { meets } from './clauses.ts';
import { reordered, rowsOf } from './hits.ts';
import { rowsMatching } from './stretches.ts';

/** By row: the places that a product deserves to gain, or to lose, for how it suits the profile. */
function affinities({ query: { catalog, state, profile }, hits }: Candidates, tags: readonly string[]) {
  const reach = settings.profileReach;
  const rows = Uint32Array.from(rowsOf(hits)).sort();
  const gains = new Float32Array(catalog.size);
  const hints = scoreTastes(gains, catalog, rows, state, profile) + tags.length;
  const strongest = rows.reduce((most, row) => Math.max(most, Math.abs(gains[row])), 0) || 1;
  for (const row of rows) gains[row] *= reach.likes / strongest;
  for (const tag of tags)
    for (const row of rowsMatching(catalog, phrase(indexTerms(tag)), [spanOf(rows)]))
      gains[row] += reach.tags / tags.length;
  return { gains, hints };
}

/** Moves products only among those that meet the same clauses, so that a hint never outranks a stated wish. */
export function applyProfile(candidates: Candidates, tags: readonly string[] = []): Noted<Candidates> {
  const { query, hits } = candidates;
  const { gains, hints } = affinities(candidates, tags);
  const rows = rowsOf(hits);
  const peers = new Map<string, number[]>();
  rows.forEach((row, place) => {
    const met = query.clauses.map((clause) => Number(meets(clause, row))).join('');
    if (!peers.get(met)?.push(place)) peers.set(met, [place]);
  });
  const deserved = (place: number) => place - gains[hits[place].row];
  for (const places of peers.values())
    places
      .toSorted((a, b) => deserved(a) - deserved(b))
      .forEach((from, at) => (rows[places[at]] = hits[from].row));
  return rerank(candidates, reordered(hits, rows), { hints });
}
