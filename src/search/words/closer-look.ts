import { indexTerms } from '../../analysis/index-terms.ts';
import type { Catalog } from '../../store/catalog.ts';
import { COLUMN } from '../../store/postings.ts';
import settings from '../data/relevance.json';
import { bestRows, placeOf } from '../rows.ts';
import { rarityOf, type SoughtWord } from './query.ts';
import type { Relevance } from './relevance.ts';

const { sources, reach, sharpness } = settings.closerLook;

/** Features, each from 0 to 1, that cost too much to work out for every listing. */
export interface CloserLook {
  row: number;
  /**
   * How much the title shares with the other best ones beyond the sought words. What most of them say is what the
   * shopper meant, and a result that says something else matched by chance.
   */
  likeTheBest: number;
  /** The part of the title's rarity that the sought words make up. */
  explained: number;
  /** How closely the sought words stand together in the title. */
  compact: number;
  /** The whole of the brand's name was asked for. */
  brandNamed: number;
}

const sumOf = (values: Iterable<number>) => [...values].reduce((sum, value) => sum + value, 0);
const lengthOf = (vector: ReadonlyMap<string, number>) => Math.hypot(...vector.values()) || 1;

function compactness(words: readonly SoughtWord[], row: number): number {
  const places = words.flatMap(({ found }) => {
    const at = placeOf(found.rows, row);
    return at >= 0 && found.places[found.start[at]] < COLUMN ? [found.places[found.start[at]]] : [];
  });
  const width = Math.max(...places) - Math.min(...places) + 1;
  return places.length > 1 ? Math.min(1, places.length / width) : 0;
}

/** Reads the titles of the best results. */
export function lookCloser(
  catalog: Catalog,
  words: readonly SoughtWord[],
  { rows, score }: Relevance,
): CloserLook[] {
  const sought = new Set(words.flatMap(({ spellings }) => spellings));
  const best = bestRows(rows, score, reach).map((row, place, [first]) => {
    const { title, brand } = catalog.listing(row);
    const rarities = indexTerms(title).map(
      (term) => [term, rarityOf(catalog, catalog.text.frequency(term))] as const,
    );
    const chance = place < sources ? Math.exp(sharpness * (score[row] - score[first])) : 0;
    return { row, vector: new Map(rarities), brand: indexTerms(brand ?? ''), chance };
  });
  const total = sumOf(best.map(({ chance }) => chance));
  const centre = new Map<string, number>();
  for (const { vector, chance } of best.slice(0, sources))
    for (const [term, rarity] of vector)
      centre.set(term, (centre.get(term) ?? 0) + (rarity * chance) / total);
  const centreLength = lengthOf(centre);
  return best.map(({ row, vector, brand, chance }) => {
    let [shared, asked] = [0, 0];
    for (const [term, rarity] of vector) {
      if (sought.has(term)) asked += rarity;
      else shared += rarity * ((centre.get(term) ?? 0) - (rarity * chance) / total);
    }
    return {
      row,
      likeTheBest: shared / lengthOf(vector) / centreLength,
      explained: asked / (sumOf(vector.values()) || 1),
      compact: compactness(words, row),
      brandNamed: Number(brand.length > 0 && brand.every((term) => sought.has(term))),
    };
  });
}
