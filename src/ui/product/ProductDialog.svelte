<script lang="ts">
  import ArrowUpRight from '@lucide/svelte/icons/arrow-up-right';
  import Heart from '@lucide/svelte/icons/heart';
  import PackageOpen from '@lucide/svelte/icons/package-open';
  import { untrack } from 'svelte';
  import type { ProductCard } from '../../assistant/view.ts';
  import { messageOf } from '../../common/errors.ts';
  import { useApp } from '../context.ts';
  import Dialog from '../components/Dialog.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import { safeAddress } from './address.ts';
  import Detail from './Detail.svelte';

  let { id }: { id: string } = $props();

  const app = useApp();
  const { router } = app;
  const { canTurnDown, moreLike, turnDown } = app.taps;
  const loading = untrack(() => app.conversation.detail(id));
  const onclose = () => router.closeProduct();

  function closeAfter(act: (card: ProductCard) => void, card: ProductCard) {
    act(card);
    if (router.route.product !== null) onclose();
  }
</script>

{#snippet missing(title: string, words: string)}
  <Dialog {title} hideTitle {onclose}><EmptyState icon={PackageOpen} {title}>{words}</EmptyState></Dialog>
{/snippet}

{#await loading then detail}
  {#if detail}
    {const { card } = $derived(detail)}
    {const saved = $derived(app.saved.has(card.id))}
    {const address = $derived(safeAddress(card.url))}
    <Dialog title={card.title || 'Product'} size="wide" hideTitle {onclose}>
      <Detail {detail} />
      {#snippet footer()}
        <div class="cluster steer">
          <button class="button quiet small" onclick={() => closeAfter(moreLike, card)}>
            More like this
          </button>
          {#if canTurnDown()}
            <button class="button quiet small" onclick={() => closeAfter(turnDown, card)}>Not this</button>
          {/if}
        </div>
        <button
          class={['button save', { danger: saved, terse: address }]}
          aria-pressed={saved}
          onclick={() => app.saved.toggle(card)}
        >
          <Heart size={17} fill={saved ? 'currentColor' : 'none'} /> <span>Save</span>
        </button>
        {#if address}
          <a class="button primary" href={address} target="_blank" rel="noopener noreferrer">
            <span>{card.soldOut ? 'See it' : 'Buy'} <span class="where">in the shop</span></span>
            <span class="visually-hidden">(opens a new tab)</span>
            <ArrowUpRight size={17} />
          </a>
        {/if}
      {/snippet}
    </Dialog>
  {:else}
    {@render missing('This product is gone', 'It is no longer in the catalog.')}
  {/if}
{:catch error}
  {@render missing('This product could not be opened', messageOf(error))}
{/await}

<style>
  .steer {
    gap: 0;
    margin-inline: calc(-1 * var(--space-3)) auto;
  }

  .save {
    min-width: var(--control-height);
  }

  /* One row of actions leaves the sheet to the listing. */
  @media (max-width: 40rem) {
    .steer {
      margin-left: calc(-1 * var(--space-2));
    }

    .steer .button {
      padding-inline: var(--space-2);
    }

    .primary {
      gap: var(--space-1);
      padding-inline: var(--space-4) var(--space-3);
    }

    .where {
      display: none;
    }
  }
</style>
