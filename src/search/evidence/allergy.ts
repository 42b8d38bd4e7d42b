import { terms } from '../../analysis/normalize.ts';
import type { Catalog } from '../../store/catalog.ts';
import allergens from '../data/allergens.json';
import { Grade, type Grades } from './grade.ts';
import { gradeByText } from './text.ts';

const keyOf = (name: string) => terms(name).join(' ');
/** A listing names the almond, and a shopper the nut. */
const FAMILIES = Object.entries(allergens).map(([names, members]) => ({
  names: names.split(', ').map(keyOf),
  members: members.split(', '),
}));

export const kinOf = (allergen: string): string[] =>
  FAMILIES.flatMap(({ names, members }) => (names.includes(keyOf(allergen)) ? members : []));

/**
 * Any word of the allergen or its family counts, wherever it stands. A listing that has none is known to lack it only
 * if it says what the product contains.
 */
export function gradeAllergen(catalog: Catalog, allergen: string, byFacts: Grades | null): Grades {
  const [named, ...others] = [allergen, ...kinOf(allergen)].map((name) => gradeByText(catalog, name));
  const signs = byFacts ? [named, byFacts, ...others] : [named, ...others];
  return named.map((own, row) => {
    if (signs.some((grades) => grades[row] >= Grade.Contested)) return Grade.Title;
    return own === Grade.Lacks || catalog.attributes.listsContents[row] ? Grade.Lacks : Grade.Silent;
  });
}
