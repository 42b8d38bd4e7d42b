import { categoryOf } from '../../ranking/criteria.ts';
import weights from '../../ranking/data/weights.json';
import { scoreTerms, soughtTerms } from '../../ranking/lexical.ts';
import { scoreLikeness } from '../../ranking/likeness.ts';
import { appeal, unaskedForChildren } from '../../ranking/priors.ts';
import { scoreBrevity, scoreExactValues } from '../../ranking/specificity.ts';
import { scoreTastes } from '../../ranking/tastes.ts';
import { addTo, weigh } from '../../ranking/weigh.ts';
import type { Stage } from '../turn.ts';

export const constraintEvidence: Stage = {
  name: 'constraints',
  description:
    'Weighs what each listing says for and against each wish, by how reliable and how rare that is.',
  run(turn) {
    const { evidence, pool } = turn.findings();
    weigh(turn.score(), pool, evidence, pool);
    const fitting = turn.fitting();
    addTo(turn.score(), fitting, weights.fitBonus);
    turn.routes.set('category', pool).set('constraints', fitting);
    return { criteria: evidence.length, pool: pool.length, fitting: fitting.length };
  },
};

export const lexical: Stage = {
  name: 'lexical',
  description: "Finds the shopper's own words in the FTS5 index, within the rows of the kind of item.",
  run(turn) {
    const { catalog, state, lookups } = turn;
    const sought = soughtTerms(catalog, categoryOf(catalog, state), state.constraints);
    const found = scoreTerms(turn.score(), lookups, turn.findings(), sought);
    turn.routes.set('lexical', found);
    return { terms: sought.map(({ term }) => term).join(' '), found: found.length };
  },
};

export const specificity: Stage = {
  name: 'specificity',
  description:
    'Favors the very value that was named over a kind of it, and a listing that says little besides what was asked.',
  run(turn) {
    const wants = turn.state.constraints.filter(({ polarity, quoted }) => polarity === 'want' && !quoted);
    scoreExactValues(turn.score(), turn.catalog, wants);
    scoreBrevity(turn.score(), turn.catalog, turn.findings().pool, wants.length);
    return { wishes: wants.length };
  },
};

export const likeness: Stage = {
  name: 'likeness',
  description: 'For "more like this", favors products that share its rarer facts and words.',
  run(turn) {
    const { catalog, state, lookups } = turn;
    const liked = state.like === null ? -1 : catalog.rowOf(state.like);
    if (liked >= 0) scoreLikeness(turn.score(), lookups, turn.findings(), state, liked);
    return { like: state.like ?? 'nothing' };
  },
};

export const popularity: Stage = {
  name: 'popularity',
  description:
    'Leans slightly to well-rated products and, unless a child is named, to those for adults, and puts sold-out ones below those in stock.',
  run(turn) {
    const score = turn.score();
    const prior = appeal(turn.catalog);
    const { pool, offers, offerOf } = turn.findings();
    let soldOut = 0;
    for (let at = 0; at < pool.length; at++) {
      const row = pool[at];
      const isSoldOut = offers.soldOut[offerOf(row)];
      score[row] += prior[row] + isSoldOut * weights.soldOut;
      soldOut += isSoldOut;
    }
    addTo(score, unaskedForChildren(turn.catalog, turn.state), weights.unaskedForChildren);
    return { soldOut };
  },
};

export const tastes: Stage = {
  name: 'tastes',
  description:
    "Takes the shopper's long-term likes and dislikes as a hint, on attributes that they have not spoken to.",
  run: (turn) => ({
    hints: scoreTastes(turn.score(), turn.lookups, turn.findings().pool, turn.state, turn.profile),
  }),
};
