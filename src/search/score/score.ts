import type { DialogueState } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import weights from '../data/weights.json';
import type { Findings } from '../evidence/evidence.ts';
import { rowsOfIds, type Rows } from '../rows.ts';
import { addRelevance } from '../words/relevance.ts';
import type { WordSearch } from '../words/search-words.ts';
import { scoreLikeness } from './likeness.ts';
import { appeal, unasked } from './priors.ts';
import { scoreBrevity, scoreExactValues } from './specificity.ts';
import { scoreTastes, type Tastes } from './tastes.ts';
import { addScaled, addTo, weigh } from './weigh.ts';

export interface Scoring {
  catalog: Catalog;
  state: DialogueState;
  tastes: Tastes;
  findings: Findings;
  words: WordSearch;
  /** The rows to score. */
  pool: Rows;
}

/** The parts of a product's score, in nats. Each adds its own, and none reads another's. */
export const SCORE_PARTS = {
  lexical(score, { words }) {
    addRelevance(score, words, words.scale);
  },
  constraints(score, { catalog, findings, pool }) {
    weigh(score, catalog, findings, pool);
  },
  names(score, { findings }) {
    for (const row of findings.namesakes) score[row] += weights.namesake;
  },
  specificity(score, { catalog, state, findings, pool }) {
    if (!findings.inPack) return;
    const wants = state.constraints.filter(({ polarity, quoted }) => polarity === 'want' && !quoted);
    scoreExactValues(score, catalog, wants);
    scoreBrevity(score, catalog, pool, wants.length);
  },
  likeness(score, { catalog, state }) {
    scoreLikeness(score, catalog, state);
  },
  popularity(score, { catalog, state, pool }) {
    addScaled(score, pool, appeal(catalog), 1);
    for (const rows of unasked(catalog, state)) addTo(score, rows, weights.unasked);
  },
  boost(score, { catalog }) {
    for (const row of rowsOfIds(catalog, catalog.owner.boost ?? [])) score[row] += weights.boost;
  },
  tastes(score, { catalog, state, pool, tastes }) {
    scoreTastes(score, catalog, pool, state, tastes);
  },
} satisfies Record<string, (score: Float32Array, scoring: Scoring) => void>;

export type ScorePart = keyof typeof SCORE_PARTS;

/** By row, the sum of some parts. It means nothing outside the pool. */
export function scoreOf(scoring: Scoring, parts: readonly ScorePart[]): Float32Array {
  // A new page that is read before it is written is fetched from the system twice.
  const score = new Float32Array(scoring.catalog.size).fill(0);
  for (const part of parts) SCORE_PARTS[part](score, scoring);
  return score;
}
