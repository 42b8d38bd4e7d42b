<script lang="ts">
  import { untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { ProductCard, View } from '../../assistant/view.ts';
  import { countOf } from '../../common/format.ts';
  import { LIMITS } from '../../dialogue/limits.ts';
  import { useApp } from '../context.ts';
  import Notice from '../components/Notice.svelte';
  import { searchOf } from '../navigation/search.ts';
  import { encodeSearch } from '../navigation/share-link.ts';
  import Card from '../product/Card.svelte';
  import { CardList } from './card-list.svelte.ts';
  import { gridPlace, placeIn, scrollToPlace } from './grid-place.ts';
  import Ticked from './Ticked.svelte';

  let { view }: { view: View } = $props();

  const { conversation } = useApp();
  const list = new CardList((offset, limit) => conversation.results(offset, limit));
  const ticked = new SvelteSet<string>();
  let endIsNear = $state(false);
  let last: { search: string; rejected: number } | undefined;
  let grid: HTMLElement;
  const turn = () => conversation.turns.at(-1)?.id ?? '';
  /** Where a reload has taken the shopper from. */
  let lostPlace = gridPlace.read();
  if (lostPlace?.turn !== turn()) lostPlace = null;
  gridPlace.write(null);

  // Turning one product down, or bringing it back, or a question, leaves the shopper where they were.
  // All else starts at the top.
  $effect.pre(() => {
    const next = {
      search: conversation.id + encodeSearch(searchOf({ ...view.state, rejected: [] })),
      rejected: view.state.rejected.length,
    };
    const isAside = view.answer !== null && !view.answer.compared;
    const keepPlace =
      next.search === last?.search && (isAside || Math.abs(next.rejected - last.rejected) === 1);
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

  /** The lines between matches, what is sold out and the rest are drawn only where they are true. */
  const divided = $derived(list.shown.slice(0, view.fitCount).every(({ fits }) => fits));

  function dividerBefore({ soldOut }: ProductCard, index: number): [string, string] | null {
    const endsMatches = index === view.fitCount && index > 0;
    const startsGroup =
      endsMatches || (index >= view.fitCount && soldOut !== (list.shown[index - 1]?.soldOut ?? false));
    if (!divided || !startsGroup) return null;
    if (soldOut)
      return [endsMatches ? 'That’s every match.' : 'Sold out', 'These are sold out, as you asked for them.'];
    return [
      endsMatches ? 'That’s every match.' : 'In stock',
      'These come close, or their listings don’t say.',
    ];
  }
</script>

<svelte:window onpagehide={() => gridPlace.write(lostPlace ?? placeIn(grid, turn()))} />

<div class="product-grid" bind:this={grid}>
  {#each list.shown as card, index (card.id)}
    {const divider = $derived(dividerBefore(card, index))}
    {#if divider}<p class="divider"><strong>{divider[0]}</strong> <span class="muted">{divider[1]}</span></p>
    {/if}
    <Card {card} pick={index < view.pickCount} kind={view.state.category?.value}>
      <label class="text-button">
        <input
          type="checkbox"
          aria-label="Compare {card.title}"
          checked={ticked.has(card.id)}
          disabled={ticked.size >= LIMITS.compared && !ticked.has(card.id)}
          onchange={() => ticked.delete(card.id) || ticked.add(card.id)}
        />
        Compare
      </label>
      {#if view.errand && !card.soldOut}
        {const isChosen = $derived(view.errand.items[view.errand.at].product?.id === card.id)}
        <button
          class="button small choose"
          disabled={isChosen}
          aria-label="{isChosen ? 'Chosen' : 'Choose'}: {card.title}"
          onclick={() => conversation.busy || conversation.send({ take: card.id }, `Choose ${card.title}`)}
        >
          {isChosen ? 'Chosen' : 'Choose'}
        </button>
      {/if}
    </Card>
  {/each}
</div>
<Ticked {ticked} />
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

  label {
    display: inline-flex;
    align-items: center;
    gap: var(--space-1);
    cursor: pointer;
  }

  .choose {
    flex: 1 0 100%;
    order: -1;
    margin-top: var(--space-2);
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
