// Threadline: BM25 over all that was said, boosted for coverage, with an open question first.
import { searchAnyWord } from './parts/bm25.ts';
import { candidatesOf, rerank, runRoutes, type Candidates } from './parts/candidates.ts';
import { boostCoverage } from './parts/coverage.ts';
import { diversify } from './parts/diversity.ts';
import { reordered, rowsOf } from './parts/hits.ts';
import { applyProfile } from './parts/profile.ts';
import { poolOf, queryOf, routeIntent, type Intent } from './parts/query.ts';
import { ask, fittingPool, hasNothingToAdd, NOT_ASKED, OPEN } from './parts/questions.ts';
import { accumulate, dropSuperseded, forget, latestRequest, type Request } from './parts/request.ts';
import { rankByTfIdf } from './parts/tf-idf.ts';
import settings from './settings.json';
import { defineSystem, idle, namesOf, type Noted } from './system.ts';
import { reorderedLadder } from './threadline/ladder.ts';

export const threadline = defineSystem({
  stages: {
    accumulation:
      'Searches with all that the shopper has asked for so far, and not only with the last message.',
    'override-detection': 'Drops every wish that was replaced or taken back, and keeps the rest.',
    'filler-detection':
      'Tells a non-answer from an answer: its words are not searched for, and it ends the open questions.',
    'profile-seeding': "Adds the profile's preference tags to the query.",
    'intent-routing': 'Decides afresh each turn whether the shopper is buying or browsing.',
    bm25: 'Ranks by BM25 over the words of the request, with a weight for each field.',
    'coverage-boost':
      "Boosts a product for each turn whose constraints it meets, and for a buyer's requirements. It excludes none.",
    'tf-idf-reranker': 'Reorders the leading candidates by the cosine of flat TF-IDF vectors.',
    'long-term-profile':
      'Among equal matches, moves up what the shopper liked on earlier visits, and down what they disliked.',
    diversity: 'For a browser, keeps look-alikes from crowding the head of the list.',
    'open-question':
      'Leads with an open question, which any product has an answer to, until the shopper has nothing to add.',
    'question-ladder':
      'Falls back on a ladder of attributes, reordered by which of them the pool has answers about.',
  },
  // Its authors measured these two, and switched them off.
  off: ['profile-seeding', 'tf-idf-reranker'],

  decide(situation, stage) {
    const seeds = situation.profile.preference_tags ?? [];
    const said = stage('accumulation', latestRequest(situation.state), accumulate);
    const standing = stage('override-detection', said, dropSuperseded);
    const meant = stage('filler-detection', standing, dropFiller);
    const request = stage('profile-seeding', meant, () => [{ ...meant, seeds }, { seeds: namesOf(seeds) }]);
    const query = queryOf(situation, request);
    const intent = stage<Intent>('intent-routing', 'unknown', () => routeIntent(query));

    const scope = poolOf(query);
    const routes = runRoutes(stage, { bm25: () => searchAnyWord(query, scope) });
    const covered = stage('coverage-boost', candidatesOf(query, scope, routes), (found) =>
      boostCoverage(found, 'turn', intent),
    );
    const reranked = stage('tf-idf-reranker', covered, rerankByTfIdf);
    const personal = stage('long-term-profile', reranked, (ranked) => applyProfile(ranked, []));
    const candidates = stage('diversity', personal, intent === 'browsing' ? diversify : idle);

    const open = stage('open-question', NOT_ASKED, () => ask(candidates, request.isSpent ? [] : [OPEN]));
    const asked = stage('question-ladder', open, () =>
      open.question ? idle(open) : ask(candidates, reorderedLadder(query, fittingPool(candidates))),
    );
    return { candidates, asked };
  },
});

/** Drops the stray words of replies that only passed on a question. */
export function dropFiller(request: Request): Noted<Request> {
  const { state, wishes } = request;
  const passes = state.exchanges.filter(({ heard }) => heard?.passed).map(({ turn }) => turn);
  const filler = wishes.filter(({ turn, concept, quoted }) => passes.includes(turn) && !concept && !quoted);
  const reply = state.exchanges.at(-1)?.heard?.passed ?? 'an answer';
  return forget({ ...request, isSpent: hasNothingToAdd(state) }, filler, { reply });
}

function rerankByTfIdf(candidates: Candidates): Noted<Candidates> {
  const { query, hits } = candidates;
  const rows = rowsOf(hits);
  const head = rankByTfIdf(query.catalog, query.terms, rows.slice(0, settings.tfIdfDepth), 'word');
  return rerank(candidates, reordered(hits, [...rowsOf(head), ...rows.slice(head.length)]));
}
