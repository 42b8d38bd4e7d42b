import { exactShare, meanCredit, type Clause } from '../request/clauses.ts';
import type { Query } from '../request/query.ts';
import { closestHits } from '../shortlist/backfill.ts';
import { intersect } from '../shortlist/narrowing.ts';
import { queryVector, similarities } from '../routes/dense.ts';
import { anyPhrase, anyTerm, everyClause, searchScope } from '../routes/bm25.ts';
import { fuse } from '../routes/fusion.ts';
import { bestHits, relative, rowsOf } from '../routes/hits.ts';
import { rankByTfIdf, type Grain } from '../routes/tf-idf.ts';
import type { Catalog } from '../../../store/catalog.ts';
import type { Match } from '../../../store/match.ts';
import type { Hit } from '../../../store/text-index.ts';
import type { StageTrace } from '../../../assistant/trace.ts';
import type { Stage, Turn } from '../turn.ts';
import { funnelOf, funnelStage, namesOf, type Funnel, type RetrievalPolicy } from './funnel.ts';
import settings from './settings.json';

/** So slight that the number of ratings only settles ties. */
const TIE_BREAK = 1e-4;

function route(name: string, description: string, find: (funnel: Funnel, turn: Turn) => Hit[]): Stage {
  return funnelStage(name, description, (funnel, turn) => {
    const hits = find(funnel, turn);
    funnel.addRoute(name, hits);
    return { searched: funnel.scope.rows.length, found: hits.length };
  });
}

function bm25Route(
  name: string,
  description: string,
  matchOf: (catalog: Catalog, query: Query) => Match,
): Stage {
  return route(name, description, (funnel, { catalog, lookups }) =>
    searchScope(
      lookups,
      matchOf(catalog, funnel.query()),
      settings.fields,
      funnel.scope,
      funnel.policy.depth,
    ),
  );
}

const anyWordRoute = (name: string, description: string) =>
  bm25Route(name, description, (catalog, { terms }) => anyTerm(catalog, terms));

const wordingsOf = ({ details }: Query) => details.map(({ wordings }) => wordings);

export const bm25 = anyWordRoute(
  'bm25',
  'Ranks by BM25 over the words of the request, with a weight for each field.',
);
export const lexicalRoute = anyWordRoute('lexical-route', 'Finds exact models, brands and keywords by BM25.');
export const orRoute = anyWordRoute(
  'or-route',
  'Ranks by BM25 the products that have any word of the request.',
);

export const andRoute = bm25Route(
  'and-route',
  'Ranks by BM25 the products that have the words of every constraint.',
  (catalog, query) => everyClause(catalog, wordingsOf(query)),
);

export const phraseRoute = bm25Route(
  'phrase-route',
  'Ranks by BM25 the products that have a constraint as a phrase.',
  (catalog, query) => anyPhrase(catalog, wordingsOf(query).flat()),
);

/** Exact values count first, then looser matches, then the number of ratings. */
function exactness({ ratingCounts }: Catalog, clauses: readonly Clause[], row: number): number {
  return exactShare(clauses, row) + meanCredit(clauses, row) + TIE_BREAK * Math.log1p(ratingCounts[row]);
}

export const exactEvidence = route(
  'exact-evidence',
  'Looks each constraint up in an inverted index of feature and detail values: a lane of high precision.',
  (funnel, { catalog }) =>
    bestHits(
      funnel.scope.rows,
      (row) => exactness(catalog, funnel.query().clauses, row),
      funnel.policy.depth,
    ),
);

export const exactIntersection = funnelStage(
  'exact-intersection',
  'For a buyer, intersects the products that have each constraint, and ranks those ahead of the near misses.',
  (funnel, { catalog }): StageTrace['notes'] => {
    if (funnel.intent === 'browsing') return { ran: false };
    const { clauses } = funnel.query();
    const isClue = ({ kind, turn }: Clause) => kind === 'wish' && turn < funnel.request.intentSince;
    const current = clauses.filter((clause) => !isClue(clause));
    const clues = clauses.filter(isClue);
    const { rows, dropped } = intersect(funnel.scope.rows, current);
    const inside = new Set(rows);
    const scoreOf = (row: number) =>
      Number(inside.has(row)) +
      exactness(catalog, current, row) +
      settings.clueWeight * meanCredit(clues, row);
    funnel.addRoute('exact-intersection', bestHits(funnel.scope.rows, scoreOf, funnel.policy.depth));
    return {
      ran: true,
      intersection: rows.length,
      passedOver: namesOf(dropped.map(({ label }) => label)),
      clues: clues.length,
    };
  },
);

const closestRoute = (name: string, description: string) =>
  route(name, description, (funnel, { catalog }) =>
    closestHits(catalog, funnel.query().clauses, funnel.scope.rows, funnel.policy.depth),
  );

export const attributeRoute = closestRoute(
  'attribute-route',
  'Finds products by their category, price, color, material and other attributes.',
);

export const denseRoute = route(
  'dense-route',
  "Finds products close in meaning, by the cosine between the request's word vectors and the catalog's product vectors.",
  (funnel, { catalog }) => {
    const { rows } = funnel.scope;
    const worded = funnel.query().clauses.filter(({ wordings }) => wordings.length);
    const similarity = similarities(
      catalog,
      queryVector(
        catalog,
        worded.map(({ label }) => label),
      ),
      rows,
    );
    return bestHits(rows, (row) => similarity[row], funnel.policy.depth).filter(({ score }) => score > 0);
  },
);

/** The same stage, idle on the turns that it is not for. */
export function onlyWhen(applies: (funnel: Funnel) => boolean, stage: Stage): Stage {
  return {
    ...stage,
    run: (turn) => (applies(funnelOf(turn)) ? { ran: true, ...stage.run(turn) } : { ran: false }),
  };
}

export const isBrowsing = ({ intent }: Funnel) => intent === 'browsing';
const isAfterReset = ({ request }: Funnel) => request.intentSince > 0;

export const broadBrowsing = onlyWhen(
  isBrowsing,
  closestRoute('broad-browsing', 'For a browser, gathers the best-liked products of the category.'),
);

export const resetBm25 = onlyWhen(
  isAfterReset,
  anyWordRoute('reset-bm25', 'After a reset, when the new clue may be ambiguous, also searches by BM25.'),
);

function tfIdfRoute(grain: Grain, description: string): Stage {
  const stage = route(`${grain}-tf-idf`, description, (funnel, { catalog }) =>
    rankByTfIdf(catalog, funnel.query().terms, rowsOf(funnel.shortlist.slice(0, settings.tfIdfDepth)), grain),
  );
  return onlyWhen(isAfterReset, stage);
}

export const wordTfIdf = tfIdfRoute(
  'word',
  'After a reset, ranks the leading candidates by TF-IDF over words.',
);
export const characterTfIdf = tfIdfRoute(
  'character',
  'After a reset, ranks the leading candidates by TF-IDF over runs of three letters.',
);

/** `fixed` takes the place of whatever the turn's policy would say. */
export function rankFusion(fixed: Partial<RetrievalPolicy> = {}): Stage {
  return funnelStage('rank-fusion', 'Merges the routes by weighted reciprocal-rank fusion.', (funnel) => {
    const { weights, shortlist } = { ...funnel.policy, ...fixed };
    const fused = fuse(Array.from(funnel.routes, ([name, hits]) => ({ hits, weight: weights[name] ?? 1 })));
    if (fused.length) funnel.shortlist = relative(fused.slice(0, shortlist));
    return { routes: funnel.routes.size, found: fused.length, kept: Math.min(fused.length, shortlist) };
  });
}

export const resetFusion = onlyWhen(isAfterReset, rankFusion({ weights: settings.resetWeights }));

export const laneFusion = rankFusion({
  weights: { 'exact-evidence': settings.exactLaneWeight },
  shortlist: settings.rerankedCandidates,
});
