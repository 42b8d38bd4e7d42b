import type { Category, Constraint, DialogueState } from '../dialogue/state.ts';
import { gradeCategory } from '../retrieval/category-route.ts';
import { gradeByFacts } from '../retrieval/fact-route.ts';
import { atLeast, betterOf, Grade, type Grades } from '../retrieval/grade.ts';
import type { Lookups } from '../retrieval/lookups.ts';
import { allRows, rowsPassing, withRows, type Rows } from '../retrieval/rows.ts';
import { scopeKey, scopeOf, type Scope } from '../retrieval/scope.ts';
import { gradeByQuote, gradeByText } from '../retrieval/text-route.ts';
import { conceptKey } from '../analysis/concept.ts';
import { gradePrices } from './budget.ts';
import {
  budgetCriterion,
  categoryCriterion,
  categoryOf,
  conceptOf,
  wishCriteria,
  type Criterion,
} from './criteria.ts';
import { outsiders } from './outsiders.ts';
import { chooseVariants, type ChosenOffers } from './variants.ts';
import { verdictTable } from './verdict.ts';

/** What every product says to one criterion. */
export interface Evidence {
  criterion: Criterion;
  grades: Grades;
  /** By grade. A row's verdict is `verdicts[grades[row]]`. */
  verdicts: Uint8Array;
}

/** The catalog as seen through one state. */
export interface Findings extends ChosenOffers {
  evidence: Evidence[];
  /** The products that could be the kind of thing asked for: all of them, if none is named or none is sold. */
  pool: Rows;
  /** Where nearly all of the pool lies, if it is not the whole catalog. */
  scope: Scope | undefined;
  /** The kind of item that was asked for, if the shop has nothing that could be one. */
  unsold: string | null;
}

function withNamed(byFacts: Grades, named: Grades): Grades {
  const grades = byFacts.slice();
  for (let row = 0; row < grades.length; row++) {
    if (named[row] < Grade.Prose) continue;
    const isContested = grades[row] === Grade.Lacks && named[row] < Grade.Title;
    grades[row] = Math.max(grades[row], isContested ? Grade.Contested : named[row]);
  }
  return grades;
}

function gradeWish(lookups: Lookups, wish: Constraint, scope: Scope | undefined): Grades {
  const concept = conceptOf(wish);
  const key = `wish ${concept ? conceptKey(concept) : ''} ${scopeKey(scope)} ${wish.quoted} ${wish.value}`;
  return lookups.keep(key, () => {
    if (!concept) return (wish.quoted ? gradeByQuote : gradeByText)(lookups, wish.value, scope);
    const grades = gradeByFacts(lookups.catalog, concept);
    if (lookups.catalog.lexicon.isBuiltInConcept(concept)) return grades;
    // A brand or a detail is extracted from its own field only, and a listing may name it anywhere.
    return withNamed(grades, gradeByText(lookups, concept.value, scope));
  });
}

function gradeCriterion(
  lookups: Lookups,
  { wishes, polarity }: Criterion,
  within: Scope | undefined,
): Grades {
  // An exclusion must hold even for a product that a quotation brings in from outside the pool.
  const scope = polarity === 'want' ? within : undefined;
  return wishes.map((wish) => gradeWish(lookups, wish, scope)).reduce(betterOf);
}

/** In "black and white", being black is no evidence against being white. */
function forgiveCompanions(evidence: Evidence[], pool: Rows): void {
  const wants = evidence.filter(
    ({ criterion }) => criterion.kind === 'wish' && criterion.polarity === 'want',
  );
  for (const each of wants) {
    const companions = wants.filter(
      (other) => other !== each && other.criterion.attribute === each.criterion.attribute,
    );
    if (!companions.length || !conceptOf(each.criterion.wishes[0])) continue;
    const grades = (each.grades = each.grades.slice());
    for (const { grades: other } of companions) {
      for (let at = 0; at < pool.length; at++) {
        const row = pool[at];
        if (other[row] < Grade.Near) continue;
        if (grades[row] < Grade.Silent) grades[row] = Grade.Silent;
        else if (grades[row] === Grade.Contested) grades[row] = Grade.Prose;
      }
    }
  }
}

function findCategory(lookups: Lookups, category: Category) {
  return lookups.keep(`category ${category.concept} ${category.value}`, () => {
    const grades = gradeCategory(lookups, category);
    const everything = allRows(lookups.catalog);
    const pool = rowsPassing(everything, grades, atLeast(Grade.Doubtful));
    const sold = pool.some((row) => grades[row] >= Grade.Near);
    return pool.length ? { grades, sold, pool, scope: scopeOf(pool) } : { grades, sold, pool: everything };
  });
}

export function gatherEvidence(lookups: Lookups, state: DialogueState): Findings {
  const { catalog } = lookups;
  const evidence: Evidence[] = [];
  const add = (criterion: Criterion, grades: Grades) =>
    evidence.push({ criterion, grades, verdicts: verdictTable(criterion) });
  const category = categoryOf(catalog, state);
  const found = category && findCategory(lookups, category);
  let pool = found?.pool ?? allRows(catalog);
  if (found) add(categoryCriterion(category), found.grades);
  for (const criterion of wishCriteria(state, catalog.lexicon))
    add(criterion, gradeCriterion(lookups, criterion, found?.scope));
  if (found) pool = withRows(pool, outsiders(evidence, pool, allRows(catalog)));
  forgiveCompanions(evidence, pool);
  const offers = catalog.offers();
  const budget = budgetCriterion(state, catalog.currency);
  if (budget) add(budget, gradePrices(state.price, offers.price.subarray(0, catalog.size)));
  const unsold = found && !found.sold ? category.value : null;
  return {
    evidence,
    pool,
    scope: found?.scope,
    unsold,
    ...chooseVariants(catalog, offers, state.price, evidence, pool),
  };
}
