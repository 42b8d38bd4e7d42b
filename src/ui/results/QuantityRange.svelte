<!-- @component A range of the shopper's own for a quantity. It takes the place of the wishes on that quantity. -->
<script lang="ts">
  import { isUnit, unitLabel } from '../../analysis/units.ts';
  import type { Facet } from '../../assistant/view.ts';
  import { capitalize, inSentence } from '../../common/format.ts';
  import type { Operation } from '../../dialogue/patch.ts';
  import { rangeLabel, rangeWish } from '../../dialogue/ranges.ts';
  import type { Constraint, Range } from '../../dialogue/state.ts';
  import { useApp } from '../context.ts';
  import RangeForm from './RangeForm.svelte';

  interface Props {
    facet: Facet;
    span: NonNullable<Facet['span']>;
    wishes: Constraint[];
    onapply?: () => void;
  }

  let { facet, span, wishes, onapply }: Props = $props();

  const { labelOf, taps } = useApp();
  const held = $derived(wishes.length === 1 ? wishes[0] : undefined);
  // The shopper's unit stays theirs, though the shop uses another.
  const unit = $derived(held?.range?.unit ?? span.unit);
  const label = $derived(inSentence(facet.label));
  let form: RangeForm;

  export const applyTyped = () => form.applyTyped();

  function onchange(ends: Pick<Range, 'min' | 'max'>) {
    const ended = wishes.map(({ id }): Operation => ({ op: 'remove', id, reason: 'replaced' }));
    if (ends.min === null && ends.max === null) return taps.tap(`Any ${label}`, ...ended);
    const wish = {
      ...rangeWish({ name: facet.attribute, label: facet.label, source: span.source }, { ...ends, unit }),
      ...(held && { polarity: held.polarity, strength: held.strength }),
    };
    taps.tap(capitalize(labelOf(wish)), ...ended, { op: 'add', wish });
  }
</script>

<RangeForm
  bind:this={form}
  name={isUnit(unit) ? `${label} (${unitLabel(unit)})` : label}
  held={held?.range ?? { min: null, max: null }}
  hint="Here: {rangeLabel(span, label)}."
  {onchange}
  {onapply}
/>
