<script lang="ts">
  import type { ProductDetail } from '../../assistant/view.ts';
  import { offerPrice } from '../../analysis/product.ts';
  import { useApp } from '../context.ts';
  import { swatchOf } from '../drawing/swatch.ts';
  import { NO_SEARCH } from '../navigation/search.ts';
  import Listing from './Listing.svelte';
  import Marked from './Marked.svelte';
  import { marker } from './marks.ts';
  import { reasonsForPick } from './picked-reasons.ts';
  import Picture from './Picture.svelte';
  import PriceTag from './PriceTag.svelte';
  import type { Purchase } from './purchase.ts';
  import Rating from './Rating.svelte';
  import Reasons from './Reasons.svelte';
  import VariantPicker from './VariantPicker.svelte';
  import { matching, type Selection } from './variants.ts';

  let {
    detail,
    purchase,
    selection = $bindable(),
  }: { detail: ProductDetail; purchase: Purchase; selection: Selection } = $props();

  const app = useApp();
  const LONG_TITLE = 70;
  const now = Date.now();
  const { card, product } = $derived(detail);
  const mark = $derived(marker(detail.marks));
  const chosen = $derived({ ...product, variants: matching(product.variants ?? [], selection) });
  const offer = $derived(purchase.offer.price === null && !purchase.offer.sale ? product : purchase.offer);
  const price = $derived(offerPrice(offer, now));
  const pricesVary = $derived(
    chosen.variants.some((variant) => (offerPrice(variant, now) ?? 0) > (price ?? Infinity)),
  );
  const image = $derived(
    (selection.size && chosen.variants.find((variant) => variant.image)?.image) || card.image,
  );
  const color = $derived([...selection.values()].map((value) => value.toLowerCase()).find(swatchOf));
  const look = $derived(color ? { ...card.look, colors: [color] } : card.look);
</script>

<div class="detail">
  <div class="picture"><Picture {image} {look} seed={card.id} /></div>
  <div class="stack">
    <div class="stack title">
      {#if card.brand}<p class="eyebrow">{card.brand}</p>{/if}
      <h2 dir="auto" class={{ long: card.title.length > LONG_TITLE }}>
        <Marked pieces={mark(card.title || 'Untitled product')} />
      </h2>
      <Rating rating={card.rating} count={card.ratingCount} />
    </div>
    <p class="cluster offer" aria-live="polite">
      {#if pricesVary}<small class="muted">From</small>{/if}
      <PriceTag {price} regularPrice={offer.price} currency={card.currency} />
      {#if purchase.soldOut}<span class="badge bad">Sold out</span>{/if}
    </p>
    <Reasons
      reasons={reasonsForPick(
        detail,
        selection,
        price,
        app.conversation.view?.state.price ?? NO_SEARCH.price,
      )}
    />
    <VariantPicker variants={product.variants ?? []} bind:selection />
    {#if app.isDemo}<p class="muted">
        <small>This is a demo: the product is made up, and cannot be bought.</small>
      </p>{/if}
    <Listing {product} {mark} />
  </div>
</div>

<style>
  .detail {
    --reason-size: var(--text-sm);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4) var(--space-6);
  }

  .title {
    --gap: 0.35rem;
  }

  h2 :global(mark) {
    background: none;
    box-shadow: inset 0 -0.25em color-mix(in srgb, var(--warn) 22%, transparent);
  }

  h2.long {
    font-size: var(--text-lg);
    line-height: 1.25;
  }

  .offer {
    align-items: baseline;
    font-size: 1.4rem;
  }

  small {
    font-size: var(--text-sm);
  }

  .picture {
    width: min(100%, 48dvh);
    margin-inline: auto;
  }

  @media (width > 40rem) {
    .detail {
      grid-template-columns: minmax(0, 5fr) minmax(0, 6fr);
    }

    .picture {
      position: sticky;
      top: 0;
      width: min(100%, (100dvh - 11rem) * 0.8);
    }

    .title {
      padding-right: var(--space-7);
    }

    h2 {
      font-size: 1.8rem;
    }
  }
</style>
