<!-- @component What is shown and how many fit, with the controls that narrow, order, undo and share it. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import SquarePen from '@lucide/svelte/icons/square-pen';
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { View } from '../../assistant/view.ts';
  import { capitalize } from '../../common/format.ts';
  import Lazy from '../components/Lazy.svelte';
  import { useApp } from '../context.ts';
  import { describeCount, lacksKind } from './count.ts';
  import ShareButton from './ShareButton.svelte';
  import SortMenu from './SortMenu.svelte';

  let { view }: { view: View } = $props();

  const app = useApp();
  const { router } = app;
  const { tap } = app.taps;
  const MOST_SHORTCUTS = 4;
  /** With `only`, one filter drops from its button. Without, all of them open in a drawer. */
  let open = $state.raw<{ only?: { attribute: string; label: string; anchor: HTMLElement } } | null>(null);
  const shortcuts = $derived([
    ...view.facets.slice(0, MOST_SHORTCUTS),
    ...(view.priceRange ? [{ attribute: 'budget', label: 'Price' }] : []),
  ]);
</script>

<div class="toolbar">
  <div class="title">
    <h2>{lacksKind(view) ? 'Other products' : capitalize(view.shelf ?? 'all products')}</h2>
    <p class="muted">{describeCount(view)}</p>
  </div>
  <div class="steps">
    <button
      class="button small quiet terse"
      disabled={!view.canUndo}
      onclick={() => tap('Undo', { op: 'undo' })}
    >
      <Undo2 size={16} /> <span>Undo</span>
    </button>
    <button class="button small quiet terse" onclick={() => router.startOver()}>
      <SquarePen size={16} /> <span>Start over</span>
    </button>
    <ShareButton />
  </div>
  <div class="cluster filters">
    <button class="button small" aria-haspopup="dialog" onclick={() => (open = {})}>
      <SlidersHorizontal size={15} /> Filters
    </button>
    {#each shortcuts as { attribute, label } (attribute)}
      <button
        class="button small quiet roomy"
        aria-haspopup="dialog"
        onclick={({ currentTarget }) => (open = { only: { attribute, label, anchor: currentTarget } })}
      >
        {capitalize(label)}
        <ChevronDown size={14} />
      </button>
    {/each}
  </div>
  <div class="roomy sort"><SortMenu {view} /></div>
</div>

{#if open}
  <Lazy load={() => import('./Filters.svelte')}>
    {#snippet children(Filters)}<Filters {view} only={open?.only} onclose={() => (open = null)} />{/snippet}
  </Lazy>
{/if}

<style>
  .toolbar {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto auto;
    align-items: center;
    gap: var(--space-3) var(--space-1);
    margin-bottom: var(--space-3);
  }

  h2 {
    overflow: hidden;
    font-size: var(--text-lg);
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    font-size: var(--text-xs);
  }

  .steps {
    display: flex;
  }

  .filters {
    gap: var(--space-1);
  }

  .roomy {
    gap: var(--space-1);
  }

  @media (width < 56rem) {
    .roomy {
      display: none;
    }
  }

  @media (width >= 56rem) {
    .toolbar {
      grid-template-columns: minmax(0, 1fr) auto;
      margin-bottom: var(--space-4);
    }

    .title {
      display: flex;
      flex-wrap: wrap;
      align-items: baseline;
      column-gap: var(--space-4);
    }

    h2 {
      font-size: var(--text-2xl);
    }

    p {
      font-size: var(--text-sm);
    }

    .sort {
      align-self: start;
      justify-self: end;
    }
  }
</style>
