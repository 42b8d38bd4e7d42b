<script lang="ts">
  import { untrack } from 'svelte';
  import type { View } from '../../assistant/view.ts';
  import { countOf } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import Notice from '../components/Notice.svelte';
  import { searchOf } from '../navigation/search.ts';
  import { encodeSearch } from '../navigation/share-link.ts';
  import Card from '../product/Card.svelte';
  import { CardList } from './card-list.svelte.ts';
  import { gridPlace, placeIn, scrollToPlace } from './grid-place.ts';

  let { view }: { view: View } = $props();

  const { conversation } = useApp();
  const list = new CardList((offset, limit) => conversation.results(offset, limit));
  let endIsNear = $state(false);
  let last: { search: string; rejected: number } | undefined;
  let grid: HTMLElement;
  const turn = () => conversation.turns.at(-1)?.id ?? '';
  /** Where a reload has taken the shopper from. */
  let lostPlace = gridPlace.read();
  if (lostPlace?.turn !== turn()) lostPlace = null;
  gridPlace.write(null);

  // Turning one product down, or bringing it back, leaves the shopper where they were. All else starts at the top.
  $effect.pre(() => {
    const next = {
      search: conversation.id + encodeSearch(searchOf({ ...view.state, rejected: [] })),
      rejected: view.state.rejected.length,
    };
    const keepPlace = next.search === last?.search && Math.abs(next.rejected - last.rejected) === 1;
    if (last && !keepPlace) requestAnimationFrame(() => scrollTo(0, 0));
    if (last) lostPlace = null;
    last = next;
    untrack(() => list.show(view, keepPlace, lostPlace?.index));
  });

  $effect(() => {
    if (!list.settled || !list.shown.length || !lostPlace) return;
    scrollToPlace(grid, lostPlace);
    lostPlace = null;
  });

  $effect(() => {
    if (endIsNear && list.settled && !list.problem) untrack(() => list.loadMore());
  });

  function watchEnd(end: HTMLElement) {
    // Observing anew after each page gives a fresh answer, where the old one would load page after page.
    if (!list.settled) return;
    const observer = new IntersectionObserver((entries) => (endIsNear = entries.at(-1)!.isIntersecting), {
      rootMargin: '0px 0px 700px',
    });
    observer.observe(end);
    return () => {
      observer.disconnect();
      endIsNear = false;
    };
  }

  /** The line between full matches and the rest is drawn only where it is true. */
  const divided = $derived(view.fitCount > 0 && list.shown.slice(0, view.fitCount).every(({ fits }) => fits));
</script>

<svelte:window onpagehide={() => gridPlace.write(lostPlace ?? placeIn(grid, turn()))} />

<div class="product-grid" bind:this={grid}>
  {#each list.shown as card, index (card.id)}
    {#if divided && index === view.fitCount}
      <p class="divider">
        <strong>That’s every match.</strong>
        <span class="muted">These come close, or their listings don’t say.</span>
      </p>
    {/if}
    <Card {card} pick={index < view.pickCount} kind={view.state.category?.value} />
  {/each}
</div>
<div class="end" {@attach watchEnd}>
  {#if list.problem}<Notice tone="bad">{list.problem}</Notice>{/if}
  {#if list.hasMore && list.shown.length}
    <button class="button" onclick={() => list.loadMore()}>Show more</button>
  {:else if list.settled}
    <p class="muted">End of the list: {countOf(list.shown.length, 'product')}.</p>
  {/if}
</div>

<style>
  .divider {
    grid-column: 1 / -1;
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
  }

  strong {
    display: block;
    font: 450 var(--text-lg) var(--font-display);
  }

  .end {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding-top: var(--space-6);
    overflow-anchor: none;
    font-size: var(--text-sm);
  }
</style>
