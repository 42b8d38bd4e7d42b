<!-- @component All that Winnow believes, each part of it open to change. -->
<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import History from '@lucide/svelte/icons/history';
  import type { View } from '../../assistant/view.ts';
  import { priceLabel, sortLabel } from '../../dialogue/labels.ts';
  import type { Operation } from '../../dialogue/patch.ts';
  import type { Constraint } from '../../dialogue/state.ts';
  import { countOf } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import Lazy from '../components/Lazy.svelte';
  import { NO_SEARCH } from '../navigation/search.ts';
  import Chip from './Chip.svelte';
  import { alternativesTogether, isSetAside, restorable, type Subject } from './chips.ts';

  let { view }: { view: View } = $props();

  const app = useApp();
  const { labelOf } = app;
  const { tap } = app.taps;
  let editing = $state.raw<{ subject: Subject; anchor: HTMLElement } | null>(null);
  const { category, price, sort, like, rejected } = $derived(view.state);
  const constraints = $derived(alternativesTogether(view.state.constraints));
  const earlier = $derived(restorable(view.state));
  const budget = $derived(priceLabel(price, app.engine.info?.currency ?? 'USD'));

  const edit = (subject: Subject) => (anchor: HTMLElement) => (editing = { subject, anchor });
  const remove = (label: string, operation: Operation) => () => tap(`Remove ${label}`, operation);

  function leadOf({ group, strength }: Constraint, before: Constraint | undefined) {
    if (group !== undefined && group === before?.group) return 'or';
    return strength === 'prefer' ? 'ideally' : undefined;
  }
</script>

{#snippet liked(label: string)}
  <Chip {label} soft onremove={remove(label, { op: 'like', product: null })} />
{/snippet}

<div class="cluster" role="group" aria-label="Your wishes" tabindex="-1">
  {#if category}
    <Chip
      label={category.value}
      relaxed={isSetAside(view, 'category')}
      onedit={edit('category')}
      onremove={remove(category.value, { op: 'setCategory', category: null })}
    />
  {/if}
  {#each constraints as constraint, index (constraint.id)}
    {const label = $derived(labelOf(constraint))}
    <Chip
      {label}
      lead={leadOf(constraint, constraints[index - 1])}
      avoid={constraint.polarity === 'avoid'}
      allergy={constraint.allergy}
      soft={constraint.strength === 'prefer'}
      relaxed={isSetAside(view, constraint.id)}
      onedit={edit(constraint.id)}
      onremove={remove(label, { op: 'remove', id: constraint.id, reason: 'removed' })}
    />
  {/each}
  {#if budget}
    <Chip
      label={budget}
      relaxed={isSetAside(view, 'budget')}
      onedit={edit('price')}
      onremove={remove(budget, { op: 'setPrice', price: NO_SEARCH.price })}
    />
  {/if}
  {#if like !== null}
    {#await app.shop.cards([like]).catch(() => []) then [card]}
      {@render liked(`like ${card?.title ?? 'an earlier product'}`)}
    {/await}
  {/if}
  {#if sort !== 'relevance'}
    <Chip
      label={sortLabel(sort)}
      soft
      onremove={remove(sortLabel(sort), { op: 'setSort', sort: 'relevance' })}
    />
  {/if}
  {#if rejected.length}
    <button
      class="button quiet small aside"
      aria-label="Bring back {countOf(rejected.length, 'hidden product')}"
      onclick={() => tap('Bring back what I hid', { op: 'unreject', products: rejected })}
    >
      <EyeOff size={15} /> <span class="roomy">Bring back</span>
      {rejected.length} hidden
    </button>
  {/if}
  {#if earlier.length}
    <button
      class="button quiet small aside"
      aria-label="Earlier wishes ({earlier.length})"
      aria-haspopup="dialog"
      onclick={({ currentTarget }) => edit('earlier')(currentTarget)}
    >
      <History size={15} /> <span class="roomy">Earlier wishes</span><span class="tight">
        {earlier.length}
      </span>
    </button>
  {/if}
</div>

{#if editing}
  {const { subject, anchor } = $derived(editing)}
  <Lazy load={() => import('./ChipEditor.svelte')}>
    {#snippet children(ChipEditor)}<ChipEditor
        {view}
        {subject}
        {anchor}
        onclose={() => (editing = null)}
      />{/snippet}
  </Lazy>
{/if}

<style>
  .cluster {
    gap: 0.4rem;
  }

  .button.aside {
    gap: 0.25em;
    min-height: 2rem;
    padding-inline: var(--space-2);
    color: var(--muted);
    font-size: var(--text-xs);
  }

  @media (width >= 56rem) {
    .tight {
      display: none;
    }
  }

  @media (width < 56rem) {
    .cluster {
      gap: 0.3rem;
    }

    .roomy {
      display: none;
    }
  }
</style>
