<!-- @component The ways from a product to the shop's own page and cart. -->
<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import ShoppingCart from '@lucide/svelte/icons/shopping-cart';
  import type { Purchase } from './purchase.ts';

  let { purchase, onbuy }: { purchase: Purchase; onbuy: (url: string, cart: boolean) => void } = $props();

  const { address, cartAddress, soldOut } = $derived(purchase);

  /** The middle button opens a link too. */
  function reporting(url: string, cart: boolean) {
    const report = ({ button }: MouseEvent) => button < 2 && !soldOut && onbuy(url, cart);
    return { href: url, target: '_blank', rel: 'noopener noreferrer', onclick: report, onauxclick: report };
  }
</script>

{#if address}
  <a class={['button', { primary: !soldOut && !cartAddress }]} {...reporting(address, false)}>
    <span>{soldOut ? 'See it' : 'Buy'} <span class="where">in the shop</span></span>
    <span class="visually-hidden">(opens a new tab)</span>
    <ArrowUpRight size={17} />
  </a>
{/if}
{#if cartAddress}
  <a class="button primary cart" {...reporting(cartAddress, true)}>
    <ShoppingCart size={17} /> Add to cart
    <span class="visually-hidden">(opens a new tab)</span>
  </a>
{/if}

<style>
  @media (max-width: 40rem) {
    a {
      gap: var(--space-1);
      padding-inline: var(--space-4) var(--space-3);
    }

    .cart {
      flex: 1 0 100%;
    }

    .where {
      display: none;
    }
  }
</style>
