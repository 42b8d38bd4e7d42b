import type { DialogueState, Question } from '../../dialogue/state.ts';
import { listLength } from '../../policy/list-length.ts';
import { Planner, type Suspect } from '../../policy/plan.ts';
import { QuestionMaker, settledAttributes } from '../../policy/questions.ts';
import { LAST_TURN, LONGEST_LIST, type Candidate } from '../../policy/reward.ts';
import { askAttributeOf } from '../../contest/ask.ts';
import type { AskAttribute } from '../../contest/card.ts';
import type { StageTrace } from '../trace.ts';
import type { Stage, Turn } from '../turn.ts';

const CANDIDATES = 200;
/** Products this much less likely than the first cannot change a plan. */
const NEGLIGIBLE_SHARE = 5e-4;
/** With so few left, a person would rather look than answer. */
const FEW_ENOUGH = 4;
const CARD_QUESTIONS: readonly AskAttribute[] = [
  'other',
  'feature',
  'material',
  'color',
  'style',
  'size',
  'use_case',
  'budget',
];

/** Without a belief, every product near the head of the ranking is as likely as the next. */
function candidatesOf({ belief, ranking }: Turn): Candidate[] {
  return (belief?.ranking ?? ranking)
    .top(CANDIDATES)
    .map((row) => ({ row, chance: belief?.probabilityOf(row) ?? 1 / CANDIDATES }));
}

export function questionMakerFor(turn: Turn): QuestionMaker {
  return new QuestionMaker(turn.catalog, turn.state, turn.findings(), candidatesOf(turn), turn.closest());
}

export function isQuoting({ cards, state }: Turn): boolean {
  return cards !== null && cards.quoting > 0.5 && state.sort === 'relevance';
}

function suspectsOf(turn: Turn): Suspect[] {
  const candidates = candidatesOf(turn);
  return candidates
    .filter(({ chance }) => chance >= NEGLIGIBLE_SHARE * candidates[0].chance)
    .map((candidate) => ({ ...candidate, disclosed: turn.cards!.disclosed[candidate.row] }));
}

function planFor(turn: Turn, choosesProducts: boolean) {
  const planner = new Planner(turn.catalog.quotes, {
    longest: Math.min(turn.topK, LONGEST_LIST),
    choosesProducts,
  });
  const suspects = suspectsOf(turn);
  const number = Math.min(turn.state.exchanges.length, LAST_TURN);
  return (asked: AskAttribute | null) => planner.plan(suspects, number, asked);
}

/** The open question is a new one each time, until the shopper has nothing to add. A shrug closes it for one turn. */
function mayAskOpenly({ exchanges }: DialogueState): boolean {
  return exchanges.every(({ heard }, at) => {
    if (exchanges[at - 1]?.question?.attribute !== 'other' || !heard?.passed) return true;
    return heard.passed === 'declined' && at < exchanges.length - 1;
  });
}

function cardQuestionValues(turn: Turn) {
  const settled = settledAttributes(turn.state, turn.catalog.lexicon);
  const plan = planFor(turn, false);
  const unasked = plan(null).value;
  // Sorting is stable, so the open question wins a tie: it also serves a shopper who strays from the card.
  return CARD_QUESTIONS.filter((attribute) =>
    attribute === 'other' ? mayAskOpenly(turn.state) : !settled.has(attribute),
  )
    .map((attribute) => ({ attribute, value: Number((plan(attribute).value - unasked).toFixed(6)) }))
    .sort((a, b) => b.value - a.value);
}

/** The best question that has answers to choose between. One that a tap elsewhere left unanswered stands. */
function pointedQuestion(maker: QuestionMaker, { state, questionValues }: Turn): Question | null {
  const standing = state.exchanges.at(-1)?.heard ? null : state.exchanges.at(-2)?.question;
  const attributes = questionValues.map(({ attribute }) => attribute);
  if (standing && attributes.includes(standing.attribute)) attributes.unshift(standing.attribute);
  for (const attribute of attributes) {
    const question = maker.question(attribute);
    if (question.choices.length > 1)
      return attribute === standing?.attribute ? { ...question, text: standing.text } : question;
  }
  return null;
}

export const bestQuestion: Stage = {
  name: 'question',
  description: 'Asks the question of the highest expected value for the way that this shopper answers.',
  run(turn): StageTrace['notes'] {
    if (!turn.state.turn) return { asks: 'nothing' };
    const maker = questionMakerFor(turn);
    if (isQuoting(turn)) {
      turn.questionValues = cardQuestionValues(turn);
      if (turn.questionValues.length) turn.question = maker.question(turn.questionValues[0].attribute);
      return { shopper: 'quotes listings', asks: turn.question?.attribute ?? 'nothing' };
    }
    turn.questionValues = maker.values();
    if (turn.findings().unsold === null && turn.closest().length > FEW_ENOUGH)
      turn.question = pointedQuestion(maker, turn);
    return { shopper: 'uses their own words', asks: turn.question?.attribute ?? 'nothing' };
  },
};

const plannedPicks = (turn: Turn, choosesProducts: boolean) =>
  planFor(
    turn,
    choosesProducts,
  )(turn.question && askAttributeOf(turn.question.attribute)).picks.map(({ row }) => row);

export const bestListLength: Stage = {
  name: 'list-length',
  description:
    'Commits to every product with a fair chance or, for a shopper who quotes listings, to those that gain by not waiting for the answer.',
  run(turn) {
    if (isQuoting(turn)) turn.picks = turn.ranking.top(plannedPicks(turn, false).length);
    else if (turn.state.sort === 'relevance')
      turn.picks = turn.ranking.top(listLength(candidatesOf(turn), turn.topK));
    return { picks: turn.picks?.length ?? turn.topK };
  },
};

export const bestProducts: Stage = {
  name: 'product-choice',
  description:
    'Shows a product that no question would single out ahead of a likelier one that the next answer will.',
  run(turn) {
    if (!isQuoting(turn) || !turn.picks) return { changed: false };
    const likeliest = turn.picks;
    turn.picks = plannedPicks(turn, true);
    return { changed: turn.picks.join() !== likeliest.join() };
  },
};
