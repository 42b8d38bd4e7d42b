<script lang="ts">
  import type { View } from '../../assistant/view.ts';
  import { formatMoney, priceLabel } from '../../dialogue/labels.ts';
  import type { Price } from '../../dialogue/state.ts';
  import { capitalize } from '../../common/format.ts';
  import { useApp } from '../context.ts';

  interface Props {
    price: Price;
    range: View['priceRange'];
    onapply?: () => void;
  }

  let { price, range, onapply }: Props = $props();

  const app = useApp();
  const { tap } = app.taps;
  const currency = $derived(app.engine.info?.currency ?? 'USD');
  const { min: heldMin, max: heldMax } = $derived(price);
  let min = $derived(heldMin);
  let max = $derived(heldMax);
  let form: HTMLFormElement;
  let isTyped = false;

  function apply() {
    isTyped = false;
    const swapped = min !== null && max !== null && min > max;
    const next = swapped ? { min: max, max: min, around: null } : { min, max, around: null };
    tap(capitalize(priceLabel(next, currency) || 'any price'), { op: 'setPrice', price: next });
  }

  /** A price that was typed counts as soon as the shopper moves on. */
  export function applyTyped() {
    if (isTyped && form.checkValidity()) apply();
  }

  function submit(event: SubmitEvent) {
    event.preventDefault();
    apply();
    onapply?.();
  }

  // Not on blur: the answer would move the other filters between the press and the release.
  const leave = ({ target }: Event) => form.contains(target as Node) || applyTyped();
</script>

<svelte:document onclickcapture={leave} onchangecapture={leave} />

<form onsubmit={submit} oninput={() => (isTyped = true)} bind:this={form}>
  <label>
    Lowest price <input
      class="field"
      type="number"
      inputmode="decimal"
      min="0"
      step="any"
      placeholder="Any"
      bind:value={min}
    />
  </label>
  <label>
    Highest price <input
      class="field"
      type="number"
      inputmode="decimal"
      min="0"
      step="any"
      placeholder="Any"
      bind:value={max}
    />
  </label>
  <button class="button">Apply</button>
  {#if range}
    <p class="muted">
      Prices here run from {formatMoney(range.min, currency)} to {formatMoney(range.max, currency)}.
    </p>
  {/if}
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }

  label,
  p {
    font-size: var(--text-xs);
  }

  input {
    width: 100%;
    margin-top: 0.15rem;
    font-size: var(--text-md);
  }

  p {
    grid-column: 1 / -1;
  }
</style>
