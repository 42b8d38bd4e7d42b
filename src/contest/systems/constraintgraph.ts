// ConstraintGraph: intent replayed from events, exact intersection for a buyer, and questions by information gain.
import type { Superseded } from '../../dialogue/state.ts';
import { rowsWhere, type Rows } from '../../search/rows.ts';
import type { Hit } from '../../store/text-index.ts';
import { searchAnyWord } from './parts/bm25.ts';
import { candidatesOf, closestHits, found, runRoutes, type Routes } from './parts/candidates.ts';
import { exactness, firmestFirst, meanCredit, meetingAll, type Clause } from './parts/clauses.ts';
import { diversify } from './parts/diversity.ts';
import { fuseRoutes } from './parts/fusion.ts';
import { bestHits, rowsOf } from './parts/hits.ts';
import { applyProfile } from './parts/profile.ts';
import { poolOf, queryOf, routeIntent, type Intent, type Query } from './parts/query.ts';
import { askByInformationGain, NOT_ASKED } from './parts/questions.ts';
import { accumulate, forget, latestRequest, type Request } from './parts/request.ts';
import { rankByTfIdf, type Grain } from './parts/tf-idf.ts';
import settings from './settings.json';
import { defineSystem, idle, namesOf, type Noted } from './system.ts';

export const constraintgraph = defineSystem({
  stages: {
    accumulation:
      'Searches with all that the shopper has asked for so far, and not only with the last message.',
    'event-replay':
      "Applies the log's removals and replacements to its additions, which gives the current intent.",
    'intent-generations':
      'After a reset, drops what it ended, keeps other old wishes only as clues, and lets old questions be asked again.',
    'intent-routing': 'Decides afresh each turn whether the shopper is buying or browsing.',
    'exact-intersection':
      'For a buyer, intersects the products that have each constraint, and ranks those ahead of the near misses.',
    'broad-browsing': 'For a browser, gathers the best-liked products of the category.',
    'reset-bm25': 'After a reset, when the new clue may be ambiguous, also searches by BM25.',
    'word-tf-idf': 'After a reset, ranks the leading candidates by TF-IDF over words.',
    'character-tf-idf': 'After a reset, ranks the leading candidates by TF-IDF over runs of three letters.',
    'rank-fusion':
      'After a reset, merges the routes by reciprocal-rank fusion. The intersection counts most.',
    'soft-profile': "For a browser, moves up those of equal matches that suit the profile's tags and likes.",
    diversity: 'For a browser, keeps look-alikes from crowding the head of the list.',
    'information-gain':
      'Asks about the unanswered attribute whose answer is expected to shrink the pool most.',
  },

  decide(situation, stage) {
    const { catalog, state, profile } = situation;
    const said = stage('accumulation', latestRequest(state), accumulate);
    const replayed = stage('event-replay', said, replayEvents);
    const query = queryOf(situation, stage('intent-generations', replayed, startGeneration));
    const isBrowsing = stage<Intent>('intent-routing', 'unknown', () => routeIntent(query)) === 'browsing';
    const isAfterReset = query.request.intentSince > 0;

    const scope = poolOf(query);
    const retrieved = candidatesOf(
      query,
      scope,
      runRoutes(stage, {
        'exact-intersection': !isBrowsing && (() => intersection(query, scope.rows)),
        'broad-browsing': isBrowsing && (() => found(scope, closestHits(query, scope.rows, settings.depth))),
        'reset-bm25': isAfterReset && (() => searchAnyWord(query, scope)),
      }),
    );
    const leading = rowsOf(retrieved.hits.slice(0, settings.tfIdfDepth));
    const byTfIdf = (grain: Grain) =>
      isAfterReset && (() => found(scope, rankByTfIdf(catalog, query.terms, leading, grain)));
    const lexical = runRoutes(stage, {
      'word-tf-idf': byTfIdf('word'),
      'character-tf-idf': byTfIdf('character'),
    });
    const routes: Routes = new Map([...retrieved.routes, ...lexical]);
    const fused = stage('rank-fusion', { ...retrieved, routes }, (all) =>
      isAfterReset ? fuseRoutes(all, settings.resetWeights, settings.depth) : idle(all),
    );
    const personal = stage('soft-profile', fused, () =>
      isBrowsing ? applyProfile(fused, profile.preference_tags) : idle(fused),
    );
    const candidates = stage('diversity', personal, isBrowsing ? diversify : idle);

    return {
      candidates,
      asked: stage('information-gain', NOT_ASKED, () => askByInformationGain(candidates)),
    };
  },
});

/** It ended with a whole intent, and not by itself. */
const wasReset = ({ reason }: Superseded) => reason === 'overridden' || reason === 'switched';

function replayEvents(request: Request): Noted<Request> {
  const { superseded, noPreference } = request.state;
  return forget(
    request,
    superseded.filter((wish) => !wasReset(wish)),
    { noPreference: namesOf(noPreference) },
  );
}

function startGeneration(request: Request): Noted<Request> {
  const { generation, superseded, exchanges } = request.state;
  const ended = superseded.filter(wasReset);
  // A wish that is said again leaves the superseded list, and takes the date of its reset with it.
  const corrected = exchanges.findLast(({ heard }) => heard?.corrected) ?? exchanges[0];
  const resetOn = ended.length
    ? Math.max(...ended.map(({ endedTurn }) => endedTurn))
    : (corrected?.turn ?? 0);
  const intentSince = generation ? resetOn : 0;
  return forget({ ...request, intentSince }, ended, { generation, sinceTurn: intentSince || 1 });
}

/** Intersects the holders of each clause: exact ones where there are any. A clause that would leave nothing is passed over. */
function intersection({ catalog, clauses, request }: Query, rows: Rows): Noted<Hit[]> {
  const isClue = ({ kind, turn }: Clause) => kind === 'wish' && turn < request.intentSince;
  const current = clauses.filter((clause) => !isClue(clause));
  const clues = clauses.filter(isClue);
  const passedOver: string[] = [];
  let kept = rows;
  for (const clause of firmestFirst(current)) {
    const exact = rowsWhere(kept, clause.isExact);
    const holders = exact.length ? exact : meetingAll(kept, [clause]);
    if (holders.length) kept = holders;
    else passedOver.push(clause.label);
  }
  const inside = new Set(kept);
  const scoreOf = (row: number) =>
    Number(inside.has(row)) + exactness(catalog, current, row) + settings.clueWeight * meanCredit(clues, row);
  const notes = { intersection: kept.length, passedOver: namesOf(passedOver), clues: clues.length };
  return [bestHits(rows, scoreOf, settings.depth), notes];
}
