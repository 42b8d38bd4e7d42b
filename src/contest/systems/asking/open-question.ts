import type { DialogueState } from '../../../dialogue/state.ts';

/** One shrug may be about the wording. A second means it. */
const SHRUGS_ALLOWED = 1;

/** Whether the open question has run dry, going by the replies from turn `since` on. */
export function hasNothingToAdd({ exchanges }: DialogueState, since = 0): boolean {
  const passes = exchanges
    .filter(({ turn }, at) => turn >= since && exchanges[at - 1]?.question?.attribute === 'other')
    .flatMap(({ heard }) => heard?.passed ?? []);
  return passes.includes('exhausted') || passes.length > SHRUGS_ALLOWED;
}
