import { indexTerms } from '../../analysis/index-terms.ts';
import type { Catalog } from '../../store/catalog.ts';
import settings from '../data/relevance.json';
import { bestRows } from '../rows.ts';
import { rarityOf, type SoughtWord } from './query.ts';
import type { Relevance } from './relevance.ts';

const { sources, reach, sharpness } = settings.feedback;

/** A title as the rarities of its terms. */
function vectorOf(catalog: Catalog, row: number): Map<string, number> {
  const terms = indexTerms(catalog.listing(row).title);
  return new Map(terms.map((term) => [term, rarityOf(catalog, catalog.text.frequency(term))]));
}

const lengthOf = (vector: ReadonlyMap<string, number>) => Math.hypot(...vector.values()) || 1;

/**
 * For the best results, from 0 to 1, how much each title shares with the other best ones beyond the sought words.
 * What most of them say is what the shopper meant, and a result that says something else matched by chance.
 */
export function likenessToTheBest(
  catalog: Catalog,
  words: readonly SoughtWord[],
  { rows, score }: Relevance,
): Map<number, number> {
  const best = bestRows(rows, score, reach).map((row, place, [first]) => ({
    row,
    vector: vectorOf(catalog, row),
    chance: place < sources ? Math.exp(sharpness * (score[row] - score[first])) : 0,
  }));
  const total = best.reduce((sum, { chance }) => sum + chance, 0);
  const centre = new Map<string, number>();
  for (const { vector, chance } of best.slice(0, sources))
    for (const [term, rarity] of vector)
      centre.set(term, (centre.get(term) ?? 0) + (rarity * chance) / total);
  const centreLength = lengthOf(centre);
  const sought = new Set(words.map(({ term }) => term));
  return new Map(
    best.map(({ row, vector, chance }) => {
      let shared = 0;
      for (const [term, rarity] of vector)
        if (!sought.has(term)) shared += rarity * ((centre.get(term) ?? 0) - (rarity * chance) / total);
      return [row, shared / lengthOf(vector) / centreLength];
    }),
  );
}
