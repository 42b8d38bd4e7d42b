// Narrow: validated patches, three routes under a policy for the intent, three-state evidence, and LambdaMART.
import { lazy } from '../../common/lazy.ts';
import { isRequirement, violates, withoutViolators } from '../../search/evidence/fitting.ts';
import lambdaMartFile from './models/lambdamart.generated.json';
import { closestInMeaning } from './narrow/dense.ts';
import { invalidWishes } from './narrow/invalid.ts';
import { readTreeModel, treeScore } from './narrow/trees.ts';
import { searchAnyWord } from './parts/bm25.ts';
import { candidatesOf, closestHits, found, rerank, runRoutes, type Candidates } from './parts/candidates.ts';
import { featureReader, LAMBDAMART_FEATURES, verdictShares } from './parts/features.ts';
import { fuseRoutes } from './parts/fusion.ts';
import { relative, rescored } from './parts/hits.ts';
import { applyProfile } from './parts/profile.ts';
import { poolOf, queryOf, routeIntent, type Intent, type Query } from './parts/query.ts';
import { askByInformationGain, NOT_ASKED } from './parts/questions.ts';
import { accumulate, dropSuperseded, forget, latestRequest } from './parts/request.ts';
import settings from './settings.json';
import { defineSystem, type Noted } from './system.ts';

/** How deep each route reads, how much it counts in the fusion, and how many products come out of that. */
interface Policy {
  depth: number;
  shortlist: number;
  weights: Record<string, number>;
}

const EVEN_POLICY: Policy = { depth: settings.depth, shortlist: settings.depth, weights: {} };
const model = lazy(() => readTreeModel('LambdaMART', lambdaMartFile, LAMBDAMART_FEATURES));

export const narrow = defineSystem({
  stages: {
    accumulation:
      'Searches with all that the shopper has asked for so far, and not only with the last message.',
    'constraint-lifecycle': 'Drops every wish that was replaced or taken back, and keeps the rest.',
    'patch-validation':
      'Rejects a wish that is contradicted, means nothing for this kind of item, or has no word that a route can search for.',
    'intent-routing': 'Decides afresh each turn whether the shopper is buying or browsing.',
    'retrieval-policy':
      "Sets each route's weight and depth, and the size of the pool, by the intent and by how specific the request is.",
    'lexical-route': 'Finds exact models, brands and keywords by BM25.',
    'dense-route':
      "Finds products close in meaning, by the cosine between the request's word vectors and each listing's.",
    'attribute-route': 'Finds products by their category, price, color, material and other attributes.',
    'rank-fusion': 'Merges the routes by weighted reciprocal-rank fusion.',
    'three-state-evidence':
      'Removes a product only if its listing goes against a requirement, boosts matches, and leaves the unknown alone.',
    lambdamart: 'Orders the candidates by boosted trees, whose feature schema is frozen with them.',
    'soft-profile':
      "Among equal matches, moves up what suits the profile's tags and likes. It never outranks a stated wish.",
    'information-gain':
      'Asks about the unanswered attribute whose answer is expected to shrink the pool most.',
  },

  decide(situation, stage) {
    const { catalog, state, profile } = situation;
    const said = stage('accumulation', latestRequest(state), accumulate);
    const active = stage('constraint-lifecycle', said, dropSuperseded);
    const valid = stage('patch-validation', active, () =>
      forget(active, invalidWishes(catalog, state.category, active.wishes)),
    );
    const query = queryOf(situation, valid);
    const intent = stage<Intent>('intent-routing', 'unknown', () => routeIntent(query));
    const { depth, shortlist, weights } = stage('retrieval-policy', EVEN_POLICY, () =>
      policyFor(query, intent),
    );

    const scope = poolOf(query);
    const routes = runRoutes(stage, {
      'lexical-route': () => searchAnyWord(query, scope, depth),
      'dense-route': () => found(scope, closestInMeaning(query, scope.rows, depth)),
      'attribute-route': () => found(scope, closestHits(query, scope.rows, depth)),
    });
    const fused = stage('rank-fusion', candidatesOf(query, scope, routes, shortlist), (first) =>
      fuseRoutes(first, weights, shortlist),
    );
    const sifted = stage('three-state-evidence', fused, weighEvidence);
    const reranked = stage('lambdamart', sifted, rerankByTrees);
    const candidates = stage('soft-profile', reranked, () => applyProfile(reranked, profile.preference_tags));

    return {
      candidates,
      asked: stage('information-gain', NOT_ASKED, () => askByInformationGain(candidates)),
    };
  },
});

function policyFor({ details }: Query, intent: Intent): Noted<Policy> {
  const { weights, ...usual } = settings.policies[intent];
  const share = details.length >= settings.specificity.clauses ? settings.specificity.depthShare : 1;
  const [depth, shortlist] = [usual.depth, usual.shortlist].map((size) => Math.round(size * share));
  return [
    { depth, shortlist, weights },
    { policy: intent, depth, pool: shortlist, ...weights },
  ];
}

/** The requirements that are sure enough to remove a product. What was quoted is not: a listing may be at odds with itself. */
function reliableRequirements({ evidence, entries, shelf }: Query) {
  const quoted = [...entries, ...(shelf ? [shelf] : [])].flatMap(({ wishes }) => wishes.map(({ id }) => id));
  return evidence
    .filter(isRequirement)
    .filter(
      ({ criterion: { kind, wishes } }) =>
        !(shelf && kind === 'category') && !wishes.some(({ id }) => quoted.includes(id)),
    )
    .sort((a, b) => b.criterion.importance - a.criterion.importance);
}

function weighEvidence(candidates: Candidates): Noted<Candidates> {
  const { query, scope } = candidates;
  let { rows } = scope;
  // A requirement that every remaining product goes against would leave nothing to show.
  const enforced = reliableRequirements(query).filter((each) => {
    const kept = withoutViolators(rows, [each]);
    if (kept.length) rows = kept;
    return kept.length;
  });
  const kept = relative(candidates.hits.filter(({ row }) => !enforced.some((each) => violates(each, row))));
  const sharesOf = (row: number) => verdictShares(query.evidence, row);
  const hits = rescored(kept, ({ row, score }) => score + settings.preferenceBoost * sharesOf(row).match);
  const keptThoughUnknown = kept.filter(({ row }) => sharesOf(row).unknown).length;
  const notes = { removed: candidates.hits.length - kept.length, keptThoughUnknown, kept: kept.length };
  return [{ ...candidates, scope: { ...scope, rows }, hits }, notes];
}

function rerankByTrees(candidates: Candidates): Noted<Candidates> {
  const featuresOf = featureReader(LAMBDAMART_FEATURES, candidates);
  const hits = rescored(candidates.hits, ({ row }) => treeScore(model(), featuresOf(row)));
  return rerank(candidates, hits, { candidates: hits.length, trees: model().trees.length });
}
