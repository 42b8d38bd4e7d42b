// Fable7: four routes within the category, the dialogue read as a card's prefix, a linear reranker, and abstention.
import { lazy } from '../../common/lazy.ts';
import { rowsWhere } from '../../search/rows.ts';
import { weighCards } from '../cards/card-evidence.ts';
import { LAST_TURN } from '../reward.ts';
import { linearScore, readLinearModel } from './fable7/linear.ts';
import pairwiseFile from './models/pairwise.generated.json';
import { anyPhrase, everyClause, searchAnyWord, searchScope } from './parts/bm25.ts';
import { candidatesOf, found, rerank, runRoutes, type Candidates } from './parts/candidates.ts';
import { exactness } from './parts/clauses.ts';
import { featureReader, PAIRWISE_FEATURES } from './parts/features.ts';
import { fuseRoutes } from './parts/fusion.ts';
import { bestHits, rescored, rowsOf, scoreIn } from './parts/hits.ts';
import { categoryScope, poolOf, queryOf } from './parts/query.ts';
import { clarify, NOT_ASKED } from './parts/questions.ts';
import { accumulate, dropSuperseded, latestRequest } from './parts/request.ts';
import settings from './settings.json';
import { defineSystem, type Noted } from './system.ts';

/** More than the reranker's score can make up. */
const TIER = 100;
const SAME_COST = 1e-3;
const { depth, exactLaneWeight, rerankedCandidates } = settings;
const model = lazy(() => readLinearModel('pairwise', pairwiseFile, PAIRWISE_FEATURES));

export const fable7 = defineSystem({
  stages: {
    accumulation:
      'Searches with all that the shopper has asked for so far, and not only with the last message.',
    'override-detection': 'Drops the opening wish at an override, and keeps the later ones.',
    'category-scope':
      'Keeps the search to the category that was named, and fails open to the whole catalog if that holds nothing.',
    'and-route': 'Ranks by BM25 the products that have the words of every constraint.',
    'phrase-route': 'Ranks by BM25 the products that have a constraint as a phrase.',
    'or-route': 'Ranks by BM25 the products that have any word of the request.',
    'exact-evidence':
      'Looks each constraint up in an inverted index of feature and detail values: a lane of high precision.',
    'rank-fusion': 'Merges the routes by weighted reciprocal-rank fusion.',
    'card-prefix': 'Finds the products whose evidence card begins as the dialogue does, and puts them first.',
    'pairwise-reranker': `Orders ${rerankedCandidates} candidates by a pairwise logistic model of ${PAIRWISE_FEATURES.length} features.`,
    rotation: 'Moves the products that the shopper has seen and gone on from behind those not yet shown.',
    clarification:
      'Asks what else matters and, once nothing does, about an attribute on which the candidates differ.',
    abstention:
      'Offers one product while several cards still fit, and the full list once one does or on the last turn.',
  },

  decide(situation, stage) {
    const { catalog, state, topK } = situation;
    const said = stage('accumulation', latestRequest(state), accumulate);
    const query = queryOf(situation, stage('override-detection', said, dropSuperseded));
    const scope = stage('category-scope', poolOf(query), (pool) => categoryScope(query, pool));

    const wordings = query.details.map((clause) => clause.wordings);
    const routes = runRoutes(stage, {
      'and-route': () => searchScope(catalog, everyClause(catalog, wordings), scope),
      'phrase-route': () => searchScope(catalog, anyPhrase(catalog, wordings.flat()), scope),
      'or-route': () => searchAnyWord(query, scope),
      'exact-evidence': () =>
        found(
          scope,
          bestHits(scope.rows, (row) => exactness(catalog, query.clauses, row), depth),
        ),
    });
    const fused = stage('rank-fusion', candidatesOf(query, scope, routes), (first) =>
      fuseRoutes(first, { 'exact-evidence': exactLaneWeight }, rerankedCandidates),
    );
    const matched = stage('card-prefix', fused, matchCards);
    const reranked = stage('pairwise-reranker', matched, rerankPairwise);
    const candidates = stage('rotation', reranked, rotate);

    const asked = stage('clarification', NOT_ASKED, () => clarify(candidates));
    return { candidates, asked, offers: stage('abstention', topK, () => abstain(candidates)) };
  },
});

/** The cards that fit best are taken, and not only exact prefixes, so that rewording does not empty the set. */
function matchCards(candidates: Candidates): Noted<Candidates> {
  const { query, hits } = candidates;
  const { catalog } = query;
  const cards = query.quoting ? weighCards(catalog, query.state, query.pool) : null;
  const rows = cards && query.offered(cards.rows);
  if (!cards || !rows?.length) return [candidates, { quoting: false, matches: 0 }];
  const lowest = rows.reduce((least, row) => Math.min(least, cards.costs[row]), Infinity);
  const matching = rowsWhere(rows, (row) => cards.costs[row] <= lowest + SAME_COST);
  const cardMatches = new Set(matching);
  const mostRated = rowsOf(bestHits(matching, (row) => catalog.ratingCounts[row], rerankedCandidates));
  const retrieved = rowsOf(hits);
  const merged = [...mostRated, ...retrieved.filter((row) => !cardMatches.has(row))]
    .slice(0, rerankedCandidates)
    .map((row) => ({ row, score: scoreIn(hits, row) }));
  const tiered = rescored(merged, ({ row, score }) => score + TIER * Number(cardMatches.has(row)));
  const missedByRoutes = mostRated.filter((row) => !retrieved.includes(row)).length;
  return [
    { ...candidates, hits: tiered, cardMatches },
    { quoting: true, matches: cardMatches.size, missedByRoutes },
  ];
}

function rerankPairwise(candidates: Candidates): Noted<Candidates> {
  const featuresOf = featureReader(PAIRWISE_FEATURES, candidates);
  const hits = rescored(
    candidates.hits.slice(0, rerankedCandidates),
    ({ row }) => linearScore(model(), featuresOf(row)) + (candidates.cardMatches?.has(row) ? TIER : 0),
  );
  return rerank(candidates, hits, { candidates: hits.length, features: PAIRWISE_FEATURES.length });
}

function rotate(candidates: Candidates): Noted<Candidates> {
  const { passedOver } = candidates.query;
  const hits = rescored(candidates.hits, ({ row, score }) => score - (passedOver.has(row) ? 2 * TIER : 0));
  return rerank(candidates, hits, { passedOver: passedOver.size });
}

function abstain({ query, cardMatches }: Candidates): Noted<number> {
  const stillFitting = [...(cardMatches ?? [])].filter((row) => !query.passedOver.has(row)).length;
  const abstains = stillFitting > 1 && query.state.exchanges.length < LAST_TURN;
  return [abstains ? 1 : query.topK, { stillFitting, abstains }];
}
