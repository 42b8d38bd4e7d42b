import { explainSearch } from '../../assistant/decide.ts';
import type { Advisor, Decision, Explanation, Situation } from '../../assistant/decision.ts';
import { QuestionMaker, settledAttributes, type QuestionValue } from '../../assistant/questions.ts';
import { oncePer } from '../../common/lazy.ts';
import type { DialogueState } from '../../dialogue/state.ts';
import type { Evidence } from '../../search/evidence/evidence.ts';
import { showable } from '../../search/pool.ts';
import { rowsOfIds, rowsWhere, type Rows } from '../../search/rows.ts';
import { weigh } from '../../search/score/weigh.ts';
import type { Search } from '../../search/search.ts';
import type { Catalog } from '../../store/catalog.ts';
import { askAttributeOf } from '../ask.ts';
import type { AskAttribute } from '../card.ts';
import { LAST_TURN, LONGEST_LIST } from '../reward.ts';
import { believe, type Belief } from './belief.ts';
import { weighCards, type CardEvidence } from './card-evidence.ts';
import settings from './cards.json';
import { passedOver } from './passed-over.ts';
import { Planner, type Suspect } from './plan.ts';

const CANDIDATES = 200;
/** Products this much less likely than the first cannot change a plan. */
const NEGLIGIBLE_SHARE = 5e-4;
/** More than any evidence can make up. */
const SKIPPED_COST = 200;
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

/** The log of the chance that a product is the very one that a shopper has in mind. */
const demand = oncePer(({ ratingCounts, size }: Catalog) => {
  const total = ratingCounts.reduce((sum, count) => sum + count, 0) || 1;
  const { popularShare } = settings;
  return Float32Array.from(ratingCounts, (count) =>
    Math.log((popularShare * count) / total + (1 - popularShare) / size),
  );
});

/** A card accounts for what was quoted, but not for what was tapped or put in the shopper's own words. */
function isBeyondCards({ criterion }: Evidence, { exchanges }: DialogueState): boolean {
  const ownTurns = exchanges.filter(({ heard }) => !heard || heard.ownWords).map(({ turn }) => turn);
  if (criterion.kind !== 'wish')
    return criterion.kind === 'budget' && criterion.strength === 'must' && ownTurns.length > 0;
  return criterion.wishes.some(({ quoted, turn }) => !quoted && ownTurns.includes(turn));
}

/** By row, how likely a shopper with that product in mind is to have said all this. */
function scoreCards(
  { catalog, state }: Situation,
  { findings, scoring, score: own }: Search,
  cards: CardEvidence,
  rows: Rows,
): Float32Array {
  const score = new Float32Array(catalog.size);
  const evidence = findings.evidence.filter((each) => isBeyondCards(each, state));
  weigh(score, catalog, { evidence, inPack: true }, scoring.pool, rows);
  // Where no card fits, the listing as a whole is the better guide.
  const inPool = new Uint8Array(catalog.size);
  for (let at = 0; at < scoring.pool.length; at++) inPool[scoring.pool[at]] = 1;
  const ownScore = (row: number) => (inPool[row] ? own[row] : -Infinity);
  const bestOwn = rows.reduce((best, row) => Math.max(best, ownScore(row)), -Infinity);
  const prior = demand(catalog);
  for (const row of rows) {
    const isMisfit = cards.costs[row] >= settings.costs.outOfTurn && bestOwn > -Infinity;
    const shortfall = isMisfit ? Math.min(bestOwn - ownScore(row), settings.costs.otherCategory) : 0;
    score[row] += prior[row] - cards.costs[row] - settings.evidenceForMisfits * shortfall;
  }
  for (const row of rowsOfIds(catalog, state.skipped)) score[row] -= SKIPPED_COST;
  return score;
}

/** The open question is a new one each time, until the shopper has nothing to add. A shrug closes it for one turn. */
function mayAskOpenly({ exchanges }: DialogueState): boolean {
  return exchanges.every(({ heard }, at) => {
    if (exchanges[at - 1]?.question?.attribute !== 'other' || !heard?.passed) return true;
    return heard.passed === 'declined' && at < exchanges.length - 1;
  });
}

function questionValues(
  { catalog, state }: Situation,
  valueOf: (asked: AskAttribute | null) => number,
): QuestionValue[] {
  const settled = settledAttributes(state, catalog.lexicon);
  const unasked = valueOf(null);
  // Sorting is stable, so the open question wins a tie: it also serves a shopper who strays from the card.
  return CARD_QUESTIONS.filter((attribute) =>
    attribute === 'other' ? mayAskOpenly(state) : !settled.has(attribute),
  )
    .map((attribute) => ({ attribute, value: Number((valueOf(attribute) - unasked).toFixed(6)) }))
    .sort((a, b) => b.value - a.value);
}

function suspectsOf(belief: Belief, { disclosed }: CardEvidence): Suspect[] {
  const suspects = belief.ranking
    .top(CANDIDATES)
    .map((row) => ({ row, chance: belief.probabilityOf(row), disclosed: disclosed[row] }));
  return suspects.filter(({ chance }) => chance >= NEGLIGIBLE_SHARE * suspects[0].chance);
}

/** Reading the cards can only lower the odds, so below this there is no need to. */
const EVEN_ODDS = 0;

function advise(situation: Situation, found: Search, off: readonly string[]): Decision | null {
  const { catalog, state, topK } = situation;
  const { findings, matches, relaxed } = found;
  const cards =
    off.includes('cards') || off.includes('belief') || state.sort !== 'relevance'
      ? null
      : weighCards(catalog, state, found.scoring.pool, EVEN_ODDS);
  const rows = cards && cards.quoting > 0.5 ? showable(catalog, state, findings, cards.rows) : null;
  if (!cards || !rows?.length) return null;

  const score = scoreCards(situation, found, cards, rows);
  const passed = off.includes('rotation') ? [] : passedOver(catalog, state, cards.changedAt);
  for (const row of passed) score[row] -= settings.costs.passedOver;
  const belief = believe({ rows: found.listed, score: found.score }, { rows, score }, cards.quoting);
  const suspects = suspectsOf(belief, cards).filter(
    ({ row }) => !findings.offers.soldOut[findings.offerOf(row)] || !matches.length,
  );
  const planner = new Planner(catalog.quotes, Math.min(topK, LONGEST_LIST));
  const plan = (asked: AskAttribute | null) =>
    planner.plan(suspects, Math.min(state.exchanges.length, LAST_TURN), asked);
  const questions = off.includes('question') ? [] : questionValues(situation, (asked) => plan(asked).value);
  const question = questions.length
    ? new QuestionMaker(catalog, state, findings, suspects).question(questions[0].attribute)
    : null;
  const length = off.includes('list-length')
    ? topK
    : plan(question && askAttributeOf(question.attribute)).picks.length;
  const picks = suspects.slice(0, length).map(({ row }) => row);

  // Scores are given against the best, so that a sure match shows as zero and no part of it looks like a penalty.
  const best = belief.ranking.scoreOf(belief.ranking.top(1)[0]);
  const scoreOf = (row: number) => belief.ranking.scoreOf(row) - best;
  function explain(): Explanation {
    const { stages, routes } = explainSearch(found);
    const fits = rowsWhere(rows!, (row) => cards!.costs[row] <= cards!.lowestCost + 1e-3);
    const notes = {
      cards: { quoting: Number(cards!.quoting.toFixed(4)), bestFits: fits.length },
      rotation: { passedOver: passed.length },
      belief: { listed: belief.ranking.total, likeliest: Number(Math.exp(best).toFixed(4)) },
      question: { shopper: 'quotes listings', asks: question?.attribute ?? 'nothing' },
      'list-length': { picks: picks.length },
    };
    return {
      stages: [...stages, ...Object.entries(notes).map(([stage, each]) => ({ stage, notes: each }))],
      routes: new Map([...routes, ['cards', fits]]),
      signalsOf(row) {
        const rotation = -settings.costs.passedOver * passed.filter((each) => each === row).length;
        const [first] = belief.ranking.top(1);
        const popularity = demand(catalog)[row] - demand(catalog)[first];
        return { cards: scoreOf(row) - rotation - popularity, popularity, ...(rotation && { rotation }) };
      },
      probabilityOf: belief.probabilityOf,
      questions,
      candidates: suspects.length,
    };
  }
  return {
    findings,
    matches,
    relaxed,
    ranking: { ...belief.ranking, scoreOf },
    picks,
    question,
    showsOnlyPicks: true,
    explain,
  };
}

/** Recognises the contest's shopper, who has one listing in mind and quotes it, and plans the turn for them. */
export const cardAdvisor: Advisor = {
  techniques: [
    {
      name: 'cards',
      description:
        'Asks which products would have led a shopper who quotes listings to say just this, in this order.',
    },
    {
      name: 'rotation',
      description: 'Doubts the picks that a shopper with one listing in mind has seen and gone on from.',
    },
    {
      name: 'belief',
      description: "Mixes the cards with the search's own scores into one probability for each product.",
    },
  ],
  advise,
};
