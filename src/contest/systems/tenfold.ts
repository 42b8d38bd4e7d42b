// Tenfold: a strict filter with a relaxation ladder, a coverage reranker, and no list until one product stands out.
import { lazy } from '../../common/lazy.ts';
import calibrationFile from './models/candidate-set.generated.json';
import { searchAnyWord } from './parts/bm25.ts';
import { candidatesOf, runRoutes, type Candidates } from './parts/candidates.ts';
import { firmestFirst, meetingAll, meets } from './parts/clauses.ts';
import { boostCoverage } from './parts/coverage.ts';
import { categoryScope, poolOf, queryOf, type Query, type Scope } from './parts/query.ts';
import { clarify, hasNothingToAdd, NOT_ASKED, type Asked } from './parts/questions.ts';
import { accumulate, dropSuperseded, latestRequest } from './parts/request.ts';
import settings from './settings.json';
import { defineSystem, idle, namesOf, rounded, type Noted } from './system.ts';
import { candidateSetSize, readCalibration, thresholdAt } from './tenfold/candidate-set.ts';

const calibration = lazy(() => readCalibration('candidate set', calibrationFile));

export const tenfold = defineSystem({
  stages: {
    accumulation:
      'Searches with all that the shopper has asked for so far, and not only with the last message.',
    'selective-invalidation': 'Drops every wish that was replaced or taken back, and keeps the rest.',
    'category-scope':
      'Keeps the search to the category that was named, and fails open to the whole catalog if that holds nothing.',
    'strict-filter':
      'Narrows the pool to the products that meet the budget and every other active constraint.',
    'relaxation-ladder':
      'Gives up constraints one at a time, the least important first, until there are enough candidates.',
    bm25: 'Ranks by BM25 over the words of the request, with a weight for each field.',
    'coverage-reranker':
      'Favors the products that meet the active constraints together over those that match one of them strongly.',
    'candidate-set':
      'Reports how many products it takes to hold the target nine times in ten, as calibrated on held-out sessions.',
    clarification:
      'Asks what else matters and, once nothing does, about an attribute on which the candidates differ.',
    'confidence-controller':
      'Holds the recommendations back while no product stands out and another reply may settle it.',
  },

  decide(situation, stage) {
    const said = stage('accumulation', latestRequest(situation.state), accumulate);
    const query = queryOf(situation, stage('selective-invalidation', said, dropSuperseded));

    const category = stage('category-scope', poolOf(query), (pool) => categoryScope(query, pool));
    const strict = stage('strict-filter', category, () => filterStrictly(query, category));
    const scope = stage('relaxation-ladder', strict, () =>
      strict === category ? idle(strict) : relax(query, category),
    );
    const routes = runRoutes(stage, { bm25: () => searchAnyWord(query, scope) });
    const covered = stage('coverage-reranker', candidatesOf(query, scope, routes), (found) =>
      boostCoverage(found, 'clause'),
    );
    const candidates = stage('candidate-set', covered, sizeCandidateSet);

    const asked = stage('clarification', NOT_ASKED, () => clarify(candidates));
    const offers = stage('confidence-controller', situation.topK, () => holdOrRecommend(candidates, asked));
    return { candidates, asked, offers };
  },
});

function filterStrictly({ details }: Query, scope: Scope): Noted<Scope> {
  const rows = meetingAll(scope.rows, details);
  return [
    { ...scope, rows },
    { before: scope.rows.length, after: rows.length },
  ];
}

/** Gives up one clause a rung, the least firm first. One that nothing meets goes at once. */
function relax({ details }: Query, scope: Scope): Noted<Scope> {
  const held = firmestFirst(details).filter((clause) => scope.rows.some((row) => meets(clause, row)));
  let rows = meetingAll(scope.rows, held);
  while (rows.length < settings.enoughCandidates && held.pop()) rows = meetingAll(scope.rows, held);
  const relaxed = details.filter((clause) => !held.includes(clause)).map(({ label }) => label);
  return [
    { ...scope, rows },
    { relaxed: namesOf(relaxed), products: rows.length },
  ];
}

function sizeCandidateSet(candidates: Candidates): Noted<Candidates> {
  const { query, scope, hits } = candidates;
  const threshold = thresholdAt(calibration(), query.state.exchanges.length);
  const running = candidateSetSize(hits, threshold, scope.rows.length);
  return [
    { ...candidates, running },
    { size: running, coverage: calibration().coverage, threshold },
  ];
}

/** Confidence is the leader's share of a softmax over the scores: near 1 when it stands alone, and 1/n among n look-alikes. */
function holdOrRecommend({ query: { state, topK }, hits }: Candidates, { question }: Asked): Noted<number> {
  const { temperature, enough, lastTurnToHold } = settings.confidence;
  const total = hits.reduce((sum, { score }) => sum + Math.exp((score - hits[0].score) / temperature), 0);
  const confidence = total ? 1 / total : 0;
  const mayWait = question !== null && !hasNothingToAdd(state) && state.exchanges.length <= lastTurnToHold;
  const holds = mayWait && confidence < enough;
  return [holds ? 0 : topK, { confidence: rounded(confidence), decision: holds ? 'hold' : 'recommend' }];
}
