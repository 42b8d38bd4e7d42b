import { hasNothingToAdd } from '../asking/open-question.ts';
import { intentOf } from '../request/intent.ts';
import { invalidWishes } from '../request/invalid.ts';
import { amendedWishes, everyWish, fillerWishes, generationStart, resetWishes } from '../request/request.ts';
import { funnelStage, namesOf } from './funnel.ts';

export const accumulation = funnelStage(
  'accumulation',
  'Searches with all that the shopper has asked for so far, and not only with the last message.',
  ({ request }, { state }) => {
    const newest = request.wishes.length;
    request.wishes = everyWish(state);
    request.since = 0;
    return { wishes: request.wishes.length, fromThisTurn: newest };
  },
);

/** One stage, which the systems know by three names. */
const invalidation = (name: string) =>
  funnelStage(
    name,
    'Drops every wish that was replaced or taken back, and keeps the rest.',
    (funnel, { state }) => ({
      dropped: funnel.forget(state.superseded),
      active: namesOf(funnel.request.wishes.map(({ value }) => value)),
    }),
  );

export const overrideDetection = invalidation('override-detection');
export const selectiveInvalidation = invalidation('selective-invalidation');
export const constraintLifecycle = invalidation('constraint-lifecycle');

export const fillerDetection = funnelStage(
  'filler-detection',
  'Tells a non-answer from an answer: its words are not searched for, and it ends the open questions.',
  (funnel, { state }) => {
    funnel.isSpent = hasNothingToAdd(state);
    return {
      reply: state.exchanges.at(-1)?.heard?.passed ?? 'an answer',
      dropped: funnel.forget(fillerWishes(state, funnel.request.wishes)),
    };
  },
);

export const eventReplay = funnelStage(
  'event-replay',
  "Applies the log's removals and replacements to its additions, which gives the current intent.",
  (funnel, { state }) => ({
    removed: funnel.forget(amendedWishes(state)),
    noPreference: namesOf(state.noPreference),
  }),
);

export const intentGenerations = funnelStage(
  'intent-generations',
  'After a reset, drops what it ended, keeps other old wishes only as clues, and lets old questions be asked again.',
  (funnel, { state }) => {
    funnel.request.intentSince = generationStart(state);
    return {
      generation: state.generation,
      sinceTurn: funnel.request.intentSince || 1,
      dropped: funnel.forget(resetWishes(state)),
    };
  },
);

export const patchValidation = funnelStage(
  'patch-validation',
  'Rejects a wish that is contradicted, means nothing for this kind of item, or has no word that a route can search for.',
  (funnel, { catalog, state }) => ({
    rejected: funnel.forget(invalidWishes(catalog, state.category, funnel.request.wishes)),
    accepted: funnel.request.wishes.length,
  }),
);

export const profileSeeding = funnelStage(
  'profile-seeding',
  "Adds the profile's preference tags to the query.",
  ({ request }, { profile }) => {
    request.seeds = profile.preference_tags ?? [];
    return { seeds: namesOf(request.seeds) };
  },
);

export const intentRouting = funnelStage(
  'intent-routing',
  'Decides afresh each turn whether the shopper is buying or browsing.',
  (funnel) => {
    funnel.intent = intentOf(funnel.query());
    const requirements = funnel.query().details.filter(({ hard }) => hard);
    return { intent: funnel.intent, requirements: namesOf(requirements.map(({ label }) => label)) };
  },
);
