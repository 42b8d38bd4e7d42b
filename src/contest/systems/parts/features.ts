import { Grade } from '../../../search/evidence/grade.ts';
import { relative } from './hits.ts';
import type { Catalog } from '../../../store/catalog.ts';
import { oncePer } from '../../../common/lazy.ts';
import { trustedRating } from '../../../search/score/priors.ts';
import { exactShare, meanCredit, meets } from './clauses.ts';
import type { Evidence } from '../../../search/evidence/evidence.ts';
import { Verdict } from '../../../search/evidence/verdict.ts';
import type { Candidates } from './candidates.ts';

/** The shares of the criteria that a product matches and violates, and whether it is unknown on any. */
export function verdictShares(evidence: readonly Evidence[], row: number) {
  const shares = { match: 0, violate: 0, unknown: false };
  for (const { grades, verdicts } of evidence) {
    const verdict = verdicts[grades[row]];
    if (verdict === Verdict.Match) shares.match += 1 / evidence.length;
    else if (verdict === Verdict.Violates) shares.violate += 1 / evidence.length;
    else shares.unknown = true;
  }
  return shares;
}

type Feature = (source: Candidates) => (row: number) => number;

const usualLogCount = oncePer(
  ({ ratingCounts, size }: Catalog) => ratingCounts.reduce((sum, count) => sum + Math.log1p(count), 0) / size,
);

const routeScore =
  (route: string): Feature =>
  ({ routes }) => {
    const scores = new Map(relative(routes.get(route) ?? []).map(({ row, score }) => [row, score]));
    return (row) => scores.get(row) ?? 0;
  };

const popularity: Feature =
  ({ query: { catalog } }) =>
  (row) =>
    Math.log1p(catalog.ratingCounts[row]) - usualLogCount(catalog);
const never = () => 0;

/** Each is a share, a flag or a ratio within its own catalog, and each is meant to be better when higher. */
const FEATURES = {
  andRoute: routeScore('and-route'),
  phraseRoute: routeScore('phrase-route'),
  orRoute: routeScore('or-route'),
  exactLane: routeScore('exact-evidence'),
  lexicalRoute: routeScore('lexical-route'),
  denseRoute: routeScore('dense-route'),
  attributeRoute: routeScore('attribute-route'),
  category: ({ query }) => query.clauses.find(({ kind }) => kind === 'category')?.credit ?? never,
  coverage:
    ({ query }) =>
    (row) =>
      meanCredit(query.details, row),
  clausesMet:
    ({ query }) =>
    (row) =>
      query.details.filter((clause) => meets(clause, row)).length,
  allMet:
    ({ query }) =>
    (row) =>
      Number(query.clauses.every((clause) => meets(clause, row))),
  exactValues:
    ({ query }) =>
    (row) =>
      exactShare(query.details, row),
  inTitle:
    ({ query: { evidence } }) =>
    (row) =>
      evidence.filter(({ criterion, grades }) => criterion.polarity === 'want' && grades[row] === Grade.Title)
        .length / (evidence.length || 1),
  matched:
    ({ query }) =>
    (row) =>
      verdictShares(query.evidence, row).match,
  unviolated:
    ({ query }) =>
    (row) =>
      1 - verdictShares(query.evidence, row).violate,
  cardFits:
    ({ cardMatches }) =>
    (row) =>
      Number(cardMatches?.has(row) ?? false),
  popularity,
  // Someone who quotes a listing came to it as buyers do. Someone who describes a thing may want any product.
  popularityIfQuoting: (source) => (source.query.quoting ? popularity(source) : never),
  rating:
    ({ query: { catalog } }) =>
    (row) =>
      trustedRating(catalog, row) / 5,
  brevity:
    ({ query: { catalog } }) =>
    (row) =>
      -Math.log1p(catalog.text.lengths[row]),
  novelty:
    ({ query: { passedOver } }) =>
    (row) =>
      Number(!passedOver.has(row)),
} satisfies Record<string, Feature>;

export type FeatureName = keyof typeof FEATURES;

export const PAIRWISE_FEATURES: readonly FeatureName[] = [
  'andRoute',
  'phraseRoute',
  'orRoute',
  'exactLane',
  'coverage',
  'clausesMet',
  'allMet',
  'exactValues',
  'inTitle',
  'matched',
  'unviolated',
  'cardFits',
  'popularity',
  'popularityIfQuoting',
  'rating',
  'brevity',
];

export const LAMBDAMART_FEATURES: readonly FeatureName[] = [
  'lexicalRoute',
  'denseRoute',
  'attributeRoute',
  'category',
  'coverage',
  'allMet',
  'inTitle',
  'matched',
  'unviolated',
  'popularityIfQuoting',
  'rating',
  'novelty',
];

/** Training and ranking both get their values here, so that the two cannot drift apart. */
export function featureReader(names: readonly FeatureName[], source: Candidates): (row: number) => number[] {
  const readers = names.map((name) => FEATURES[name](source));
  return (row) => readers.map((read) => read(row));
}
