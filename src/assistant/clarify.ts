import { inSentence } from '../common/format.ts';
import { rangeLabel, rangeWish } from '../dialogue/ranges.ts';
import type { Question } from '../dialogue/state.ts';
import type { Findings } from '../search/evidence/evidence.ts';
import { counterFor } from '../search/facets/counts.ts';
import type { Situation } from './decision.ts';

/** "64 GB" could be memory or storage. The reader then takes it as either, and this asks which was meant. */
export function whichQuantity({ catalog, state }: Situation, findings: Findings): Question | null {
  const { quantities, quantity } = catalog.attributes;
  const open = state.constraints.find(
    ({ attribute, range, turn }) => range && turn === state.turn && quantity(attribute)?.source === 'any',
  );
  if (!open?.range) return null;
  const { id, attribute, range } = open;
  const counter = counterFor(catalog, state, findings);
  const choices = quantities
    .filter(({ source, measure }) => source === 'column' && measure === quantity(attribute)!.measure)
    .map((column) => ({
      attribute: column.name,
      value: rangeWish(column, range).value,
      label: column.label,
      range,
      replaces: id,
    }))
    .map((tap) => ({ ...tap, count: counter.count(tap) }))
    .filter(({ count }) => count);
  if (choices.length < 2) return null;
  const labels = choices.map(({ label }) => `the ${inSentence(label)}`);
  return {
    attribute,
    text: `Is “${rangeLabel(range)}” ${labels.slice(0, -1).join(', ')} or ${labels.at(-1)}?`,
    choices,
  };
}
