import { NAME, OFFER } from '../../analysis/attributes.ts';
import type { Concept } from '../../analysis/concept.ts';
import { oncePer } from '../../common/lazy.ts';
import type { Wish } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import { FACT_BITS } from '../../store/format.ts';
import { gradeAllergen } from './allergy.ts';
import { gradeByFacts, offerGrader } from './facts.ts';
import { cachedGrades, Grade, raise, silentGrades, type Grades } from './grade.ts';
import { gradeQuantity } from './quantity.ts';
import { gradeByQuote, gradeByText, titledRows } from './text.ts';

/** A quotation is searched as text, whatever it is about. */
export function conceptIn({ attribute, concept, quoted }: Wish): Concept | null {
  return concept === undefined || quoted ? null : { attribute, value: concept };
}

/** The attributes on which a product's variants can differ. */
export const variedAttributes = oncePer(({ factIndex: { concepts, codes, start }, size }: Catalog) => {
  const attributes = new Set<string>();
  for (let at = start[size]; at < codes.length; at++)
    attributes.add(concepts[codes[at] >>> FACT_BITS].attribute);
  return attributes;
});

/** Extends grades by row to every offer. A variant that says nothing has its product's grade. */
export function forEveryOffer(catalog: Catalog, byRow: Grades, own?: (offer: number) => number): Grades {
  const { rowOf } = catalog.offers();
  if (rowOf.length === byRow.length) return byRow;
  const grades = new Uint8Array(rowOf.length);
  grades.set(byRow);
  for (let offer = byRow.length; offer < grades.length; offer++) {
    const grade = own ? own(offer) : Grade.Silent;
    grades[offer] = grade === Grade.Silent ? byRow[rowOf[offer]] : grade;
  }
  return grades;
}

function gradeConcept(catalog: Catalog, concept: Concept): Grades {
  const byRow = gradeByFacts(catalog, concept);
  // A brand is taken from its own field only, and a title may name it too.
  if (concept.attribute === 'brand') raise(byRow, titledRows(catalog, concept), Grade.Title);
  const isVaried = variedAttributes(catalog).has(concept.attribute);
  return forEveryOffer(catalog, byRow, isVaried ? offerGrader(catalog, concept) : undefined);
}

function gradeName(catalog: Catalog, name: string): Grades {
  const { rowOf, variantStart } = catalog.offers();
  const grades = silentGrades(rowOf.length);
  const offers = catalog.names.offersNamed(name);
  for (const offer of offers) {
    const row = rowOf[offer];
    grades[row] = grades[offer] = Grade.Title;
    // A parent may share its code with its first variant.
    if (!offers.some((other) => other !== row && rowOf[other] === row))
      grades.fill(Grade.Title, variantStart[row], variantStart[row + 1]);
  }
  return grades;
}

function gradeOffer(catalog: Catalog, value: string): Grades {
  const { price, regular, soldOut } = catalog.offers();
  const holds = (offer: number) => (value === OFFER.onSale ? regular[offer] > price[offer] : !soldOut[offer]);
  const grades = new Uint8Array(soldOut.length);
  for (let offer = 0; offer < grades.length; offer++)
    grades[offer] = holds(offer) ? Grade.Title : Grade.Lacks;
  return grades;
}

function gradeAll(catalog: Catalog, wish: Wish): Grades {
  const concept = conceptIn(wish);
  if (wish.range) return gradeQuantity(catalog, wish.attribute, wish.range);
  if (wish.attribute === NAME && !concept) return gradeName(catalog, wish.value);
  if (wish.allergy)
    return forEveryOffer(
      catalog,
      gradeAllergen(catalog, wish.value, concept && gradeByFacts(catalog, concept)),
    );
  if (concept) return gradeConcept(catalog, concept);
  return forEveryOffer(catalog, (wish.quoted ? gradeByQuote : gradeByText)(catalog, wish.value));
}

/** What every offer says to one wish. The result may be shared: don't change it. */
export function gradeWish(catalog: Catalog, wish: Wish): Grades {
  const { attribute, value, concept, range, quoted, allergy } = wish;
  // Sales start and end, so these grades are not kept.
  if (attribute === OFFER.attribute) return gradeOffer(catalog, value);
  const subject = range ?? (allergy || quoted ? [value, concept, allergy, quoted] : (concept ?? [value]));
  return cachedGrades(catalog, JSON.stringify([attribute, subject]), () => gradeAll(catalog, wish));
}
