<script lang="ts">
  import type { ProductTrace } from '../../../assistant/trace.ts';
  import { formatFigure } from '../../../evaluation/format.ts';
  import Reasons from '../../product/Reasons.svelte';
  import Bars, { type Bar } from '../charts/Bars.svelte';
  import { percent } from '../words.ts';

  let { products, target }: { products: ProductTrace[]; target?: string } = $props();

  const FIRST_SHOWN = 5;
  let showsAll = $state(false);

  function barsOf({ signals }: ProductTrace): Bar[] {
    return Object.entries(signals).map(([label, value]) => ({
      label,
      value,
      text: formatFigure(value),
      tone: value < 0 ? 'rival' : 'main',
    }));
  }
</script>

<ol class="plain-list">
  {#each showsAll ? products : products.slice(0, FIRST_SHOWN) as product, index (product.id)}
    <li>
      <span class="muted">{index + 1}</span>
      <div>
        <b>{product.title || product.id}</b>
        {#if product.id === target}<span class="badge good">target</span>{/if}
        {#if product.pinned}<span class="badge">pinned</span>{/if}
        {#if product.matches}<span class="badge good">match</span>{/if}
        {#if product.soldOut}<span class="badge warn">sold out</span>{/if}
        <Reasons reasons={product.reasons} />
      </div>
      <details open={index === 0}>
        <summary>
          Score {formatFigure(product.score)}
          {#if product.probability !== null}<b>{percent(product.probability, 1)} likely</b>{/if}
        </summary>
        <Bars bars={barsOf(product)} />
      </details>
    </li>
  {:else}
    <li><div class="muted">No product was ranked.</div></li>
  {/each}
</ol>
{#if products.length > FIRST_SHOWN}
  <button class="button small" onclick={() => (showsAll = !showsAll)}>
    Show {showsAll ? 'fewer' : `all ${products.length}`}
  </button>
{/if}

<style>
  li {
    display: grid;
    grid-template-columns: 1.25rem minmax(0, 1fr);
    align-items: baseline;
    column-gap: var(--space-2);
    padding-block: var(--space-2);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  div,
  details {
    grid-column: 2;
  }

  summary {
    padding-block: var(--space-1);
  }

  b {
    font-weight: 600;
  }

  summary b {
    float: right;
  }

  button {
    justify-self: start;
  }

  @media (min-width: 52rem) {
    li {
      grid-template-columns: 1.25rem minmax(0, 1fr) 22rem;
    }

    details {
      grid-column: 3;
      margin-left: var(--space-4);
    }
  }
</style>
