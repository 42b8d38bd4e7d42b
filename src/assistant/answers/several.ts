import type { QuantityAttribute } from '../../analysis/attributes.ts';
import { isUnit } from '../../analysis/units.ts';
import { inSentence } from '../../common/format.ts';
import type { Answer, Sort } from '../../dialogue/state.ts';
import type { Claim, Subject } from '../../language/questions/inquiry.ts';
import { list } from '../../language/reply/wording.ts';
import { largestValues } from '../../search/evidence/quantity.ts';
import { plural } from '../../search/facets/choices.ts';
import { hasRow } from '../../search/rows.ts';
import type { Turn } from '../engine.ts';
import { reasonsFor } from '../reasons.ts';
import { compare } from './comparison.ts';
import { claimLabel, judge } from './judge.ts';
import { listedAt, sentence, type Listed } from './listed.ts';
import { quote } from './statements.ts';
import { measuredIn, priceOf, ratingOf, valueOf } from './values.ts';

const MAX_TOLD = 3;
const EXTREMES: Record<string, string> = {
  price_low: 'lowest price',
  price_high: 'highest price',
  rating: 'best rating',
  popular: 'most ratings',
};

const idsOf = (some: readonly Listed[]) => some.map(({ id }) => id);
const quantityOf = (sort: Sort) => sort.slice(sort.indexOf(':') + 1);

function extremeOf({ label, unit }: QuantityAttribute, isLeast: boolean): string {
  const name = inSentence(label);
  if (isUnit(unit)) return `${isLeast ? 'lowest' : 'highest'} ${name}`;
  return `${isLeast ? 'fewest' : 'most'} ${name.endsWith('s') ? name : plural(name)}`;
}

/** Highest for the first in an order. NaN where the listing gives no figure, or a price in another currency. */
function keyOf({ catalog, findings }: Turn, sort: Sort): (row: number) => number {
  if (sort === 'rating') return (row) => catalog.ratings[row];
  if (sort === 'popular') return (row) => catalog.ratingCounts[row] || NaN;
  const values = sort.startsWith('price') ? findings.prices : largestValues(catalog, quantityOf(sort));
  return (row) => (sort === 'price_high' || sort.startsWith('most') ? 1 : -1) * values[findings.offerOf(row)];
}

/** The rows that give a figure, the first in the order first. */
export function ordered(turn: Turn, sort: Sort, rows: ArrayLike<number>): number[] {
  const key = keyOf(turn, sort);
  return Array.from(rows)
    .filter((row) => !Number.isNaN(key(row)))
    .sort((a, b) => key(b) - key(a) || turn.ranking.scoreOf(b) - turn.ranking.scoreOf(a));
}

function figureOf(listed: Listed, sort: Sort): string {
  if (sort in EXTREMES) return sort.startsWith('price') ? priceOf(listed) : ratingOf(listed);
  const { name, measure } = listed.catalog.attributes.quantity(quantityOf(sort))!;
  const [ground] = measuredIn(listed, name, measure);
  return ground ? `is listed with ${quote(ground)}` : 'gives it for a variant';
}

/** "Which is lighter?", or with `isClaim` "is the first lighter than the second?". */
export function answerOrder(turn: Turn, rows: ArrayLike<number>, sort: Sort, isClaim: boolean): Answer {
  const key = keyOf(turn, sort);
  const known = ordered(turn, sort, rows);
  const extreme =
    EXTREMES[sort] ??
    extremeOf(turn.catalog.attributes.quantity(quantityOf(sort))!, sort.startsWith('least'));
  const isFew = rows.length <= MAX_TOLD;
  const told = (isFew ? known : known.slice(0, 1)).map((row) => listedAt(turn, row));
  const about = isFew ? Array.from(rows, turn.catalog.idOf) : idsOf(told);
  const figures = told.map((each) => sentence(each.name, figureOf(each, sort))).join(' ');
  const asked = isClaim ? [turn.catalog.idOf(rows[0])] : [];
  if (known.length < Math.min(2, rows.length) || (isClaim && !known.includes(rows[0])))
    return {
      products: asked,
      about,
      verdict: isClaim ? 'unknown' : null,
      text: `The listings don't give enough to say which has the ${extreme}. ${figures}`.trim(),
    };
  const best = known.filter((row) => key(row) === key(known[0]));
  const verdict = isClaim ? (best.includes(rows[0]) && best.length < rows.length ? 'yes' : 'no') : null;
  const unlisted = rows.length - known.length;
  const among = isFew ? '' : `Of ${unlisted ? `the ${known.length} that give it` : `these ${rows.length}`}, `;
  const isTie = best.length === known.length && known.length > 1;
  const lead = isTie
    ? 'They are the same in that.'
    : `${among}${told[0].name} has the ${extreme}${best.length > 1 ? `, with ${best.length - 1} more just the same` : ''}.`;
  return {
    products: isClaim ? asked : best.slice(0, 10).map(turn.catalog.idOf),
    about,
    verdict,
    text: `${verdict ? (verdict === 'yes' ? 'Yes. ' : 'No. ') : ''}${lead} ${isTie ? figures : told.map((each, at) => sentence(at ? each.name : null, figureOf(each, sort))).join(' ')}`,
    ...(isFew && rows.length > 1 && { compared: true }),
  };
}

export function answerValues(some: readonly Listed[], subject: Subject): Answer {
  const told = some
    .slice(0, MAX_TOLD + 1)
    .map((each) => ({ name: each.name, value: valueOf(each, subject) }));
  const text = told
    .map(({ name, value }) => (value ? sentence(name, value) : `The listing of ${name} doesn't say.`))
    .join(' ');
  return { products: idsOf(some), about: idsOf(some), verdict: null, text };
}

/** "Which of these are waterproof?" With `isNamed`, the shopper pointed at each of them. */
export function answerWhich(
  some: readonly Listed[],
  claim: Claim,
  subject: Subject,
  isNamed: boolean,
  isAny = true,
): Answer {
  const judged = some.map((listed) => ({ listed, ...judge(listed, claim) }));
  const [yes, no, unknown] = ['yes', 'no', 'unknown'].map((verdict) =>
    judged.filter((each) => each.verdict === verdict),
  );
  const label = `“${claimLabel(some[0], claim)}”`;
  const told = (few: typeof judged) =>
    few.slice(0, MAX_TOLD).map(({ listed, why }) => sentence(listed.name, why));
  const scope = some.length === 1 ? 'this one' : `${isNamed ? 'these' : 'the first'} ${some.length}`;
  const silent =
    unknown.length > MAX_TOLD
      ? `${unknown.length} don't say.`
      : unknown.length
        ? `The listing of ${list(unknown.map(({ listed }) => listed.name))} doesn't say.`
        : '';
  const related =
    !yes.length &&
    !no.length &&
    some.length <= MAX_TOLD &&
    some.some((each) => valueOf(each, subject)) &&
    subject.aspect;
  const sentences = related
    ? [answerValues(some, subject).text]
    : yes.length + no.length === 0
      ? [`For ${scope}, the listings don't say ${label}.`]
      : [
          `Of ${scope}, ${yes.length || 'none'} ${yes.length > 1 ? 'match' : 'matches'} ${label}.`,
          ...told(yes),
          ...(some.length <= MAX_TOLD || !yes.length ? told(no) : []),
          silent,
        ];
  const products = idsOf(yes.map(({ listed }) => listed));
  return {
    products,
    about: isNamed ? idsOf(some) : products,
    verdict:
      yes.length >= (isAny ? 1 : some.length)
        ? 'yes'
        : no.length >= (isAny ? some.length : 1)
          ? 'no'
          : 'unknown',
    text: sentences.filter(Boolean).join(' '),
  };
}

export function answerDifference(turn: Turn, some: readonly Listed[]): Answer {
  const base = { products: idsOf(some), about: idsOf(some), verdict: null };
  if (some.length < 2)
    return { ...base, text: `There is only ${some[0].name}, and nothing to compare it with.` };
  const { rows } = compare(
    turn,
    some.map(({ row }) => row),
  );
  const names = list(some.map(({ name }) => name));
  const told = rows
    .slice(0, some.length > 2 ? 1 : MAX_TOLD)
    .map(
      ({ label, values }) =>
        `${inSentence(label)} (${values.map((value) => value ?? 'not listed').join(some.length > 2 ? ', ' : ' against ')})`,
    );
  const more =
    rows.length > told.length
      ? `, and in ${list(rows.slice(told.length).map(({ label }) => inSentence(label)))}`
      : '';
  const text = told.length
    ? `${names} differ in ${more ? told.join(', ') : list(told)}${more}.`
    : `The listings of ${names} differ only in their titles.`;
  return { ...base, text, compared: true };
}

/** The best ranked that can be bought, and what speaks for it. */
export function answerPick(turn: Turn, some: readonly Listed[], claim: Claim): Answer {
  const { soldOut } = turn.findings.offers;
  const suits = (each: Listed) => claim.wishes.length > 0 && judge(each, claim).verdict === 'yes';
  const worth = (each: Listed) => 2 * Number(suits(each)) + Number(hasRow(turn.matches, each.row));
  const places = turn.ranking.top(100);
  const placeOf = ({ row }: Listed) => (places.includes(row) ? places.indexOf(row) : places.length);
  const buyable = some
    .filter(({ offer }) => !soldOut[offer])
    .sort((a, b) => worth(b) - worth(a) || placeOf(a) - placeOf(b));
  const [best] = buyable;
  if (!best)
    return { products: [], about: [], verdict: null, text: "They are all sold out, so I can't pick one." };
  const reasons = reasonsFor(turn, best.row);
  const labels = (isMet: boolean) =>
    list(reasons.filter(({ verdict }) => (verdict === 'match') === isMet).map(({ label }) => `“${label}”`));
  const leads = (sort: Sort) =>
    buyable.length > 1 &&
    ordered(
      turn,
      sort,
      buyable.map(({ row }) => row),
    )[0] === best.row;
  const grounds = [
    labels(true) && `matches ${labels(true)}`,
    suits(best) && judge(best, claim).why,
    ratingOf(best),
    priceOf(best) && `${priceOf(best)}${leads('price_low') ? ', and none of these costs less' : ''}`,
  ].filter((each) => typeof each === 'string' && each) as string[];
  const doubts = [
    labels(false),
    claim.wishes.length && !suits(best) ? `“${claimLabel(best, claim)}”` : '',
  ].filter(Boolean);
  const text = [
    `I'd pick ${best.name}.`,
    grounds.length ? `It ${list(grounds)}.` : 'It comes first for what you have said.',
    doubts.length ? `I can't confirm ${list(doubts, 'or')}.` : '',
  ];
  return { products: [best.id], about: [best.id], verdict: null, text: text.filter(Boolean).join(' ') };
}
