<script lang="ts">
  import type { View } from '../../assistant/view.ts';
  import { formatMoney, priceLabel } from '../../dialogue/labels.ts';
  import type { Price } from '../../dialogue/state.ts';
  import { capitalize } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import RangeForm from './RangeForm.svelte';

  interface Props {
    price: Price;
    range: View['priceRange'];
    onapply?: () => void;
  }

  let { price, range, onapply }: Props = $props();

  const app = useApp();
  const currency = $derived(app.engine.info?.currency ?? 'USD');
  const hint = $derived(
    range &&
      `Prices here run from ${formatMoney(range.min, currency)} to ${formatMoney(range.max, currency)}.`,
  );
  let form: RangeForm;

  export const applyTyped = () => form.applyTyped();

  function onchange(ends: Pick<Price, 'min' | 'max'>) {
    const next = { ...ends, around: null };
    app.taps.tap(capitalize(priceLabel(next, currency) || 'any price'), { op: 'setPrice', price: next });
  }
</script>

<RangeForm bind:this={form} name="price" held={price} {hint} {onchange} {onapply} />
