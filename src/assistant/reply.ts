import { isPackShop } from '../analysis/pack-kinds.ts';
import { priceLabel } from '../dialogue/labels.ts';
import { Grade } from '../search/evidence/grade.ts';
import type { DialogueState } from '../dialogue/state.ts';
import { describeChanges } from '../language/describe.ts';
import type { Reading, Remark } from '../language/reading.ts';
import type { Evidence } from '../search/evidence/evidence.ts';
import { fittingRows, isExclusion, isLeaning, violates } from '../search/evidence/fitting.ts';
import { Verdict } from '../search/evidence/verdict.ts';
import { formatCount } from '../common/format.ts';
import REMARKS from './data/remarks.json';
import type { Turn } from './engine.ts';
import { errandNews } from './errand/news.ts';
import { brokenMusts, unconfirmed } from './reasons.ts';

/** With fewer matches than this, near misses share the first screen with them. */
const FEW_MATCHES = 8;
const FIRST_SCREEN = 24;

function listOf(evidence: readonly Evidence[], conjunction = 'and'): string {
  const labels = evidence.map(({ criterion: { label } }) => (label.startsWith('“') ? label : `“${label}”`));
  return labels.length > 1 ? `${labels.slice(0, -1).join(', ')} ${conjunction} ${labels.at(-1)}` : labels[0];
}

function describeEmpty({ findings: { evidence, unfound }, state, catalog }: Turn): string {
  const isAbsent = ({ criterion, grades }: Evidence) =>
    criterion.attribute === 'other' &&
    criterion.polarity === 'want' &&
    !grades.subarray(0, catalog.size).some((grade) => grade >= Grade.Near);
  const absent = evidence.filter(isAbsent);
  if (unfound !== null || absent.length)
    return `No listing mentions ${unfound === null ? listOf(absent, 'or') : `“${unfound}”`}. Try another word for it.`;
  const exclusions = evidence.filter(isExclusion);
  if (exclusions.length) return `Nothing here is left with ${listOf(exclusions)}. Lift that to see more.`;
  return state.rejected.length
    ? 'That was all that I had. Undo, or ask for something else.'
    : 'Nothing here fits that.';
}

/** Said once, on the turn that brought the preference. */
function describeLeanings(turn: Turn): string {
  const [first] = turn.ranking.top(1);
  const leanings = turn.findings.evidence
    .filter((each) => isLeaning(each) && each.criterion.polarity === 'want')
    .filter(({ criterion }) => criterion.wishes.some((wish) => wish.turn === turn.state.turn));
  const suited = leanings.filter(({ grades, verdicts }) => verdicts[grades[first]] <= Verdict.Near);
  if (turn.state.sort !== 'relevance' || !leanings.length) return '.';
  if (suited.length && turn.matches.length > 1) return `, with the best for ${listOf(suited)} first.`;
  return suited.length ? '.' : `, though I can't confirm ${listOf(leanings, 'or')}.`;
}

/** Names the musts that a few of the results go against, though the rest keep to them. */
function describeStrays(broken: Evidence[]): string {
  return broken.length ? ` A few that suit the rest of your request go against ${listOf(broken, 'or')}.` : '';
}

function describeTail({ ranking, matches, findings }: Turn): string {
  const next = ranking.top(matches.length + 1).at(-1)!;
  return findings.offers.soldOut[findings.offerOf(next)]
    ? ' The others are sold out, or only come close.'
    : ' The others only come close.';
}

function describeMatches(turn: Turn, broken: Evidence[]): string {
  const count = turn.matches.length;
  const matches = `${count === 1 ? 'One product matches' : `${formatCount(count)} products match`}${describeLeanings(turn)}`;
  // Outside a pack's own shop, all that shares a word is listed after the matches, and needs no excuse.
  const strays = isPackShop(turn.catalog.vocabulary) ? broken : [];
  const hasTail = count < FEW_MATCHES && turn.ranking.total > count && !strays.length;
  return `${matches}${hasTail ? describeTail(turn) : describeStrays(strays)}`;
}

function describeNearMisses(turn: Turn, broken: Evidence[]): string {
  const [first] = turn.ranking.top(1);
  const relaxed = broken.filter((each) => turn.relaxed.includes(each) || violates(each, first));
  const doubts = unconfirmed(turn, first).filter((each) => !broken.includes(each) && !isLeaning(each));
  const doubt = doubts.length ? `I can't confirm ${listOf(doubts, 'or')}` : '';
  const verdict = relaxed.length
    ? `Nothing matches everything, so I've relaxed ${listOf(relaxed)}${doubt && `, and ${doubt}`}. These come closest.`
    : `Nothing is a sure match, so these come closest${doubt && `: ${doubt}`}.`;
  return verdict + describeStrays(broken.filter((each) => !relaxed.includes(each)));
}

function describeCurrency({ state: { price }, catalog }: Turn): string {
  if (!price.currency || catalog.offers().currencies.includes(price.currency)) return '';
  return `This shop's prices are in ${catalog.currency}, so I couldn't use “${priceLabel(price, catalog.currency)}”.`;
}

/** For an allergy, silence is not safety. */
function describeUnlisted({ findings, ranking }: Turn): string {
  const allergies = findings.evidence.filter(({ criterion }) =>
    criterion.wishes.some(({ allergy }) => allergy),
  );
  const isUnlisted = (row: number) =>
    allergies.some(({ grades, verdicts }) => verdicts[grades[row]] === Verdict.Unknown);
  return ranking.top(FIRST_SCREEN).some(isUnlisted)
    ? " Where the contents are not listed, I don't count a product as a match."
    : '';
}

function describeResults(turn: Turn): string {
  const { evidence, unfound, offers, offerOf } = turn.findings;
  const [first] = turn.ranking.top(1);
  if (first === undefined) return describeEmpty(turn);
  if (!evidence.length) return '';
  const broken = brokenMusts(turn);
  if (turn.matches.length) {
    const without = unfound === null ? '' : `No listing says “${unfound}”, so I went by the rest. `;
    return without + describeMatches(turn, broken) + describeUnlisted(turn);
  }
  if (unfound !== null) return `No listing mentions “${unfound}”. These only have your other words.`;
  if (offers.soldOut[offerOf(first)] && fittingRows(Uint32Array.of(first), evidence).length)
    return 'What matches is sold out.';
  return describeNearMisses(turn, broken) + describeUnlisted(turn);
}

/** Small talk beside a request needs no answer of its own, though a wish that cannot be met does. Alone, its weightiest remark gets one. */
function remarkToAnswer(reading: Reading | null, changedAnything: boolean): Remark | undefined {
  const remarks = (reading?.remarks ?? []).filter(() => !changedAnything);
  return (Object.keys(REMARKS) as Remark[]).find((remark) => remarks.includes(remark));
}

export const describeTurn = (
  before: DialogueState,
  reading: Reading | null,
  { state, catalog }: Turn,
): string => describeChanges(before, state, reading, catalog.currency, catalog.lexicon);

/** What changed, how the results stand to the request, and the question. */
export function composeReply(before: DialogueState, reading: Reading | null, turn: Turn): string {
  const { errand, category, constraints } = turn.state;
  const list = errandNews(before.errand, errand, turn.catalog);
  if (list.isDone) return list.text;
  if (list.text && errand && !category && !constraints.some(({ polarity }) => polarity === 'want'))
    return `${list.text} What kind of thing would you like with it?`;
  const changes = [list.text, describeTurn(before, reading, turn)].filter(Boolean).join(' ');
  const remark = remarkToAnswer(reading, changes !== '');
  const isLeaving = remark === 'goodbye';
  // The count is not worth repeating after small talk, but a caveat on the results always is.
  const results = remark && !changes && !brokenMusts(turn).length ? '' : describeResults(turn);
  return (
    [
      changes,
      describeCurrency(turn),
      remark && ((remark === 'greeting' && turn.catalog.owner.greeting) || REMARKS[remark]),
      results,
      isLeaving ? '' : turn.question?.text,
    ]
      .filter(Boolean)
      .join(' ') || 'Tell me what you are looking for.'
  );
}
