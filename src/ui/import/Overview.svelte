<!-- @component How much was read, and the first products as Winnow understood them. -->
<script lang="ts">
  import { share } from '../../../catalog/import/format-summary.ts';
  import type { Preview } from '../../../workers/import.ts';
  import { formatMoney } from '../../dialogue/labels.ts';
  import { countOf } from '../../common/format.ts';
  import { lowestPrice, type Product } from '../../analysis/product.ts';
  import Notice from '../components/Notice.svelte';

  let { preview }: { preview: Preview } = $props();
  const { summary, sample, localPhotos } = $derived(preview);
  const shares = $derived([
    ['With a price', summary.withPrice],
    ['With a photo', summary.withPhoto],
    ['With a category', summary.withCategory],
    ['With a link', summary.withLink],
  ] as const);

  function priceOf(product: Product): string {
    const price = lowestPrice(product, Date.now());
    const currency = product.currency ?? summary.currency;
    if (price === null) return 'No price';
    return currency ? formatMoney(price, currency) : price.toFixed(2);
  }

  function about({ store, categories, variants }: Product): string {
    return [store, categories.join(' › '), variants && countOf(variants.length, 'variant')]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<div role="status">
  <h2>{countOf(summary.products, 'product')}</h2>
  <p class="muted">
    {summary.variants ? `With ${countOf(summary.variants, 'variant')}.` : ''}
    {summary.leftOut
      ? `${countOf(summary.leftOut, 'row')} left out: the reasons are below.`
      : 'No row was left out.'}
  </p>
</div>
<dl>
  {#each shares as [label, part] (label)}
    <div>
      <dt class="muted">{label}</dt>
      <dd>{share(part, summary.products)}</dd>
    </div>
  {/each}
</dl>
<ul class="plain-list" aria-label="The first products">
  {#each sample as product (product.parent_asin)}
    <li>
      <div>
        <p class="title">{product.title}</p>
        <p class="muted">{about(product)}</p>
      </div>
      <span>{priceOf(product)}</span>
    </li>
  {/each}
</ul>
{#if localPhotos}
  <Notice>
    A page cannot reach photos that are files beside the export, so {countOf(localPhotos, 'product')} will have
    a drawing instead. <code>winnow build</code> copies such photos in.
  </Notice>
{/if}
{#if !summary.currency && summary.withPrice}
  <Notice>The files name no currency. Prices show in US dollars unless you give another.</Notice>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    gap: var(--space-2);
    margin: 0;
  }

  dl > div {
    padding: var(--space-3);
    border-radius: var(--radius-sm);
    background: var(--sunken);
  }

  dt {
    font-size: var(--text-xs);
  }

  dd {
    margin: 0;
    font: var(--text-xl) var(--font-display);
  }

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: var(--space-4);
    padding-block: var(--space-2);
    border-bottom: 1px solid var(--line);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }

  li p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .title {
    font-weight: 600;
  }
</style>
