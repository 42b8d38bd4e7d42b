import { analyseText, indexTerms } from '../../analysis/index-terms.ts';
import { tokenize, type Token } from '../../analysis/normalize.ts';
import { firstRows } from '../../common/sorted.ts';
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
  /** How closely the sought words stand together in the title. */
  compact: number;
  /** The whole of the brand's name was asked for. */
  brandNamed: number;
  /** The share of the words that the title has as they were typed, but for a plural: "brush", and not "brushed". */
  sameForm: number;
  /** The share of the words that the title has outside the brand's name: "light", and not "Lithonia Lighting". */
  besideBrand: number;
}

const sumOf = (values: Iterable<number>) => [...values].reduce((sum, value) => sum + value, 0);
const singular = (word: string) => word.replace(/(?:ie|e)?s$|[ey]$/, '');
const hasForm = (tokens: readonly Token[], form: string) =>
  tokens.some(({ word }) => word.startsWith(form) && singular(word) === form);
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
  { rows, scores }: Relevance,
): CloserLook[] {
  const sought = new Set(words.flatMap(({ spellings }) => spellings));
  const best = bestRows(firstRows(rows.length), scores, reach).map((at, place, [first]) => {
    const row = rows[at];
    const { title, brand } = catalog.listing(row);
    const tokens = tokenize(title);
    const terms = analyseText(title, tokens).map(({ term }) => term);
    const rarities = terms.map((term) => [term, rarityOf(catalog, catalog.text.frequency(term))] as const);
    const chance = place < sources ? Math.exp(sharpness * (scores[at] - scores[first])) : 0;
    return { row, tokens, terms, vector: new Map(rarities), brand: indexTerms(brand ?? ''), chance };
  });
  const total = sumOf(best.map(({ chance }) => chance));
  const centre = new Map<string, number>();
  for (const { vector, chance } of best.slice(0, sources))
    for (const [term, rarity] of vector)
      centre.set(term, (centre.get(term) ?? 0) + (rarity * chance) / total);
  const shareOf = (holds: (word: SoughtWord) => boolean) => words.filter(holds).length / words.length;
  const centreLength = lengthOf(centre);
  return best.map(({ row, tokens, terms, vector, brand, chance }) => {
    const own = brand.every((term, at) => terms[at] === term) ? terms.slice(brand.length) : terms;
    let shared = 0;
    for (const [term, rarity] of vector)
      if (!sought.has(term)) shared += rarity * ((centre.get(term) ?? 0) - (rarity * chance) / total);
    return {
      row,
      likeTheBest: shared / lengthOf(vector) / centreLength,
      compact: compactness(words, row),
      sameForm: shareOf(({ typed }) => hasForm(tokens, singular(typed))),
      besideBrand: shareOf(({ spellings }) => spellings.some((term) => own.includes(term))),
      brandNamed: Number(brand.length > 0 && brand.every((term) => sought.has(term))),
    };
  });
}
