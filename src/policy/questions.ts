import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import { NO_PRICE, samePrice } from '../dialogue/reduce.ts';
import type { Choice, DialogueState, Question } from '../dialogue/state.ts';
import type { Findings } from '../ranking/evidence.ts';
import type { Rows } from '../retrieval/rows.ts';
import type { Catalog } from '../store/catalog.ts';
import { inShelfOrder } from './choices.ts';
import wording from './data/questions.json';
import { knownPrices, priceBands } from './price-bands.ts';
import type { Candidate } from './reward.ts';
import { heaviest, tallyValues, valueCounter, wantedConcepts, type Tally } from './values.ts';

const MAX_CHOICES = 6;
const BUDGET_BITS = 1.9;
/** What one bit of information is worth: it saves about half a turn, and a turn is worth 0.02. */
const SCORE_A_BIT = 0.01;
const ATTRIBUTES = new Map<string, { cares: number; texts: string[] }>(Object.entries(wording.attributes));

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
function bitsOf(values: ReadonlyMap<string, number>, total: number): number {
  const offered = [...values.values()].sort((a, b) => b - a).slice(0, MAX_CHOICES);
  const covered = offered.reduce((sum, weight) => sum + weight, 0);
  return offered.reduce((bits, weight) => bits - (weight / total) * Math.log2(weight / covered), 0);
}

/** The pointed questions that could be put about some likely products. */
export class QuestionMaker {
  private readonly tally: Tally;

  /** `counted` are the products that a choice's count is taken from. */
  constructor(
    private readonly catalog: Catalog,
    private readonly state: DialogueState,
    private readonly findings: Findings,
    private readonly candidates: readonly Candidate[],
    private readonly counted: Rows,
  ) {
    this.tally = tallyValues(catalog, candidates, wantedConcepts(state));
  }

  /** Best first: how much an answer would narrow the belief, times how likely a person is to have one. */
  values(): QuestionValue[] {
    const { category } = this.state;
    const settled = settledAttributes(this.state, this.catalog.lexicon);
    const total = this.candidates.reduce((sum, { chance }) => sum + chance, 0);
    const priced = this.candidates.reduce(
      (sum, { row, chance }) => sum + (Number.isNaN(this.priceOf(row)) ? 0 : chance),
      0,
    );
    const bits = new Map([...this.tally].map(([attribute, values]) => [attribute, bitsOf(values, total)]));
    if (bits.has('size') && !settled.has('size'))
      bits.set('size', bits.get('size')! * this.mostRuledOut('size'));
    bits.set('budget', (BUDGET_BITS * priced) / total);
    const type = { attribute: 'type', value: category?.concept ?? '' };
    const isApparel = this.catalog.lexicon.isBuiltInConcept(type);
    const { cares, caresWithoutApparel } = wording.catalogAttribute;
    return [...bits]
      .filter(
        ([attribute, gain]) =>
          gain > 0 &&
          !settled.has(attribute) &&
          (!isApparel || this.catalog.lexicon.appliesTo(attribute, type.value)),
      )
      .map(([attribute, gain]) => {
        const answered = ATTRIBUTES.get(attribute)?.cares ?? (isApparel ? cares : caresWithoutApparel);
        // Until the kind of item is known, no other answer means much.
        return {
          attribute,
          value: SCORE_A_BIT * gain * (attribute === 'type' && !category ? wording.firstTypeCares : answered),
        };
      })
      .sort((a, b) => b.value - a.value);
  }

  question(attribute: string): Question {
    return { attribute, text: this.textOf(attribute), choices: this.choices(attribute) };
  }

  /** An open question comes with answers too: those of the best pointed one. */
  private choices(attribute: string): Choice[] {
    if (attribute === 'other')
      return this.values()
        .slice(0, 1)
        .flatMap((best) => this.choices(best.attribute));
    if (attribute === 'budget')
      return priceBands(
        knownPrices(this.counted, (row) => this.priceOf(row)),
        this.catalog.currency,
      );
    const count = valueCounter(this.catalog, this.counted);
    const values = heaviest(this.tally.get(attribute) ?? new Map(), MAX_CHOICES);
    return inShelfOrder(
      values.map((value) => count({ attribute, value })).filter((choice) => choice.count),
      this.catalog.lexicon,
    );
  }

  /** A product comes in many sizes, so they can be evenly spread and yet rule nothing out. */
  private mostRuledOut(attribute: string): number {
    const fewest = Math.min(this.counted.length, ...this.choices(attribute).map(({ count }) => count));
    return 1 - fewest / (this.counted.length || 1);
  }

  private priceOf(row: number): number {
    return this.findings.offers.price[this.findings.offerOf(row)];
  }

  private textOf(attribute: string): string {
    const { category, exchanges, turn } = this.state;
    if (attribute === 'other') {
      const asked = exchanges.slice(0, -1).filter(({ question }) => question?.attribute === 'other').length;
      return wording.open[Math.min(asked, wording.open.length - 1)];
    }
    if (attribute === 'type' && !category) return wording.attributes.type.opening;
    const { texts } = ATTRIBUTES.get(attribute) ?? wording.catalogAttribute;
    const blanks: Record<string, string> = {
      item: category?.value ?? 'item',
      attribute: this.catalog.lexicon.traits(attribute).label.toLowerCase(),
    };
    return texts[(turn + 1) % texts.length].replace(/\{(\w+)\}/, (_, blank: string) => blanks[blank]);
  }
}
