import { weighCards } from '../../cards/card-evidence.ts';
import { featureReader, LAMBDAMART_FEATURES, PAIRWISE_FEATURES } from '../learned/features.ts';
import { linearScore, readLinearModel } from '../learned/linear.ts';
import lambdaMartFile from '../learned/models/lambdamart.generated.json';
import pairwiseFile from '../learned/models/pairwise.generated.json';
import { readTreeModel, treeScore } from '../learned/trees.ts';
import { meanCredit } from '../request/clauses.ts';
import { affinities, nudged } from '../shortlist/affinity.ts';
import { coverageOf, groupClauses } from '../shortlist/coverage.ts';
import { diversified } from '../shortlist/diversity.ts';
import { bestHits, reordered, rescored, rowsOf } from '../routes/hits.ts';
import { rankByTfIdf } from '../routes/tf-idf.ts';
import { rowsWhere } from '../../../search/rows.ts';
import { lazy } from '../../../common/lazy.ts';
import type { Hit } from '../../../store/text-index.ts';
import type { StageTrace } from '../../../assistant/trace.ts';
import type { Stage } from '../turn.ts';
import { funnelStage, type Funnel } from './funnel.ts';
import { isBrowsing, onlyWhen } from './retrieving.ts';
import settings from './settings.json';

/** More than any reranker's score can make up. */
const TIER = 100;
const HEAD = 10;
const SAME_COST = 1e-3;

/** Sets the shortlist, and says for the trace how many of its first places changed hands. */
function reorder(funnel: Funnel, hits: readonly Hit[]): { moved: number } {
  const before = funnel.shortlist;
  funnel.shortlist = hits;
  return { moved: hits.slice(0, HEAD).filter(({ row }, place) => row !== before[place]?.row).length };
}

function coverageStage(name: string, description: string, unit: 'turn' | 'clause'): Stage {
  return funnelStage(name, description, (funnel) => {
    const { clauses, details } = funnel.query();
    const groups = groupClauses(clauses, unit);
    const locked = funnel.intent === 'buying' ? details.filter(({ hard }) => hard) : [];
    const boostOf = (row: number) =>
      settings.coverage[unit] * coverageOf(groups, row) +
      settings.coverage.requirement * meanCredit(locked, row);
    const hits = rescored(funnel.shortlist, ({ row, score }) => score + boostOf(row));
    const coverAll = hits.filter(({ row }) => coverageOf(groups, row) === 1).length;
    return { counted: groups.length, coverAll, ...reorder(funnel, hits) };
  });
}

export const coverageBoost = coverageStage(
  'coverage-boost',
  "Boosts a product for each turn whose constraints it meets, and for a buyer's requirements. It excludes none.",
  'turn',
);

export const coverageReranker = coverageStage(
  'coverage-reranker',
  'Favors the products that meet the active constraints together over those that match one of them strongly.',
  'clause',
);

export const tfIdfReranker = funnelStage(
  'tf-idf-reranker',
  'Reorders the leading candidates by the cosine of flat TF-IDF vectors.',
  (funnel, { catalog }) => {
    const rows = rowsOf(funnel.shortlist);
    const head = rankByTfIdf(catalog, funnel.query().terms, rows.slice(0, settings.tfIdfDepth), 'word');
    return reorder(funnel, reordered(funnel.shortlist, [...rowsOf(head), ...rows.slice(head.length)]));
  },
);

export const diversity = onlyWhen(
  isBrowsing,
  funnelStage(
    'diversity',
    'For a browser, keeps look-alikes from crowding the head of the list.',
    (funnel, { catalog }) => reorder(funnel, diversified(catalog, funnel.shortlist, settings.variety)),
  ),
);

function profileStage(name: string, description: string, readsTags: boolean): Stage {
  return funnelStage(name, description, (funnel, { lookups, state, profile }) => {
    const { shortlist } = funnel;
    const tastes = { ...profile, tags: readsTags ? profile.preference_tags : [] };
    const rows = Uint32Array.from(rowsOf(shortlist)).sort();
    const { gains, hints } = affinities(lookups, state, rows, tastes, settings.profileReach);
    return { hints, ...reorder(funnel, nudged(shortlist, funnel.query().clauses, gains)) };
  });
}

export const longTermProfile = profileStage(
  'long-term-profile',
  'Among equal matches, moves up what the shopper liked on earlier visits, and down what they disliked.',
  false,
);

export const softProfile = profileStage(
  'soft-profile',
  "Among equal matches, moves up what suits the profile's tags and likes. It never outranks a stated wish.",
  true,
);

export const browsingProfile = onlyWhen(isBrowsing, softProfile);

export const cardPrefix = funnelStage(
  'card-prefix',
  'Finds the products whose evidence card begins as the dialogue does, and puts them first.',
  (funnel, { catalog, state }): StageTrace['notes'] => {
    const cards = funnel.query().quoting ? weighCards(catalog, state, funnel.query().pool) : null;
    const rows = cards && funnel.offered(cards.rows);
    if (!cards || !rows?.length) return { quoting: false, matches: 0 };
    const lowest = rows.reduce((least, row) => Math.min(least, cards.costs[row]), Infinity);
    const matching = rowsWhere(rows, (row) => cards.costs[row] <= lowest + SAME_COST);
    const matches = (funnel.cardMatches = new Set(matching));
    const most = settings.rerankedCandidates;
    const mostRated = rowsOf(bestHits(matching, (row) => catalog.ratingCounts[row], most));
    const retrieved = new Map(funnel.shortlist.map(({ row, score }) => [row, score]));
    const hits = [...mostRated, ...[...retrieved.keys()].filter((row) => !matches.has(row))]
      .slice(0, most)
      .map((row) => ({ row, score: retrieved.get(row) ?? 0 }));
    funnel.shortlist = rescored(hits, ({ row, score }) => score + TIER * Number(matches.has(row)));
    return {
      quoting: true,
      matches: matches.size,
      missedByRoutes: mostRated.filter((row) => !retrieved.has(row)).length,
    };
  },
);

const pairwiseModel = lazy(() => readLinearModel('pairwise', pairwiseFile, PAIRWISE_FEATURES));
const lambdaMartModel = lazy(() => readTreeModel('LambdaMART', lambdaMartFile, LAMBDAMART_FEATURES));

export const pairwiseReranker = funnelStage(
  'pairwise-reranker',
  `Orders ${settings.rerankedCandidates} candidates by a pairwise logistic model of ${PAIRWISE_FEATURES.length} features.`,
  (funnel) => {
    const featuresOf = featureReader(PAIRWISE_FEATURES, funnel.featureSource());
    const hits = rescored(
      funnel.shortlist.slice(0, settings.rerankedCandidates),
      ({ row }) => linearScore(pairwiseModel(), featuresOf(row)) + (funnel.cardMatches?.has(row) ? TIER : 0),
    );
    return { candidates: hits.length, features: PAIRWISE_FEATURES.length, ...reorder(funnel, hits) };
  },
);

export const lambdaMart = funnelStage(
  'lambdamart',
  'Orders the candidates by boosted trees, whose feature schema is frozen with them.',
  (funnel) => {
    const featuresOf = featureReader(LAMBDAMART_FEATURES, funnel.featureSource());
    const hits = rescored(funnel.shortlist, ({ row }) => treeScore(lambdaMartModel(), featuresOf(row)));
    return { candidates: hits.length, trees: lambdaMartModel().trees.length, ...reorder(funnel, hits) };
  },
);

export const pickRotation = funnelStage(
  'rotation',
  'Moves the products that the shopper has seen and gone on from behind those not yet shown.',
  (funnel) => {
    const seen = funnel.passedOver();
    const hits = rescored(funnel.shortlist, ({ row, score }) => score - (seen.has(row) ? 2 * TIER : 0));
    return { passedOver: seen.size, ...reorder(funnel, hits) };
  },
);
