import { OFFER } from '../../analysis/attributes.ts';
import { lazy } from '../../common/lazy.ts';
import { sameSubject } from '../../dialogue/constraints.ts';
import type { Choice, DialogueState } from '../../dialogue/state.ts';
import { wantsOn, wishOf } from '../../dialogue/taps.ts';
import type { Catalog } from '../../store/catalog.ts';
import { gradePrice } from '../evidence/budget.ts';
import type { Criterion } from '../evidence/criteria.ts';
import type { Findings } from '../evidence/evidence.ts';
import { buyableOffers, fittingRows } from '../evidence/fitting.ts';
import { atLeast, Grade } from '../evidence/grade.ts';
import { holderSet } from '../evidence/holders.ts';
import { conceptIn, gradeWish, variedAttributes } from '../evidence/wish.ts';
import { overlapCounter } from '../row-set.ts';
import { rowsOfIds, rowsPassing, rowsWhere, unionOf, type Rows } from '../rows.ts';

export type Tap = Omit<Choice, 'count'>;

/** Tells how many products would match after a tap. */
export interface Counter {
  /** The offers in stock that meet the whole request, but for its wishes on one attribute. */
  offersApartFrom(attribute: string): Rows;
  count(tap: Tap): number;
}

const counters = new WeakMap<Findings, Counter>();

/** A turn's question and its facets count among the same offers. `findings` must be those of `state`. */
export function counterFor(catalog: Catalog, state: DialogueState, findings: Findings): Counter {
  if (!counters.has(findings)) counters.set(findings, createCounter(catalog, state, findings));
  return counters.get(findings)!;
}

function createCounter(
  catalog: Catalog,
  state: DialogueState,
  { evidence, offers, prices }: Findings,
): Counter {
  const dropped = new Set(
    rowsOfIds(catalog, state.like === null ? state.rejected : [...state.rejected, state.like]),
  );
  const buyable = dropped.size
    ? rowsWhere(buyableOffers(catalog), (offer) => !dropped.has(offers.rowOf[offer]))
    : buyableOffers(catalog);
  const ofKind = fittingRows(
    buyable,
    evidence.filter(({ criterion }) => criterion.kind === 'category'),
  );
  const hasVariants = offers.rowOf.length > catalog.size;
  const rowsOf = (some: Rows) => (hasVariants ? some.map((offer) => offers.rowOf[offer]) : some);
  // A product's offers lie side by side.
  const productsAmong = (some: Rows) =>
    hasVariants ? rowsOf(some).filter((row, at, rows) => row !== rows[at - 1]).length : some.length;

  function meetingAllBut(isSetAside: (criterion: Criterion) => boolean) {
    const meeting = fittingRows(
      ofKind,
      evidence.filter(({ criterion }) => criterion.kind !== 'category' && !isSetAside(criterion)),
    );
    return { meeting, overlap: lazy(() => overlapCounter(rowsOf(meeting), catalog.size)) };
  }
  const whole = lazy(() => meetingAllBut(() => false));
  const bases = new Map<string, ReturnType<typeof meetingAllBut>>();
  const isWantOn = (attribute: string) => (criterion: Criterion) =>
    criterion.kind !== 'category' && criterion.polarity === 'want' && criterion.attribute === attribute;
  function apartFrom(attribute: string) {
    if (!evidence.some(({ criterion }) => isWantOn(attribute)(criterion))) return whole();
    return bases.get(attribute) ?? bases.set(attribute, meetingAllBut(isWantOn(attribute))).get(attribute)!;
  }

  function count(tap: Tap): number {
    const { attribute, price, range, replaces } = tap;
    if (price)
      return productsAmong(
        rowsWhere(apartFrom('budget').meeting, (offer) => gradePrice(price, prices[offer]) >= Grade.Prose),
      );
    const wish = wishOf({ ...tap, count: 0 });
    const peers = wantsOn(state, attribute);
    // A tap on what was ruled out takes the exclusion's place.
    const undone = state.constraints.filter(
      (held) => held.id === replaces || (held.polarity === 'avoid' && sameSubject(held, wish)),
    );
    const base = undone.length
      ? meetingAllBut(
          (criterion) =>
            isWantOn(attribute)(criterion) || criterion.wishes.some((held) => undone.includes(held)),
        )
      : apartFrom(attribute);
    const concepts = [wish, ...peers].map(conceptIn);
    const isByRow = !range && attribute !== OFFER.attribute && !variedAttributes(catalog).has(attribute);
    if (isByRow && concepts.every((concept) => concept !== null))
      return base.overlap()(concepts.map((concept) => holderSet(catalog, concept)));
    const grades = [wish, ...peers].map((each) => gradeWish(catalog, each));
    return productsAmong(
      grades.map((each) => rowsPassing(base.meeting, each, atLeast(Grade.Prose))).reduce(unionOf),
    );
  }
  return { offersApartFrom: (attribute) => apartFrom(attribute).meeting, count };
}
