import { hasNothingToAdd } from '../../../policy/asking/open-question.ts';
import { intentOf } from '../../../ranking/request/intent.ts';
import { invalidWishes } from '../../../ranking/request/invalid.ts';
import {
  amendedWishes,
  everyWish,
  fillerWishes,
  generationStart,
  resetWishes,
} from '../../../ranking/request/request.ts';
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

/** Three of the systems keep a wish from retrieval once it has ended, each under a name of its own. */
const invalidation = (name: string, description: string) =>
  funnelStage(name, description, (funnel, { state }) => ({
    dropped: funnel.forget(state.superseded),
    active: namesOf(funnel.request.wishes.map(({ value }) => value)),
  }));

export const overrideDetection = invalidation(
  'override-detection',
  'On a change of mind, drops what was taken back and keeps all that was said since.',
);

export const selectiveInvalidation = invalidation(
  'selective-invalidation',
  'Deletes only the preference that a new one conflicts with, and keeps the rest of the progress.',
);

export const constraintLifecycle = invalidation(
  'constraint-lifecycle',
  'Holds superseded constraints apart from active ones, and builds the query from the active.',
);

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
