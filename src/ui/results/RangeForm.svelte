<!-- @component Two ends of a range, either of which may be left open. -->
<script lang="ts">
  interface Ends {
    min: number | null;
    max: number | null;
  }

  interface Props {
    /** What is measured: `price`, `weight (kg)`. */
    name: string;
    held: Ends;
    hint: string | null;
    onchange: (ends: Ends) => void;
    onapply?: () => void;
  }

  let { name, held, hint, onchange, onapply }: Props = $props();

  const { min: heldMin, max: heldMax } = $derived(held);
  let min = $derived(heldMin);
  let max = $derived(heldMax);
  let form: HTMLFormElement;
  let isTyped = false;

  function apply() {
    isTyped = false;
    onchange(min !== null && max !== null && min > max ? { min: max, max: min } : { min, max });
  }

  /** A figure that was typed counts as soon as the shopper moves on. */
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
    Lowest {name}
    <input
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
    Highest {name}
    <input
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
  {#if hint}<p class="muted">{hint}</p>{/if}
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
