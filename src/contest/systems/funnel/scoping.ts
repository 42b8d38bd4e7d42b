import { violates, withoutViolators } from '../../../search/evidence/fitting.ts';
import { climbDown, meetingAll } from '../shortlist/narrowing.ts';
import { reliableRequirements, verdictShares } from '../shortlist/three-state.ts';
import { relative, rescored } from '../routes/hits.ts';
import { anyOf, inCoarseCategory } from '../../../store/match.ts';
import { funnelStage, namesOf } from './funnel.ts';
import settings from './settings.json';

export const categoryScope = funnelStage(
  'category-scope',
  'Keeps the search to the category that was named, and fails open to the whole catalog if that holds nothing.',
  (funnel) => {
    const { shelf, clauses } = funnel.query();
    const category = clauses.find(({ kind }) => kind === 'category');
    const rows = category && meetingAll(funnel.scope.rows, [category]);
    if (rows?.length) funnel.scope = { rows, within: shelf && anyOf(shelf.ids.map(inCoarseCategory)) };
    else funnel.scope = { rows: funnel.everything(), within: null };
    return {
      category: category?.label ?? 'unknown',
      failedOpen: !rows?.length,
      products: funnel.scope.rows.length,
    };
  },
);

export const strictFilter = funnelStage(
  'strict-filter',
  'Narrows the pool to the products that meet the budget and every other active constraint.',
  (funnel) => {
    const { rows, within } = (funnel.unfiltered = funnel.scope);
    funnel.scope = { rows: meetingAll(rows, funnel.query().details), within };
    return { before: rows.length, after: funnel.scope.rows.length };
  },
);

export const relaxationLadder = funnelStage(
  'relaxation-ladder',
  'Gives up constraints one at a time, the least important first, until there are enough candidates.',
  (funnel) => {
    const { unfiltered } = funnel;
    if (!unfiltered) return { relaxed: 'nothing', products: funnel.scope.rows.length };
    const { rows, dropped } = climbDown(unfiltered.rows, funnel.query().details, settings.enoughCandidates);
    funnel.scope = { ...unfiltered, rows };
    return { relaxed: namesOf(dropped.map(({ label }) => label)), products: rows.length };
  },
);

export const retrievalPolicy = funnelStage(
  'retrieval-policy',
  "Sets each route's weight and depth, and the size of the pool, by the intent and by how specific the request is.",
  (funnel) => {
    const { depth, shortlist, weights } = settings.policies[funnel.intent];
    const { clauses, depthShare } = settings.specificity;
    const share = funnel.query().details.length >= clauses ? depthShare : 1;
    funnel.policy = { depth: Math.round(depth * share), shortlist: Math.round(shortlist * share), weights };
    return { policy: funnel.intent, depth: funnel.policy.depth, pool: funnel.policy.shortlist, ...weights };
  },
);

export const threeStateEvidence = funnelStage(
  'three-state-evidence',
  'Removes a product only if its listing goes against a requirement, boosts matches, and leaves the unknown alone.',
  (funnel) => {
    const { evidence } = funnel.query();
    const { shortlist, scope } = funnel;
    // A requirement that every remaining product goes against would leave nothing to show.
    let { rows } = scope;
    const enforced = reliableRequirements(funnel.query())
      .sort((a, b) => b.criterion.importance - a.criterion.importance)
      .filter((each) => {
        const kept = withoutViolators(rows, [each]);
        if (kept.length) rows = kept;
        return kept.length;
      });
    const passes = (row: number) => !enforced.some((each) => violates(each, row));
    const kept = relative(shortlist.filter(({ row }) => passes(row)));
    funnel.scope = { ...scope, rows };
    funnel.shortlist = rescored(
      kept,
      ({ row, score }) => score + settings.preferenceBoost * verdictShares(evidence, row).match,
    );
    const unknown = kept.filter(({ row }) => {
      const { match, violate } = verdictShares(evidence, row);
      return evidence.length && match + violate < 1 - 1e-9;
    });
    return { removed: shortlist.length - kept.length, keptThoughUnknown: unknown.length, kept: kept.length };
  },
);
