<script lang="ts">
  import SearchX from '@lucide/svelte/icons/search-x';
  import type { View } from '../../assistant/view.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import Notice from '../components/Notice.svelte';
  import { useApp } from '../context.ts';
  import Lazy from '../components/Lazy.svelte';
  import Chips from './Chips.svelte';
  import Grid from './Grid.svelte';
  import Toolbar from './Toolbar.svelte';

  let { view }: { view: View } = $props();

  const app = useApp();
  const { router } = app;
  const { tap } = app.taps;
  const setAside = $derived(view.relaxed.filter(({ isTicked }) => !view.fitCount && !isTicked));
  const compared = $derived(view.answer?.compared && view.answer.about);
</script>

{#if view.errand}
  {const errand = $derived(view.errand)}
  <Lazy load={() => import('./Errand.svelte')}>{#snippet children(Errand)}<Errand {errand} />{/snippet}</Lazy>
{/if}
{#if compared}
  <section class="compared" aria-label="Side by side">
    <h2 class="eyebrow">Side by side</h2>
    <Lazy load={() => import('./Comparison.svelte')}>
      {#snippet children(Comparison)}<Comparison products={compared} />{/snippet}
    </Lazy>
  </section>
{/if}
<section aria-label="Results" tabindex="-1">
  <div class="beliefs"><Chips {view} /></div>
  <Toolbar {view} />
  {#if view.relaxed.length}
    <div class="relaxed">
      <Notice tone="warn">
        {setAside.length ? 'Nothing fits everything. Set aside for now' : 'Some of these go against'}:
        <strong>{(setAside.length ? setAside : view.relaxed).map(({ label }) => label).join(', ')}</strong>.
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
  .compared {
    margin-block: var(--space-3);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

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
