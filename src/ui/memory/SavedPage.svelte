<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart';
  import { messageOf } from '../../common/errors.ts';
  import { countOf } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import Notice from '../components/Notice.svelte';
  import SafariNotice from '../offline/SafariNotice.svelte';
  import CatalogStatus from '../opening/CatalogStatus.svelte';
  import Card from '../product/Card.svelte';
  import GoneCard from './GoneCard.svelte';

  const { saved, engine, router } = useApp();
  let entries = $state.raw<Awaited<ReturnType<typeof saved.cards>>>([]);
  let problem = $state('');

  $effect(() => {
    if (engine.status !== 'ready') return;
    let current = true;
    saved.cards().then(
      (found) => current && ([entries, problem] = [found, '']),
      (error) => current && (problem = messageOf(error)),
    );
    return () => (current = false);
  });
</script>

<div class="stack">
  <div>
    <h1>Saved</h1>
    {#if saved.items.length}<p class="muted">
        {countOf(saved.items.length, 'product')}, kept on this device
      </p>{/if}
  </div>
  {#if saved.items.length}<SafariNotice />{/if}
  {#if problem}<Notice tone="bad">{problem}</Notice>{/if}
  {#if !saved.items.length}
    <EmptyState icon={Heart} title="Nothing saved yet">
      Tap the heart on a product, and it will wait for you here.
      {#snippet actions()}<a class="button primary" href={router.shopAddress}>Find something</a>{/snippet}
    </EmptyState>
  {:else if engine.status !== 'ready'}
    <CatalogStatus />
  {:else}
    <h2 class="visually-hidden">Products</h2>
    <div class="product-grid" tabindex="-1">
      {#each entries as { item, card } (item.id)}
        {#if card}
          <Card {card} />
        {:else}
          <GoneCard title={item.title} look={item.look} onremove={() => saved.remove(item.id)} />
        {/if}
      {/each}
    </div>
  {/if}
</div>
