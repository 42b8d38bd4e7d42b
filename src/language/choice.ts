import { competes } from './draft/wishes.ts';
import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import type { Patch } from '../dialogue/patch.ts';
import type { DialogueState } from '../dialogue/state.ts';
import { validatePatch } from '../dialogue/validate.ts';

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
