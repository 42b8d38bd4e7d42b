import { conceptOf } from '../dialogue/constraints.ts';
import { competes } from './draft/wishes.ts';
import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import type { Patch } from '../dialogue/patch.ts';
import type { Choice, DialogueState } from '../dialogue/state.ts';
import { validateChoice, validatePatch } from '../dialogue/validate.ts';
import { applyChoice } from './update/choices.ts';
import { Draft } from './draft/draft.ts';

/**
 * The patch for a tap on an answer or a facet value. As in any shop's filters, a second value of an attribute is an
 * alternative to the first, unless it narrows it (navy, after blue). An empty value means no preference.
 */
export function readChoice(choice: Choice, state: DialogueState, lexicon: Lexicon): Patch {
  const checked = validateChoice(choice);
  const draft = new Draft(lexicon, state);
  const narrows = draft.wants.some(({ wish }) => lexicon.isKindOf(checked, conceptOf(wish)));
  applyChoice(draft, checked, !narrows);
  return draft.toPatch();
}

/** The patch of a tap on a chip. A wish that is brought back displaces the rivals that were made since it ended. */
export function readPatch(patch: Patch, state: DialogueState, lexicon: Lexicon): Patch {
  return validatePatch(patch, state).flatMap((operation): Patch => {
    const ended = operation.op === 'restore' && state.superseded.find(({ id }) => id === operation.id);
    if (!ended || ended.polarity !== 'want') return [operation];
    const rivals = state.constraints.filter(
      (held) =>
        held.polarity === 'want' &&
        held.turn >= ended.endedTurn &&
        (!ended.group || held.group !== ended.group) &&
        competes(held, ended, lexicon),
    );
    return [...rivals.map(({ id }) => ({ op: 'remove', id, reason: 'replaced' }) as const), operation];
  });
}
