<!-- @component All that the shop wrote about a product, with the words that match a wish marked. -->
<script lang="ts">
  import type { Product } from '../../analysis/product.ts';
  import Marked from './Marked.svelte';
  import type { Piece } from './marks.ts';

  let { product, mark }: { product: Product; mark: (text: string) => Piece[] } = $props();
  const details = $derived(Object.entries(product.details));
</script>

{#if product.features.length || product.description.length}
  <section class="stack">
    <h3 class="eyebrow">About this product</h3>
    {#each product.description as paragraph, index (index)}
      <p dir="auto"><Marked pieces={mark(paragraph)} /></p>
    {/each}
    {#if product.features.length}
      <ul>
        {#each product.features as feature, index (index)}
          <li dir="auto"><Marked pieces={mark(feature)} /></li>
        {/each}
      </ul>
    {/if}
  </section>
{/if}
{#if details.length || product.categories.length}
  <section class="stack">
    <h3 class="eyebrow">Details</h3>
    <dl>
      {#each details as [name, value] (name)}
        <dt class="muted">{name}</dt>
        <dd dir="auto"><Marked pieces={mark(value)} /></dd>
      {/each}
      {#if product.categories.length}
        <dt class="muted">Listed under</dt>
        <dd><Marked pieces={mark(product.categories.join(' › '))} /></dd>
      {/if}
    </dl>
  </section>
{/if}

<style>
  section {
    --gap: var(--space-2);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    font-size: 0.95rem;
    line-height: 1.55;
  }

  p {
    white-space: pre-line;
  }

  ul {
    margin: 0;
    padding-left: 1.1rem;
  }

  li::marker {
    color: var(--accent);
  }

  dl {
    display: grid;
    grid-template-columns: minmax(0, 1fr) minmax(0, 2fr);
    gap: 0.35rem var(--space-4);
    font-size: var(--text-sm);
  }
</style>
