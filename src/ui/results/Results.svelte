<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import type { View } from '../../assistant/view.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import Notice from '../components/Notice.svelte';
  import { useApp } from '../context.ts';
  import Chips from './Chips.svelte';
  import Grid from './Grid.svelte';
  import Toolbar from './Toolbar.svelte';

  let { view }: { view: View } = $props();

  const app = useApp();
  const { router } = app;
  const { tap } = app.taps;
</script>

<section aria-label="Results" tabindex="-1">
  <div class="beliefs"><Chips {view} /></div>
  <Toolbar {view} />
  {#if view.relaxed.length}
    <div class="relaxed">
      <Notice tone="warn">
        {view.fitCount ? 'Some of these go against' : 'Nothing fits everything. Set aside for now'}:
        <strong>{view.relaxed.map(({ label }) => label).join(', ')}</strong>.
      </Notice>
    </div>
  {/if}
  {#if view.total}
    <Grid {view} />
  {:else}
    <EmptyState icon={SearchX} title="Nothing here fits that">
      Take off one of the wishes above, or put it another way.
      {#snippet actions()}
        {#if view.canUndo}<button class="button" onclick={() => tap('Undo', { op: 'undo' })}>
            Take that back
          </button>{/if}
        <button class="button primary" onclick={() => router.startOver()}>Browse the shop</button>
      {/snippet}
    </EmptyState>
  {/if}
</section>

<style>
  .beliefs {
    padding-block: var(--space-2);
  }

  /* On a phone the reply and the chips say it, and the room goes to the products. */
  .relaxed {
    display: none;
  }

  @media (width >= 56rem) {
    .relaxed {
      display: block;
      margin-bottom: var(--space-4);
    }

    .beliefs {
      position: sticky;
      z-index: 5;
      top: var(--header-height);
      margin-inline: calc(-1 * var(--gutter));
      padding: var(--space-3) var(--gutter);
      background: var(--page);
    }
  }
</style>
