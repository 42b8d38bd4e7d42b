<script lang="ts">
  import { formatMoney } from '../../dialogue/labels.ts';

  interface Props {
    price: number | null;
    regularPrice: number | null;
    currency: string;
  }

  let { price, regularPrice, currency }: Props = $props();
</script>

<span class="price">
  {#if price === null}
    <small class="muted">Price not listed</small>
  {:else if regularPrice !== null && regularPrice > price}
    <strong class="sale">{formatMoney(price, currency)}</strong>
    <span class="visually-hidden">on sale, was</span>
    <s class="muted">{formatMoney(regularPrice, currency)}</s>
  {:else}
    <strong>{formatMoney(price, currency)}</strong>
  {/if}
</span>

<style>
  strong {
    font-weight: 650;
  }

  .sale {
    color: var(--bad);
  }

  s,
  small {
    font-size: max(0.8em, var(--text-xs));
  }
</style>
