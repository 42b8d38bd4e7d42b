import { RATING } from '../../analysis/attributes.ts';
import type { Concept } from '../../analysis/concept.ts';
import { labelOf, priceLabel } from '../../dialogue/labels.ts';
import type { Category, Constraint, DialogueState, Polarity, Strength } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import weights from '../data/weights.json';

/** One test that a product can pass or fail: the kind of item, the budget, an exclusion, or a wish with its alternatives. */
export interface Criterion {
  kind: 'category' | 'budget' | 'wish';
  label: string;
  attribute: string;
  polarity: Polarity;
  strength: Strength;
  /** Empty but for a wish. Any one of them will do. */
  wishes: Constraint[];
  /** Each way in which it was put. */
  wordings: string[];
  /** What it costs to go against it. The least important is relaxed first. */
  importance: number;
}

const wordingsOf = ({ value, said }: Category) => (said ? [value, said] : [value]);

/** "More like this" asks for the same kind of thing. */
export function categoryOf(catalog: Catalog, { category, like }: DialogueState): Category | null {
  const row = category || like === null ? -1 : catalog.rowOf(like);
  return row < 0 ? category : catalog.vocabulary.kindOf(row);
}

export function categoryCriterion(category: Category, { lexicon }: Catalog): Criterion {
  const { importance } = lexicon.traits('type');
  return {
    kind: 'category',
    label: category.value,
    attribute: 'type',
    polarity: 'want',
    strength: 'must',
    wishes: [],
    wordings: wordingsOf(category),
    importance,
  };
}

export function budgetCriterion(
  { price }: DialogueState,
  { lexicon, currency, offers }: Catalog,
): Criterion | null {
  const label = priceLabel(price, currency);
  if (!label || !offers().currencies.includes(price.currency ?? currency)) return null;
  const strength = price.min === null && price.max === null ? 'prefer' : 'must';
  const { importance } = lexicon.traits('budget');
  return {
    kind: 'budget',
    label,
    attribute: 'budget',
    polarity: 'want',
    strength,
    wishes: [],
    wordings: [],
    importance,
  };
}

export function wishCriteria({ constraints }: DialogueState, { lexicon }: Catalog): Criterion[] {
  const groups = new Map<string | number, Constraint[]>();
  for (const wish of constraints) {
    const key = wish.polarity === 'want' ? (wish.group ?? wish.id) : wish.id;
    groups.set(key, [...(groups.get(key) ?? []), wish]);
  }
  return Array.from(groups.values(), (wishes) => {
    const [{ attribute, polarity, range }] = wishes;
    return {
      kind: 'wish',
      label: wishes.map((wish) => labelOf(wish, lexicon.wording)).join(' or '),
      attribute,
      polarity,
      strength: wishes.some((wish) => wish.strength === 'must') ? 'must' : 'prefer',
      wishes,
      wordings: wishes.flatMap(wordingsOf),
      importance:
        range && attribute !== RATING ? weights.quantity.importance : lexicon.traits(attribute).importance,
    };
  });
}

/** What the shopper has just said of an attribute always outranks a hint about it. */
export function openAttributes({ constraints, noPreference }: DialogueState): (concept: Concept) => boolean {
  const settled = new Set([...constraints.map((wish) => wish.attribute), ...noPreference]);
  return ({ attribute }) => !settled.has(attribute);
}
