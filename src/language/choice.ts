import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import type { Patch } from '../dialogue/patch.ts';
import type { Choice, DialogueState } from '../dialogue/state.ts';
import { validateChoice } from '../dialogue/validate.ts';
import { applyChoice } from './update/choices.ts';
import { Draft } from './update/draft.ts';
import { conceptOf } from './update/wishes.ts';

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
