<script lang="ts">
  import type { View } from '../../assistant/view.ts';
  import { capitalize } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import Dialog from '../components/Dialog.svelte';
  import { restorable, type Subject } from './chips.ts';
  import PriceRange from './PriceRange.svelte';
  import Reword from './Reword.svelte';
  import WishEditor from './WishEditor.svelte';

  interface Props {
    view: View;
    subject: Subject;
    anchor: HTMLElement;
    onclose: () => void;
  }

  let { view, subject, anchor, onclose }: Props = $props();

  const { labelOf, taps } = useApp();
  const { tap } = taps;
  const TITLES = { category: 'Looking for', price: 'Budget', earlier: 'Earlier wishes' };
  const constraint = $derived(view.state.constraints.find(({ id }) => id === subject));
  const title = $derived(
    typeof subject === 'string' ? TITLES[subject] : capitalize(constraint ? labelOf(constraint) : 'wish'),
  );

  function restore(id: number, label: string) {
    tap(`Bring back ${label}`, { op: 'restore', id });
    onclose();
  }
</script>

<Dialog {title} {anchor} {onclose}>
  {#if subject === 'category'}
    <Reword sentence={(words) => `${words} instead of ${view.state.category?.value}`} ondone={onclose} />
  {:else if subject === 'price'}
    <PriceRange price={view.state.price} range={view.priceRange} onapply={onclose} />
  {:else if subject === 'earlier'}
    <ul class="plain-list">
      {#each restorable(view.state) as wish (wish.id)}
        {const label = $derived(labelOf(wish))}
        <li>
          {capitalize(label)}
          <button
            class="button small"
            aria-label="Bring back {label}"
            onclick={() => restore(wish.id, label)}
          >
            Bring back
          </button>
        </li>
      {/each}
    </ul>
  {:else if constraint}
    <WishEditor
      {constraint}
      facet={view.facets.find(({ attribute }) => attribute === constraint.attribute)}
      ondone={onclose}
    />
  {:else}
    <p class="muted">This wish no longer stands.</p>
  {/if}
</Dialog>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding-block: var(--space-1);
  }

  button {
    flex: none;
  }
</style>
