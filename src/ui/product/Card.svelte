<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart';
  import type { Snippet } from 'svelte';
  import type { ProductCard } from '../../assistant/view.ts';
  import { useApp } from '../context.ts';
  import Picture from './Picture.svelte';
  import PriceTag from './PriceTag.svelte';
  import Rating from './Rating.svelte';
  import Reasons from './Reasons.svelte';

  interface Props {
    card: ProductCard;
    pick?: boolean;
    /** The kind of item that heads the grid, which a card that is one need not repeat. */
    kind?: string;
    /** Further actions. */
    children?: Snippet;
  }

  let { card, pick = false, kind, children }: Props = $props();

  const app = useApp();
  const { router } = app;
  const { canTurnDown, moreLike, turnDown } = app.taps;
  const titleId = $props.id();
  let article: HTMLElement;
  const saved = $derived(app.saved.has(card.id));
  const misses = $derived(card.reasons.filter(({ verdict }) => verdict === 'relaxed'));
  const telling = $derived(
    card.reasons.filter(({ label, verdict }) => label !== kind || verdict !== 'match'),
  );

  function hide() {
    // This card is about to go, and the keyboard should stay in its place in the grid.
    article.nextElementSibling?.querySelector('a')?.focus({ preventScroll: true });
    turnDown(card);
  }
</script>

<article aria-labelledby={titleId} class={{ 'sold-out': card.soldOut }} bind:this={article}>
  <h3 id={titleId}>
    <a href={router.productAddress(card.id)} dir="auto">{card.title || 'Untitled product'}</a>
  </h3>
  <div class="top">
    <Picture image={card.image} look={card.look} seed={card.id} />
    <p class="flags">
      {#if card.pinned}
        <span class="badge pick">Shop’s pick</span>
      {:else if misses.length && !misses.some(({ label }) => label === kind)}
        <span class="badge warn">Near miss</span>
      {:else if pick && !misses.length && !card.soldOut}
        <span class="badge pick">{card.fits ? 'Top pick' : 'Closest'}</span>
      {/if}
      {#if card.soldOut}
        <span class="badge gone">Sold out</span>{/if}
    </p>
    {#if card.regularPrice !== null && !card.soldOut}<span class="badge sale">Sale</span>{/if}
    <button
      class="button icon small save"
      aria-label="Save"
      aria-describedby={titleId}
      aria-pressed={saved}
      onclick={() => app.saved.toggle(card)}
    >
      <Heart size={17} fill={saved ? 'currentColor' : 'none'} />
    </button>
  </div>
  {#if card.brand && card.brand !== app.shopName}<p class="brand muted">{card.brand}</p>{/if}
  <p class="figures">
    <PriceTag price={card.price} regularPrice={card.regularPrice} currency={card.currency} />
    <Rating rating={card.rating} count={card.ratingCount} />
  </p>
  <Reasons reasons={telling.length ? telling : card.reasons} />
  <div class="actions">
    <button class="text-button" aria-describedby={titleId} onclick={() => moreLike(card)}>
      More like this
    </button>
    {#if canTurnDown()}
      <button class="text-button" aria-describedby={titleId} onclick={hide}>Not this</button>
    {/if}
    {@render children?.()}
  </div>
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    min-width: 0;
    isolation: isolate;
  }

  article:hover {
    --zoom: 1.04;
  }

  .top {
    position: relative;
    order: -2;
    margin-bottom: 0.4rem;
  }

  .sold-out .top > :global(.picture) {
    opacity: 0.55;
  }

  .flags {
    position: absolute;
    top: var(--space-2);
    right: 2.75rem;
    left: var(--space-2);
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .pick {
    background: var(--accent);
    color: var(--on-accent);
  }

  .sale {
    position: absolute;
    bottom: var(--space-2);
    left: var(--space-2);
    background: var(--surface);
    color: var(--bad);
  }

  .gone {
    background: var(--text);
    color: var(--page);
  }

  .save {
    position: absolute;
    z-index: 2;
    top: 0.4rem;
    right: 0.4rem;
    border-color: transparent;
  }

  .save[aria-pressed='true'] {
    color: var(--bad);
  }

  .brand {
    order: -1;
    overflow: hidden;
    font-size: var(--text-xs);
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  h3 {
    display: -webkit-box;
    overflow: hidden;
    font-size: 0.92rem;
    font-weight: 550;
    line-height: 1.3;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  a {
    outline: none;
    color: inherit;
    text-decoration: none;
  }

  /* The title's link covers the card, under its buttons. */
  a::after {
    content: '';
    position: absolute;
    z-index: 1;
    inset: 0;
    border-radius: var(--radius);
  }

  a:focus-visible::after {
    outline: 2px solid var(--accent);
    outline-offset: 4px;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    column-gap: var(--space-2);
    font-size: 0.95rem;
  }

  .actions {
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
    margin-top: auto;
  }
</style>
