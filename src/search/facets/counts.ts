import { lazy, oncePer } from '../../common/lazy.ts';
import { sameSubject } from '../../dialogue/constraints.ts';
import type { Choice, DialogueState, Wish } from '../../dialogue/state.ts';
import { wantsOn, wishOf } from '../../dialogue/taps.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Offers } from '../../store/offers.ts';
import { gradePrice } from '../evidence/budget.ts';
import type { Criterion } from '../evidence/criteria.ts';
import type { Findings } from '../evidence/evidence.ts';
import { buyableOffers, fittingRows } from '../evidence/fitting.ts';
import { atLeast, Grade, type Grades } from '../evidence/grade.ts';
import { packedHolders, packedInRange } from '../evidence/holders.ts';
import { canVary, conceptIn, gradeWish } from '../evidence/wish.ts';
import { overlapCounter, type Packed } from '../row-set.ts';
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

/** How many products some offers belong to. Those of one product lie side by side. */
export function countProducts({ rowOf }: Offers, offers: Rows): number {
  let count = 0;
  for (let at = 0; at < offers.length; at++) if (!at || rowOf[offers[at]] !== rowOf[offers[at - 1]]) count++;
  return count;
}

/** A conversation keeps to one kind for many turns. */
const buyableOfKind = oncePer((catalog: Catalog) =>
  oncePer((grades: Grades) => rowsPassing(buyableOffers(catalog), grades, atLeast(Grade.Prose))),
);

function createCounter(
  catalog: Catalog,
  state: DialogueState,
  { evidence, offers, prices }: Findings,
): Counter {
  const dropped = new Set(
    rowsOfIds(catalog, state.like === null ? state.rejected : [...state.rejected, state.like]),
  );
  const kind = evidence.find(({ criterion }) => criterion.kind === 'category');
  const buyable = kind ? buyableOfKind(catalog)(kind.grades) : buyableOffers(catalog);
  const ofKind = dropped.size ? rowsWhere(buyable, (offer) => !dropped.has(offers.rowOf[offer])) : buyable;
  const hasVariants = offers.rowOf.length > catalog.size;
  const rowsOf = (some: Rows) => (hasVariants ? some.map((offer) => offers.rowOf[offer]) : some);
  const productsAmong = (some: Rows) => countProducts(offers, some);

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

  /** Null where the offers of one product can differ on the wish. */
  function holdersIfByRow(wish: Wish): Packed | null {
    const { attribute, range } = wish;
    if (range) return hasVariants ? null : packedInRange(catalog, attribute, range);
    const concept = canVary(catalog, wish) ? null : conceptIn(wish);
    return concept && packedHolders(catalog, concept);
  }

  function count(tap: Tap): number {
    const { attribute, price, replaces } = tap;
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
    const sets = [wish, ...peers].map(holdersIfByRow);
    if (sets.every((set) => set !== null)) return base.overlap()(sets);
    const grades = [wish, ...peers].map((each) => gradeWish(catalog, each));
    return productsAmong(
      grades.map((each) => rowsPassing(base.meeting, each, atLeast(Grade.Prose))).reduce(unionOf),
    );
  }
  return { offersApartFrom: (attribute) => apartFrom(attribute).meeting, count };
}
