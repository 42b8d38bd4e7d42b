<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';

  let { turn, last, onpick }: { turn: number; last: number; onpick: (turn: number) => void } = $props();
</script>

<!-- A disabled button would drop the keyboard's focus at either end. -->
{#snippet step(label: string, to: number, Icon: typeof ChevronLeft)}
  {const exists = $derived(to >= 1 && to <= last)}
  <button class="button icon" aria-label={label} aria-disabled={!exists} onclick={() => exists && onpick(to)}>
    <Icon size={18} />
  </button>
{/snippet}

<div class="cluster">
  {@render step('Previous turn', turn - 1, ChevronLeft)}
  <select
    class="field"
    aria-label="Turn"
    value={turn}
    onchange={(event) => onpick(+event.currentTarget.value)}
  >
    {#each { length: last } as _, index (index)}
      <option value={index + 1}>Turn {index + 1} of {last}</option>
    {/each}
  </select>
  {@render step('Next turn', turn + 1, ChevronRight)}
</div>

<style>
  [aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
  }
</style>
