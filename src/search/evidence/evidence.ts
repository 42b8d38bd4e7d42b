import { isPackShop } from '../../analysis/pack-kinds.ts';
import { NAME } from '../../analysis/attributes.ts';
import { LINKS } from '../../analysis/heads.ts';
import { indexTerms } from '../../analysis/index-terms.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Offers } from '../../store/offers.ts';
import { creditPins, pinsFor } from '../promotion.ts';
import { gradeBudget, pricesIn } from './budget.ts';
import { budgetCriterion, categoryCriterion, categoryOf, wishCriteria, type Criterion } from './criteria.ts';
import { combiner, Grade, type Grades } from './grade.ts';
import { findKind, type Kind } from './kind.ts';
import { chooseVariants } from './variants.ts';
import { verdictTable } from './verdict.ts';
import { conceptIn, gradeWish } from './wish.ts';

/** What every product says to one criterion. */
export interface Evidence {
  criterion: Criterion;
  /** By offer. A product with variants has the grade of the one that suits the request best. */
  grades: Grades;
  /** By grade. A row's verdict is `verdicts[grades[row]]`. */
  verdicts: Uint8Array;
}

/** The catalog as seen through one state. */
export interface Findings {
  evidence: Evidence[];
  kind: Kind | null;
  /** The request is for goods that a pack knows. */
  inPack: boolean;
  /** The name of the kind of item, if no listing uses it. */
  unfound: string | null;
  /** The products whose title or code the shopper gave. */
  namesakes: number[];
  /** The products that the owner has pinned for this request, whether or not they meet it. */
  pins: number[];
  offers: Offers;
  /** By offer, in the currency of the budget. NaN where unknown, or in another currency. */
  prices: Float64Array;
  /** The offer that suits the request best: the product's own, or one of its variants. */
  offerOf(row: number): number;
}

type Graded = Omit<Evidence, 'verdicts'>;

const betterOf = combiner(Math.max);
const forgiven = combiner((own, other) => (other >= Grade.Near ? Math.max(own, Grade.Silent) : own));

/** In "black and white", being black is no evidence against being white. */
function forgiveCompanions(each: Graded, all: readonly Graded[]): Graded {
  const isWanted = ({ criterion }: Graded) =>
    criterion.attribute === each.criterion.attribute &&
    criterion.polarity === 'want' &&
    criterion.wishes.some(conceptIn);
  const companions = isWanted(each) ? all.filter((other) => other !== each && isWanted(other)) : [];
  return {
    ...each,
    grades: companions.reduce((own, { grades }) => forgiven(own, grades), each.grades),
  };
}

/** A product that is asked for by name meets the wishes that its name was read as. */
function creditNames(
  catalog: Catalog,
  each: Graded,
  names: readonly { terms: string[]; offers: number[] }[],
): Graded {
  const { polarity, attribute, wordings } = each.criterion;
  const isWithin = (terms: string[]) =>
    wordings.some((wording) => indexTerms(wording).every((term) => terms.includes(term)));
  const named =
    polarity === 'want' ? names.filter(({ terms }) => isWithin(terms)).flatMap(({ offers }) => offers) : [];
  if (!named.length || attribute === NAME) return each;
  const { rowOf, variantStart } = catalog.offers();
  const grades = each.grades.slice();
  for (const row of named.map((offer) => rowOf[offer]).filter((row) => grades[row] < Grade.Prose))
    grades.fill(Grade.Title, variantStart[row], variantStart[row + 1])[row] = Grade.Title;
  return { ...each, grades };
}

/** The latest wording that is some product's name, while the wishes still hold its words. */
function namesIn(catalog: Catalog, { wording }: DialogueState, criteria: readonly Criterion[]) {
  const wanted = new Set(
    criteria.flatMap(({ polarity, wordings }) => (polarity === 'want' ? wordings.flatMap(indexTerms) : [])),
  );
  return wording
    .map((text) => ({ terms: indexTerms(text), offers: catalog.names.offersNamed(text) }))
    .filter(
      ({ terms, offers }) => offers.length && terms.every((term) => wanted.has(term) || LINKS.has(term)),
    )
    .slice(-1);
}

export function gatherEvidence(catalog: Catalog, state: DialogueState): Findings {
  const offers = catalog.offers();
  const category = categoryOf(catalog, state);
  const kind = category && findKind(catalog, category);
  const inPack = kind ? kind.inPack : isPackShop(catalog.vocabulary);
  const prices = pricesIn(catalog, state.price.currency);
  const budget = budgetCriterion(state, catalog);
  // In a shop of one kind of goods, a name for them that its listings never use rules nothing out.
  const kindCounts = kind && (kind.isFound || !catalog.attributes.isOfOneKind);
  const graded: Graded[] = [
    ...(kindCounts ? [{ criterion: categoryCriterion(category!, catalog), grades: kind.grades }] : []),
    ...wishCriteria(state, catalog).map((criterion) => ({
      criterion,
      grades: criterion.wishes.map((wish) => gradeWish(catalog, wish)).reduce(betterOf),
    })),
    ...(budget ? [{ criterion: budget, grades: gradeBudget(catalog, state.price, prices) }] : []),
  ];
  const names = namesIn(
    catalog,
    state,
    graded.map(({ criterion }) => criterion),
  );
  const pins = pinsFor(
    catalog,
    graded.map(({ criterion }) => criterion),
  );
  const evidence = graded
    .map((each) => creditNames(catalog, forgiveCompanions(each, graded), names))
    .map((each) => creditPins(catalog, each, pins))
    .map((each) => ({ ...each, verdicts: verdictTable(each.criterion, catalog, inPack) }));
  return {
    kind,
    inPack,
    unfound: kind && !kind.isFound ? category!.value : null,
    namesakes: [...new Set(names.flatMap((name) => name.offers.map((offer) => offers.rowOf[offer])))],
    pins: [...new Set(pins.map(({ row }) => row))],
    offers,
    prices,
    ...chooseVariants(catalog, evidence),
  };
}
