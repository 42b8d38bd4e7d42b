import { RATING } from '../analysis/attributes.ts';
import { isUnit } from '../analysis/units.ts';
import { inSentence } from '../common/format.ts';
import { lazy } from '../common/lazy.ts';
import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import { NO_PRICE, samePrice } from '../dialogue/reduce.ts';
import type { Choice, DialogueState, Question } from '../dialogue/state.ts';
import type { Findings } from '../search/evidence/evidence.ts';
import { largestValues } from '../search/evidence/quantity.ts';
import { knownValues, priceTaps, quantityTaps } from '../search/facets/bands.ts';
import { inShelfOrder, labelled } from '../search/facets/choices.ts';
import { counterFor, countProducts, type Counter, type Tap } from '../search/facets/counts.ts';
import { quantitiesOf } from '../search/facets/facets.ts';
import {
  heaviest,
  tallyValues,
  wantedConcepts,
  type Candidate,
  type Tally,
} from '../search/facets/values.ts';
import type { Catalog } from '../store/catalog.ts';
import settings from './data/questions.json';

const MAX_CHOICES = 6;

export interface QuestionValue {
  attribute: string;
  /** The expected gain in score. */
  value: number;
}

/** Attributes that the shopper has spoken to, passed on or already been asked about. */
export function settledAttributes(state: DialogueState, lexicon: Lexicon): Set<string> {
  const settled = new Set(state.noPreference);
  for (const { attribute, polarity } of state.constraints) if (polarity === 'want') settled.add(attribute);
  state.exchanges.slice(1).forEach(({ heard }, before) => {
    // A tap that answers leaves a wish behind, save one on the kind of item. Any other tap leaves the question open.
    const asked = state.exchanges[before].question?.attribute;
    if (asked && (heard || asked === 'type')) settled.add(asked);
  });
  if (!samePrice(state.price, NO_PRICE)) settled.add('budget');
  // Someone who asks for hiking boots has said what they are for.
  const type = state.category?.concept;
  for (const { attribute } of type ? lexicon.impliedBy({ attribute: 'type', value: type }) : [])
    settled.add(attribute);
  if (!state.category && !state.noPreference.includes('type')) settled.delete('type');
  return settled;
}

/** The information in an answer, counting only the values that would be offered. */
function bitsOf(weights: readonly number[], total: number): number {
  const offered = weights.toSorted((a, b) => b - a).slice(0, MAX_CHOICES);
  const covered = offered.reduce((sum, weight) => sum + weight, 0);
  return offered.reduce(
    (bits, weight) => bits - (weight ? (weight / total) * Math.log2(weight / covered) : 0),
    0,
  );
}

/** The pointed questions that could be put about some likely products. */
export class QuestionMaker {
  private readonly tally: Tally;
  private readonly counter: Counter;
  private readonly matching = lazy(() => this.counter.offersApartFrom(''));

  constructor(
    private readonly catalog: Catalog,
    private readonly state: DialogueState,
    private readonly findings: Findings,
    private readonly candidates: readonly Candidate[],
  ) {
    this.tally = tallyValues(catalog, candidates, wantedConcepts(state));
    this.counter = counterFor(catalog, state, findings);
  }

  /** Best first: how much an answer would narrow the belief, times how likely a person is to have one. */
  values(): QuestionValue[] {
    const { lexicon } = this.catalog;
    const { category } = this.state;
    const settled = settledAttributes(this.state, lexicon);
    return [...this.bits()]
      .filter(([attribute, bits]) => bits > 0 && !settled.has(attribute) && this.isChosenBy(attribute))
      .map(([attribute, bits]) => {
        const isOwn = !lexicon.isBuiltInAttribute(attribute) && lexicon.traits(attribute).nature === 'choice';
        const cares = isOwn && !this.findings.inPack ? settings.caresForOwn : lexicon.traits(attribute).cares;
        // Until the kind of item is known, no other answer means much.
        const isFirst = attribute === 'type' && !category && !this.catalog.attributes.isOfOneKind;
        const narrowing = lexicon.traits(attribute).nature === 'sizing' ? this.mostRuledOut(attribute) : 1;
        return {
          attribute,
          value: settings.scoreABit * bits * narrowing * (isFirst ? settings.caresForFirstType : cares),
        };
      })
      .sort((a, b) => b.value - a.value);
  }

  question(attribute: string): Question {
    return { attribute, text: this.textOf(attribute), choices: this.choices(attribute) };
  }

  private bits(): Map<string, number> {
    const { catalog, candidates, findings } = this;
    const total = candidates.reduce((sum, { chance }) => sum + chance, 0);
    const shareWith = (values: ArrayLike<number>) =>
      candidates.reduce(
        (sum, { row, chance }) => sum + (Number.isNaN(values[findings.offerOf(row)]) ? 0 : chance),
        0,
      ) / total;
    const bits = new Map<string, number>();
    for (const [attribute, values] of this.tally) {
      const weights = [...values.values()];
      bits.set(
        attribute,
        bitsOf(
          catalog.attributes.flags.includes(attribute)
            ? [weights[0], Math.max(0, total - weights[0])]
            : weights,
          total,
        ),
      );
    }
    for (const { name, source } of findings.inPack ? [] : quantitiesOf(catalog, this.matching(), false))
      if (source !== 'any' && name !== RATING)
        bits.set(name, settings.bitsInABand * shareWith(largestValues(catalog, name)));
    return bits.set('budget', settings.bitsInABand * shareWith(findings.prices));
  }

  /** Nobody chooses by a shop's bookkeeping, nor by what a pack guesses of other goods. */
  private isChosenBy(attribute: string): boolean {
    const { lexicon, attributes } = this.catalog;
    const { nature } = lexicon.traits(attribute);
    if (nature === 'type' || nature === 'brand' || nature === 'budget') return true;
    if (
      attributes.flags.includes(attribute) ||
      attributes.telling.includes(attribute) ||
      attributes.quantity(attribute)
    )
      return true;
    if (!lexicon.isBuiltInAttribute(attribute)) return false;
    const type = this.state.category?.concept;
    if (this.findings.inPack) return !type || lexicon.appliesTo(attribute, type);
    const known = [...(this.tally.get(attribute)?.values() ?? [])].reduce((sum, share) => sum + share, 0);
    return (nature === 'hue' || nature === 'substance') && known >= settings.leastCoverage;
  }

  private taps(attribute: string): Tap[] {
    const { catalog, findings } = this;
    if (attribute === 'budget')
      return priceTaps(knownValues(this.matching(), findings.prices), catalog.currency);
    const quantity = catalog.attributes.quantity(attribute);
    if (quantity)
      return quantityTaps(quantity, knownValues(this.matching(), largestValues(catalog, attribute)));
    return heaviest(this.tally.get(attribute) ?? new Map(), MAX_CHOICES).map((value) =>
      labelled({ attribute, value }, catalog),
    );
  }

  /** An open question comes with answers too: those of the best pointed one. */
  private choices(attribute: string): Choice[] {
    if (attribute === 'other')
      return this.values()
        .slice(0, 1)
        .flatMap((best) => this.choices(best.attribute));
    const counted = this.taps(attribute).map((tap) => ({ ...tap, count: this.counter.count(tap) }));
    return inShelfOrder(
      counted.filter(({ count }) => count),
      this.catalog.lexicon,
    );
  }

  /** A product comes in many sizes, so they can be evenly spread and yet rule nothing out. */
  private mostRuledOut(attribute: string): number {
    const counts = this.choices(attribute).map(({ count }) => count);
    const all = countProducts(this.findings.offers, this.matching());
    return 1 - Math.min(all, ...counts) / (all || 1);
  }

  private textOf(attribute: string): string {
    const { category, exchanges, turn } = this.state;
    const { attributes, lexicon } = this.catalog;
    const { questions, label } = lexicon.traits(attribute);
    if (attribute === 'other') {
      const asked = exchanges.slice(0, -1).filter(({ question }) => question?.attribute === 'other').length;
      return questions[Math.min(asked, questions.length - 1)];
    }
    if (attribute === 'type' && !category)
      return attributes.isOfOneKind ? settings.whichType : settings.opening;
    const quantity = attributes.quantity(attribute);
    const amounts: Partial<Record<string, string>> = settings.quantities;
    const text = quantity
      ? (amounts[quantity.measure] ?? (isUnit(quantity.unit) ? settings.quantity : settings.count))
      : attributes.flags.includes(attribute)
        ? settings.flag
        : questions[(turn + 1) % questions.length];
    const blanks: Record<string, string> = {
      item: category?.value ?? 'item',
      attribute: inSentence(quantity?.label ?? label),
    };
    return text.replace(/\{(\w+)\}/, (_, blank: string) => blanks[blank]);
  }
}
