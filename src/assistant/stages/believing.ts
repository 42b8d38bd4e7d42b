import type { DialogueState } from '../../dialogue/state.ts';
import { believe } from '../../ranking/belief.ts';
import { overshoot } from '../../ranking/budget.ts';
import { weighCards } from '../../ranking/cards/card-evidence.ts';
import settings from '../../ranking/data/cards.json';
import weights from '../../ranking/data/weights.json';
import type { Evidence } from '../../ranking/evidence.ts';
import { passedOver } from '../../ranking/passed-over.ts';
import { demand } from '../../ranking/priors.ts';
import { rankByScore } from '../../ranking/ranking.ts';
import { chooseRelaxed, chooseStrays } from '../../ranking/relax.ts';
import { sortScores } from '../../ranking/sorting.ts';
import { weigh } from '../../ranking/weigh.ts';
import { rowsOfIds, rowsWhere } from '../../retrieval/rows.ts';
import type { Stage } from '../turn.ts';

/** More than any evidence can make up. */
const SKIPPED_COST = 200;

export const relaxation: Stage = {
  name: 'relaxation',
  description:
    'When nothing meets every requirement, sets aside the least important, and never an exclusion.',
  run(turn) {
    const { evidence, offers, offerOf } = turn.findings();
    turn.relaxed = chooseRelaxed(turn.eligible(), evidence, turn.score());
    if (turn.relaxed.some(({ criterion }) => criterion.kind === 'budget')) {
      for (const row of turn.eligible())
        turn.score()[row] -=
          weights.relax.overshoot * overshoot(turn.state.price, offers.price[offerOf(row)]);
    }
    turn.strays = chooseStrays(turn.eligible(), evidence, turn.relaxed, turn.score());
    return { relaxed: turn.relaxed.map(({ criterion }) => criterion.label).join(', ') || 'nothing' };
  },
};

/** A card accounts for what was quoted, but not for what was tapped or put in the shopper's own words. */
function isBeyondCards({ criterion }: Evidence, { exchanges }: DialogueState): boolean {
  const ownTurns = exchanges.filter(({ heard }) => !heard || heard.ownWords).map(({ turn }) => turn);
  if (criterion.kind !== 'wish')
    return criterion.kind === 'budget' && criterion.strength === 'must' && ownTurns.length > 0;
  return criterion.wishes.some(({ quoted, turn }) => !quoted && ownTurns.includes(turn));
}

export const cards: Stage = {
  name: 'cards',
  description:
    'Asks which products would have led a shopper who quotes listings to say just this, in this order.',
  run(turn) {
    const { catalog, state } = turn;
    const { evidence, pool } = turn.findings();
    const found = weighCards(catalog, state, pool);
    const rows = found && turn.showable(found.rows);
    if (!found || !rows?.length) return { quoting: 0, bestFits: 0 };
    const score = new Float32Array(catalog.size);
    const prior = demand(catalog);
    weigh(
      score,
      rows,
      evidence.filter((each) => isBeyondCards(each, state)),
      pool,
    );
    // Where no card fits, the listing as a whole is the better guide.
    const own = turn.score();
    const bestOwn = rows.reduce((best, row) => Math.max(best, own[row]), -Infinity);
    for (const row of rows) {
      const isMisfit = found.costs[row] >= settings.costs.outOfTurn && bestOwn > -Infinity;
      const shortfall = isMisfit ? Math.min(bestOwn - own[row], settings.costs.otherCategory) : 0;
      score[row] += prior[row] - found.costs[row] - settings.evidenceForMisfits * shortfall;
    }
    turn.cards = { ...found, hypothesis: { rows, score } };
    const best = rowsWhere(rows, (row) => found.costs[row] <= found.lowestCost + 1e-3);
    turn.routes.set('cards', best);
    return { quoting: Number(found.quoting.toFixed(4)), bestFits: best.length };
  },
};

export const rotation: Stage = {
  name: 'rotation',
  description: 'Doubts the picks that a shopper with one listing in mind has seen and gone on from.',
  run({ catalog, state, cards }) {
    const passed = cards ? passedOver(catalog, state, cards.changedAt) : [];
    for (const row of passed) cards!.hypothesis.score[row] -= settings.costs.passedOver;
    return { passedOver: passed.length };
  },
};

export const belief: Stage = {
  name: 'belief',
  description:
    'Turns all the evidence into one probability for each product, and orders the grid by it or as the shopper asked.',
  run(turn) {
    const { catalog, state, cards } = turn;
    const skipped = rowsOfIds(catalog, state.skipped);
    for (const score of [turn.score(), cards?.hypothesis.score])
      if (score) for (const row of skipped) score[row] -= SKIPPED_COST;
    const rows = turn.listed();
    turn.belief = believe({ rows, score: turn.score() }, cards?.hypothesis ?? null, cards?.quoting ?? 0);
    turn.ranking =
      state.sort === 'relevance'
        ? turn.belief.ranking
        : rankByScore(rows, sortScores(catalog, turn.findings(), state.sort, rows, skipped));
    const [first] = turn.belief.ranking.top(1);
    return {
      listed: turn.ranking.total,
      likeliest: first === undefined ? 0 : Number(turn.belief.probabilityOf(first).toFixed(4)),
    };
  },
};
