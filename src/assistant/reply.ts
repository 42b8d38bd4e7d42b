import type { DialogueState } from '../dialogue/state.ts';
import { describeChanges } from '../language/describe.ts';
import type { Reading, Remark } from '../language/reading.ts';
import type { Evidence } from '../ranking/evidence.ts';
import { isExclusion, isLeaning, violates } from '../ranking/fitting.ts';
import { Verdict } from '../ranking/verdict.ts';
import { formatCount } from '../common/format.ts';
import REMARKS from './data/remarks.json';
import type { DecidedTurn } from './engine.ts';
import { portrayProduct } from './portrait.ts';
import { brokenMusts, unconfirmed } from './reasons.ts';

/** With fewer matches than this, near misses share the first screen with them. */
const FEW_MATCHES = 8;

function listOf(evidence: readonly Evidence[], conjunction = 'and'): string {
  const labels = evidence.map(({ criterion: { label } }) => (label.startsWith('“') ? label : `“${label}”`));
  return labels.length > 1 ? `${labels.slice(0, -1).join(', ')} ${conjunction} ${labels.at(-1)}` : labels[0];
}

function describeEmpty(turn: DecidedTurn): string {
  const exclusions = turn.findings().evidence.filter(isExclusion);
  if (exclusions.length) return `Nothing here is left with ${listOf(exclusions)}. Lift that to see more.`;
  return turn.state.rejected.length
    ? 'That was all that I had. Undo, or ask for something else.'
    : 'Nothing here fits that.';
}

/** Said once, on the turn that brought the preference. */
function describeLeanings(turn: DecidedTurn): string {
  const [first] = turn.ranking.top(1);
  const leanings = turn
    .findings()
    .evidence.filter((each) => isLeaning(each) && each.criterion.polarity === 'want')
    .filter(({ criterion }) => criterion.wishes.some((wish) => wish.turn === turn.state.turn));
  const suited = leanings.filter(({ grades, verdicts }) => verdicts[grades[first]] <= Verdict.Near);
  if (turn.state.sort !== 'relevance' || !leanings.length) return '.';
  if (suited.length && turn.fitting().length > 1) return `, with the best for ${listOf(suited)} first.`;
  return suited.length ? '.' : `, though I can't confirm ${listOf(leanings, 'or')}.`;
}

/** Names the musts that a few of the results go against, though the rest keep to them. */
function describeStrays(broken: Evidence[]): string {
  return broken.length ? ` A few that suit the rest of your request go against ${listOf(broken, 'or')}.` : '';
}

function describeMatches(turn: DecidedTurn, broken: Evidence[]): string {
  const count = turn.fitting().length;
  const matches = `${count === 1 ? 'One product matches' : `${formatCount(count)} products match`}${describeLeanings(turn)}`;
  const hasTail = count < FEW_MATCHES && turn.ranking.total > count && !broken.length;
  return `${matches}${hasTail ? ' The others only come close.' : describeStrays(broken)}`;
}

function describeNearMisses(turn: DecidedTurn, broken: Evidence[]): string {
  const [first] = turn.ranking.top(1);
  const relaxed = broken.filter((each) => turn.relaxed.includes(each) || violates(each, first));
  const doubts = unconfirmed(turn, first).filter((each) => !broken.includes(each) && !isLeaning(each));
  const doubt = doubts.length ? `I can't confirm ${listOf(doubts, 'or')}` : '';
  const verdict = relaxed.length
    ? `Nothing matches everything, so I've relaxed ${listOf(relaxed)}${doubt && `, and ${doubt}`}. These come closest.`
    : `Nothing is a sure match, so these come closest${doubt && `: ${doubt}`}.`;
  return verdict + describeStrays(broken.filter((each) => !relaxed.includes(each)));
}

function describeResults(turn: DecidedTurn): string {
  const { evidence, unsold } = turn.findings();
  if (!turn.ranking.total) return describeEmpty(turn);
  if (!evidence.length) return '';
  const broken = brokenMusts(turn);
  if (unsold !== null) {
    const others = broken.filter(({ criterion }) => criterion.kind !== 'category');
    const relaxed = others.length ? `, with ${listOf(others)} relaxed` : '';
    return `Sorry, this shop doesn't seem to sell “${unsold}”. These are other things that it has${relaxed}.`;
  }
  return turn.fitting().length ? describeMatches(turn, broken) : describeNearMisses(turn, broken);
}

/** Small talk beside a request needs no answer of its own, though a wish that cannot be met does. Alone, its weightiest remark gets one. */
function remarkToAnswer(reading: Reading | null, changedAnything: boolean): Remark | undefined {
  const remarks = (reading?.remarks ?? []).filter((remark) => !changedAnything || remark === 'sale');
  return (Object.keys(REMARKS) as Remark[]).find((remark) => remarks.includes(remark));
}

/** What changed, how the results stand to the request, and the question. */
export function composeReply(before: DialogueState, reading: Reading | null, turn: DecidedTurn): string {
  if (reading?.askedAbout.length)
    return [
      ...reading.askedAbout.map((id) => portrayProduct(turn, id)),
      'Open a card to read its whole listing.',
      turn.question?.text,
    ]
      .filter(Boolean)
      .join(' ');
  const changes = describeChanges(before, turn.state, reading, turn.catalog.currency, turn.catalog.lexicon);
  const remark = remarkToAnswer(reading, changes !== '');
  const isLeaving = remark === 'goodbye';
  // The count is not worth repeating after small talk, but a caveat on the results always is.
  const results = remark && !changes && !brokenMusts(turn).length ? '' : describeResults(turn);
  return (
    [changes, remark && REMARKS[remark], results, isLeaving ? '' : turn.question?.text]
      .filter(Boolean)
      .join(' ') || 'Tell me what you are looking for.'
  );
}
