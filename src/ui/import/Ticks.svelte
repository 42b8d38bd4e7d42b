<!-- @component Things that stay out of the catalog until they are ticked. -->
<script lang="ts">
  interface Tick {
    label: string;
    example?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { legend, hint, ticks }: { legend: string; hint: string; ticks: Tick[] } = $props();
</script>

{#if ticks.length}
  <fieldset>
    <legend>{legend}</legend>
    <p class="muted">{hint}</p>
    <div class="ticks">
      {#each ticks as { label, example, checked, onchange }, index (index)}
        <label>
          <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
          <span>{label} <span class="muted example">{example}</span></span>
        </label>
      {/each}
    </div>
  </fieldset>
{/if}

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
    font-size: var(--text-sm);
  }

  legend {
    padding: 0;
    font-size: 1rem;
    font-weight: 600;
  }

  .ticks {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-2) var(--space-4);
    margin-top: var(--space-2);
  }

  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
    min-height: 2.75rem;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  input {
    width: 1.25rem;
    height: 1.25rem;
    margin: 0;
    accent-color: var(--accent);
  }

  .example {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
