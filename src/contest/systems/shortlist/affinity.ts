import type { DialogueState } from '../../../dialogue/state.ts';
import type { Lookups } from '../lookups.ts';
import { reordered, rowsOf } from '../routes/hits.ts';
import { spanOf, type Rows } from '../../../search/rows.ts';
import { phrase } from '../../../store/match.ts';
import type { Hit } from '../../../store/text-index.ts';
import type { Concept } from '../../../analysis/concept.ts';
import { indexTerms as terms } from '../../../analysis/index-terms.ts';
import { meets, type Clause } from '../request/clauses.ts';
import { scoreTastes } from '../../../search/score/tastes.ts';

export interface Tastes {
  likes?: Concept[];
  dislikes?: Concept[];
  tags?: string[];
}

/** The most places that a product can gain by its likes, and by its tags. */
export interface Reach {
  likes: number;
  tags: number;
}

/** By row: the places that a product deserves to gain, or to lose, for how it suits a profile. */
export function affinities(lookups: Lookups, state: DialogueState, rows: Rows, tastes: Tastes, reach: Reach) {
  const gains = new Float32Array(lookups.catalog.size);
  const { tags = [] } = tastes;
  const hints = scoreTastes(gains, lookups.catalog, rows, state, tastes) + tags.length;
  const strongest = rows.reduce((most, row) => Math.max(most, Math.abs(gains[row])), 0) || 1;
  for (const row of rows) gains[row] *= reach.likes / strongest;
  for (const tag of tags)
    for (const row of lookups.rows(phrase(terms(tag)), [spanOf(rows)]))
      gains[row] += reach.tags / tags.length;
  return { gains, hints };
}

/** Moves products only among those that meet the same clauses, so that a hint never outranks a stated wish. */
export function nudged(hits: readonly Hit[], clauses: readonly Clause[], gains: Float32Array): Hit[] {
  const rows = rowsOf(hits);
  const peers = new Map<string, number[]>();
  rows.forEach((row, place) => {
    const met = clauses.map((clause) => Number(meets(clause, row))).join('');
    if (!peers.get(met)?.push(place)) peers.set(met, [place]);
  });
  const deserved = (place: number) => place - gains[hits[place].row];
  for (const places of peers.values()) {
    places
      .toSorted((a, b) => deserved(a) - deserved(b))
      .forEach((from, at) => (rows[places[at]] = hits[from].row));
  }
  return reordered(hits, rows);
}
