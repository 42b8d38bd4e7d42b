import type { DialogueState } from '../../dialogue/state.ts';
import { rowsOfIds } from '../../search/rows.ts';
import type { Catalog } from '../../store/catalog.ts';

/**
 * The picks that the shopper saw and went on from, once for each time. Those from before a change of mind were
 * judged by another standard, and are left out. `changedAt` is an exchange known to be one, though it was not worded so.
 */
export function passedOver(catalog: Catalog, { exchanges }: DialogueState, changedAt = 0): number[] {
  const since = exchanges.findLastIndex(({ heard }) => heard?.corrected);
  const answered = exchanges.slice(Math.max(changedAt, since), -1);
  return rowsOfIds(
    catalog,
    answered.flatMap(({ picks }) => picks),
  );
}
