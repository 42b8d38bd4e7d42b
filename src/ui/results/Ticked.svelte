<!-- @component Follows the shopper down the grid once a card is ticked, and opens the ticked ones side by side. -->
<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import Dialog from '../components/Dialog.svelte';
  import Lazy from '../components/Lazy.svelte';

  let { ticked }: { ticked: SvelteSet<string> } = $props();

  let isOpen = $state(false);
</script>

{#if ticked.size}
  <div class="bar" role="group" aria-label="Products to compare">
    <button
      class="button small primary"
      disabled={ticked.size < 2}
      aria-haspopup="dialog"
      onclick={() => (isOpen = true)}
    >
      {ticked.size < 2 ? 'Tick another to compare' : `Compare these ${ticked.size}`}
    </button>
    <button class="button small quiet" onclick={() => ticked.clear()}>Clear</button>
  </div>
{/if}
{#if isOpen}
  <Dialog title="Side by side" size="wide" onclose={() => (isOpen = false)}>
    <Lazy load={() => import('./Comparison.svelte')}>
      {#snippet children(Comparison)}<Comparison products={[...ticked]} />{/snippet}
    </Lazy>
  </Dialog>
{/if}

<style>
  .bar {
    position: fixed;
    z-index: 10;
    right: var(--gutter);
    bottom: var(--space-4);
    display: flex;
    gap: var(--space-1);
    padding: var(--space-2);
    border: 1px solid var(--line);
    border-radius: var(--radius-pill);
    background: var(--surface);
    box-shadow: 0 4px 20px -6px #00000050;
  }

  @media (width < 56rem) {
    .bar {
      bottom: calc(var(--dock-height, 0px) + var(--space-2));
    }
  }
</style>
