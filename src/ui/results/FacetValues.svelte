<script lang="ts">
  import type { Facet } from '../../assistant/view.ts';
  import Option from '../assistant/Option.svelte';
  import { choiceLabel } from '../assistant/taps.ts';
  import { useApp } from '../context.ts';

  let { facet }: { facet: Facet } = $props();

  const { choose, tap } = useApp().taps;
  const FIRST_FEW = 10;
  let showAll = $state(false);
  const values = $derived(
    facet.values.filter(
      ({ constraintId }, index) => showAll || index < FIRST_FEW || constraintId !== undefined,
    ),
  );

  function toggle(choice: Facet['values'][number]) {
    if (choice.constraintId === undefined) choose(choice);
    else tap(`Remove ${choiceLabel(choice)}`, { op: 'remove', id: choice.constraintId, reason: 'removed' });
  }
</script>

<div class="cluster" role="group" aria-label={facet.label} tabindex="-1">
  {#each values as choice (choice.value)}
    <Option {choice} pressed={choice.constraintId !== undefined} onclick={() => toggle(choice)} />
  {/each}
  {#if values.length < facet.values.length}
    <button class="text-button" onclick={() => (showAll = true)}>
      {facet.values.length - values.length} more
    </button>
  {/if}
</div>
