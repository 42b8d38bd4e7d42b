import { NAME, OFFER } from '../../analysis/attributes.ts';
import type { Concept } from '../../analysis/concept.ts';
import { oncePer } from '../../common/lazy.ts';
import type { Wish } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import { FACT_BITS } from '../../store/format.ts';
import type { Offers } from '../../store/offers.ts';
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

/** Whether the variants of one product can differ on a wish. */
export const canVary = (catalog: Catalog, { attribute, range }: Wish): boolean =>
  range !== undefined ||
  attribute === NAME ||
  attribute === OFFER.attribute ||
  variedAttributes(catalog).has(attribute);

/** Extends grades by row to every offer, each variant with its product's. */
export function forEveryOffer(catalog: Catalog, byRow: Grades): Grades {
  const { rowOf } = catalog.offers();
  return rowOf.length === byRow.length ? byRow : gathered(byRow, rowOf);
}

function gathered(byRow: Grades, rowOf: Uint32Array): Grades {
  const grades = new Uint8Array(rowOf.length);
  for (let offer = 0; offer < grades.length; offer++) grades[offer] = byRow[rowOf[offer]];
  return grades;
}

/** A variant that says nothing keeps its product's grade. */
function gradeVariants(catalog: Catalog, concept: Concept, grades: Grades): void {
  const gradeOf = offerGrader(catalog, concept);
  for (let offer = catalog.size; offer < grades.length; offer++) {
    const grade = gradeOf(offer);
    if (grade !== Grade.Silent) grades[offer] = grade;
  }
}

function gradeConcept(catalog: Catalog, concept: Concept): Grades {
  const byRow = gradeByFacts(catalog, concept);
  // A brand is taken from its own field only, and a title may name it too.
  if (concept.attribute === 'brand') raise(byRow, titledRows(catalog, concept), Grade.Title);
  const grades = forEveryOffer(catalog, byRow);
  if (variedAttributes(catalog).has(concept.attribute)) gradeVariants(catalog, concept, grades);
  return grades;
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

function gradeOffer({ price, regular, soldOut }: Offers, value: string): Grades {
  const isOnSale = value === OFFER.onSale;
  const grades = new Uint8Array(soldOut.length).fill(Grade.Lacks);
  for (let offer = 0; offer < grades.length; offer++)
    if (isOnSale ? regular[offer] > price[offer] : !soldOut[offer]) grades[offer] = Grade.Title;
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
  if (attribute === OFFER.attribute) {
    const offers = catalog.offers();
    return cachedGrades(catalog, `${value} ${offers.changes}`, () => gradeOffer(offers, value));
  }
  const subject = range ?? (allergy || quoted ? [value, concept, allergy, quoted] : (concept ?? [value]));
  return cachedGrades(catalog, JSON.stringify([attribute, subject]), () => gradeAll(catalog, wish));
}
