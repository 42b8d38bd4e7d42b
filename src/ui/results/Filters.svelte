<script lang="ts">
  import type { View } from '../../assistant/view.ts';
  import { capitalize } from '../../common/format.ts';
  import { wantsOn } from '../../dialogue/taps.ts';
  import Dialog from '../components/Dialog.svelte';
  import { describeCount } from './count.ts';
  import FacetValues from './FacetValues.svelte';
  import PriceRange from './PriceRange.svelte';
  import QuantityRange from './QuantityRange.svelte';
  import SortMenu from './SortMenu.svelte';

  interface Props {
    view: View;
    /** One filter alone, dropped from its button. */
    only?: { attribute: string; label: string; anchor: HTMLElement };
    onclose: () => void;
  }

  let { view, only, onclose }: Props = $props();
  const facets = $derived(view.facets.filter(({ attribute }) => !only || attribute === only.attribute));
  let priceRange = $state<PriceRange>();
  const ranges = $state<Record<string, QuantityRange | null>>({});

  function close() {
    for (const range of [priceRange, ...Object.values(ranges)]) range?.applyTyped();
    onclose();
  }
</script>

<Dialog
  title={capitalize(only?.label ?? 'filters')}
  size={only ? 'small' : 'side'}
  anchor={only?.anchor}
  onclose={close}
>
  <div class="stack filters">
    {#if !only}<SortMenu {view} />{/if}
    {#if only ? only.attribute === 'budget' : view.priceRange}
      <section class="stack">
        {#if !only}<h3 class="eyebrow">Price</h3>{/if}
        <PriceRange bind:this={priceRange} price={view.state.price} range={view.priceRange} />
      </section>
    {/if}
    {#each facets as facet (facet.attribute)}
      <section class="stack">
        {#if !only}<h3 class="eyebrow">{facet.label}</h3>{/if}
        <FacetValues {facet} />
        {#if facet.span}
          <QuantityRange
            bind:this={ranges[facet.attribute]}
            {facet}
            span={facet.span}
            wishes={wantsOn(view.state, facet.attribute)}
          />
        {/if}
      </section>
    {/each}
  </div>
  {#snippet footer()}
    <p class="muted" role="status">{describeCount(view)}</p>
    <button class="button primary" onclick={close}>Done</button>
  {/snippet}
</Dialog>

<style>
  .filters {
    --gap: var(--space-5);
  }

  section {
    --gap: var(--space-2);
  }

  p {
    flex: 1;
    align-self: center;
    font-size: var(--text-sm);
  }
</style>
