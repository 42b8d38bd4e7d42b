import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import { labelOf, priceLabel } from '../dialogue/labels.ts';
import type { Category, Constraint, DialogueState, Polarity, Strength } from '../dialogue/state.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Concept } from '../analysis/concept.ts';
import weights from './data/weights.json';

/** One test that a product can pass or fail: the kind of item, the budget, an exclusion, or a wish with its alternatives. */
export interface Criterion {
  kind: 'category' | 'budget' | 'wish';
  label: string;
  attribute: string;
  polarity: Polarity;
  strength: Strength;
  /** Empty but for a wish. Any one of them will do. */
  wishes: Constraint[];
  /** What it costs to go against it. The least important is relaxed first. */
  importance: number;
}

const IMPORTANCE: Readonly<Record<string, number>> = weights.importance;

function importanceOf(attribute: string): number {
  return Object.hasOwn(IMPORTANCE, attribute) ? IMPORTANCE[attribute] : IMPORTANCE.other;
}

/** A quotation is searched as text, whatever it is about. */
export function conceptOf({ attribute, concept, quoted }: Constraint): Concept | null {
  return concept === undefined || quoted ? null : { attribute, value: concept };
}

/** "More like this" asks for the same kind of thing. */
export function categoryOf(catalog: Catalog, { category, like }: DialogueState): Category | null {
  const row = category || like === null ? -1 : catalog.rowOf(like);
  const type = row < 0 ? undefined : catalog.facts(row).find((fact) => fact.attribute === 'type');
  return type ? { value: type.value, concept: type.value } : category;
}

function fixed(kind: 'category' | 'budget', label: string, strength: Strength): Criterion {
  const attribute = kind === 'category' ? 'type' : kind;
  return {
    kind,
    label,
    attribute,
    polarity: 'want',
    strength,
    wishes: [],
    importance: importanceOf(attribute),
  };
}

export function categoryCriterion(category: Category): Criterion {
  return fixed('category', category.value, 'must');
}

export function budgetCriterion({ price }: DialogueState, currency: string): Criterion | null {
  const label = priceLabel(price, currency);
  return label ? fixed('budget', label, price.min === null && price.max === null ? 'prefer' : 'must') : null;
}

export function wishCriteria({ constraints }: DialogueState, lexicon: Lexicon): Criterion[] {
  const groups = new Map<string | number, Constraint[]>();
  for (const wish of constraints) {
    const key = wish.polarity === 'want' ? (wish.group ?? wish.id) : wish.id;
    groups.set(key, [...(groups.get(key) ?? []), wish]);
  }
  return Array.from(groups.values(), (wishes) => ({
    kind: 'wish',
    label: wishes.map((wish) => labelOf(wish, lexicon.wording)).join(' or '),
    attribute: wishes[0].attribute,
    polarity: wishes[0].polarity,
    strength: wishes.some((wish) => wish.strength === 'must') ? 'must' : 'prefer',
    wishes,
    importance: importanceOf(wishes[0].attribute),
  }));
}

/** What the shopper has just said of an attribute always outranks a hint about it. */
export function openAttributes({ constraints, noPreference }: DialogueState): (concept: Concept) => boolean {
  const settled = new Set([...constraints.map((wish) => wish.attribute), ...noPreference]);
  return ({ attribute }) => !settled.has(attribute);
}
