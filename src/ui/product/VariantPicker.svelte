<script lang="ts">
  import type { Variant } from '../../analysis/product.ts';
  import { optionsOf } from '../../analysis/product.ts';
  import { isAvailable, toggled, type Selection } from './variants.ts';

  let { variants, selection = $bindable() }: { variants: Variant[]; selection: Selection } = $props();
</script>

{#each optionsOf(variants) as [name, values] (name)}
  <fieldset>
    <legend class="eyebrow">{name}</legend>
    <div class="cluster">
      {#each values as value (value)}
        {const available = $derived(isAvailable(variants, selection, name, value))}
        <button
          class={['option', { unavailable: !available }]}
          aria-pressed={selection.get(name) === value}
          onclick={() => (selection = toggled(variants, selection, name, value))}
        >
          {value}
          {#if !available}<span class="visually-hidden">(unavailable)</span>{/if}
        </button>
      {/each}
    </div>
  </fieldset>
{/each}

<style>
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }

  .option {
    justify-content: center;
    min-width: 2.75rem;
  }

  .unavailable {
    border-style: dashed;
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
