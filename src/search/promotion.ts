import { indexTerms } from '../analysis/index-terms.ts';
import { LINKS } from '../analysis/heads.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Criterion } from './evidence/criteria.ts';
import { Grade, type Grades } from './evidence/grade.ts';
import { rowsOfIds } from './rows.ts';

/** A product that the owner has pinned for a search. */
export interface Pin {
  row: number;
  terms: string[];
}

/** The pins whose search is all in the request, in the owner's order. */
export function pinsFor(catalog: Catalog, criteria: readonly Criterion[]): Pin[] {
  const wanted = new Set(
    criteria.flatMap(({ polarity, wordings }) => (polarity === 'want' ? wordings.flatMap(indexTerms) : [])),
  );
  return (catalog.owner.pin ?? []).flatMap(({ search, products }) => {
    const terms = indexTerms(search).filter((term) => !LINKS.has(term));
    return terms.every((term) => wanted.has(term))
      ? rowsOfIds(catalog, products).map((row) => ({ row, terms }))
      : [];
  });
}

/** The owner vouches for the words of a pin's search where the listing is silent on them, and for nothing else. */
export function creditPins<Graded extends { criterion: Criterion; grades: Grades }>(
  catalog: Catalog,
  each: Graded,
  pins: readonly Pin[],
): Graded {
  const { kind, polarity, wordings, wishes } = each.criterion;
  if (!pins.length || polarity !== 'want' || wishes.some(({ range }) => range)) return each;
  const { variantStart } = catalog.offers();
  const grades = each.grades.slice();
  for (const { row, terms } of pins) {
    if (!wordings.some((wording) => indexTerms(wording).every((term) => terms.includes(term)))) continue;
    const variants = Array.from(
      { length: variantStart[row + 1] - variantStart[row] },
      (_, at) => variantStart[row] + at,
    );
    for (const offer of [row, ...variants])
      if (grades[offer] < Grade.Prose && (kind === 'category' || grades[offer] >= Grade.Silent))
        grades[offer] = Grade.Prose;
  }
  return { ...each, grades };
}
