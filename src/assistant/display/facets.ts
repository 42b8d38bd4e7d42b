import { conceptOf } from '../../ranking/criteria.ts';
import { inShelfOrder } from '../../policy/choices.ts';
import wording from '../../policy/data/questions.json';
import type { Candidate } from '../../policy/reward.ts';
import { heaviest, tallyValues, valueCounter, wantedConcepts } from '../../policy/values.ts';
import { fittingRows } from '../../ranking/fitting.ts';
import { hasRow, withRows, type Rows } from '../../retrieval/rows.ts';
import type { Turn } from '../turn.ts';
import type { Facet, View } from '../view.ts';

const MAX_FACETS = 10;
const MAX_VALUES = 10;
/** Values are found in a sample of this many products, and then counted exactly. */
const SAMPLE = 300;
/** A facet is offered once this share of the products has a value for it. */
const LEAST_COVERAGE = 0.15;
const NEAR_MISSES = 24;
const USUAL_ORDER = Object.keys(wording.attributes);

export function sampleOf(rows: Rows, size = SAMPLE): Candidate[] {
  const count = Math.min(size, rows.length);
  const sample: Candidate[] = [];
  for (let at = 0; at < count; at++)
    sample.push({ row: rows[Math.floor((at * rows.length) / count)], chance: 1 / count });
  return sample;
}

/** With no sure match, so few may come closest that their facets would offer no way on. The first results count too. */
function withNearMisses(turn: Turn, rows: Rows): Rows {
  if (turn.fitting().length) return rows;
  return withRows(
    rows,
    turn.ranking.top(NEAR_MISSES).filter((row) => !hasRow(rows, row)),
  );
}

/** The products that fit all but one attribute, so that its facet can offer alternatives to what was chosen. */
function rowsApartFrom(turn: Turn, attribute: string): Rows {
  const others = turn
    .met()
    .filter(
      ({ criterion }) =>
        criterion.kind === 'category' || criterion.polarity === 'avoid' || criterion.attribute !== attribute,
    );
  return withNearMisses(turn, fittingRows(turn.eligible(), others));
}

export function facetsOf(turn: Turn): Facet[] {
  const { catalog, state } = turn;
  const rows = withNearMisses(turn, turn.closest());
  const type = wantedConcepts({ ...state, constraints: [] });
  const tally = tallyValues(catalog, sampleOf(rows), type);
  const wishes = state.constraints.filter((wish) => wish.polarity === 'want' && conceptOf(wish));
  const coverage = (attribute: string) =>
    [...(tally.get(attribute)?.values() ?? [])].reduce((sum, share) => sum + share, 0);
  const place = (attribute: string) =>
    USUAL_ORDER.includes(attribute)
      ? USUAL_ORDER.indexOf(attribute)
      : USUAL_ORDER.length + 1 - coverage(attribute);
  const offered = [...tally]
    .filter(([attribute, values]) => values.size > 1 && coverage(attribute) >= LEAST_COVERAGE)
    .map(([attribute]) => attribute);
  const attributes = new Set([
    ...offered.sort((a, b) => place(a) - place(b)).slice(0, MAX_FACETS),
    ...wishes.map(({ attribute }) => attribute),
  ]);
  const countAmongFits = valueCounter(catalog, rows);
  return [...attributes]
    .sort((a, b) => place(a) - place(b))
    .map((attribute) => {
      const chosen = new Map(
        wishes.filter((wish) => wish.attribute === attribute).map((wish) => [wish.concept!, wish.id]),
      );
      const among = chosen.size ? rowsApartFrom(turn, attribute) : rows;
      const count = chosen.size ? valueCounter(catalog, among) : countAmongFits;
      const shares =
        (chosen.size ? tallyValues(catalog, sampleOf(among), type, attribute) : tally).get(attribute) ??
        new Map<string, number>();
      const values = [...new Set([...chosen.keys(), ...heaviest(shares, MAX_VALUES)])]
        .map((value) => ({
          ...count({ attribute, value }),
          ...(chosen.has(value) && { constraintId: chosen.get(value) }),
        }))
        .filter((choice) => choice.count || chosen.has(choice.value));
      return {
        attribute,
        label: catalog.lexicon.traits(attribute).label,
        values: inShelfOrder(values, catalog.lexicon),
      };
    });
}

/** The prices on offer were there no budget. */
export function priceRangeOf(turn: Turn): View['priceRange'] {
  const { price } = turn.findings().offers;
  let min = Infinity;
  let max = -Infinity;
  const rows = rowsApartFrom(turn, 'budget');
  for (let at = 0; at < rows.length; at++) {
    if (price[rows[at]] < min) min = price[rows[at]];
    if (price[rows[at]] > max) max = price[rows[at]];
  }
  return min <= max ? { min, max } : null;
}
