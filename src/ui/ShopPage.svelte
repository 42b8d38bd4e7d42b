<!-- @component The assistant stays mounted as the opening screen gives way to results, so typing is never cut off. -->
<script lang="ts">
  import Assistant from './assistant/Assistant.svelte';
  import { useApp } from './context.ts';
  import CatalogStatus from './opening/CatalogStatus.svelte';
  import Categories from './opening/Categories.svelte';
  import Starters from './opening/Starters.svelte';
  import Welcome from './opening/Welcome.svelte';
  import Results from './results/Results.svelte';

  const app = useApp();
  const { conversation, engine, router } = app;

  const opening = $derived(!conversation.turns.length && !conversation.pending.length && !router.expecting);
</script>

<div class={['shop', { opening }]}>
  <div class="talk">
    {#if opening}<Welcome />{:else}<h1 class="visually-hidden">{app.shopName}</h1>{/if}
    <Assistant {opening} />
    {#if opening}<Starters />{/if}
  </div>
  <div class="goods">
    {#if engine.status === 'failed' || !engine.info}
      <CatalogStatus />
    {:else if opening}
      <Categories categories={engine.info.categories} />
    {:else if conversation.view && conversation.turns.length}
      <Results view={conversation.view} />
    {/if}
  </div>
</div>

<style>
  .goods {
    min-width: 0;
    padding: 0 var(--gutter) var(--space-7);
  }

  .opening .talk {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    gap: var(--space-5);
    padding: var(--space-5) var(--gutter) var(--space-6);
  }

  @media (width < 56rem) {
    .goods {
      padding-bottom: 14rem;
    }

    .opening .goods {
      padding-bottom: 7rem;
    }
  }

  @media (width >= 56rem) {
    .shop {
      display: grid;
      grid-template-columns: var(--talk-width) minmax(0, 1fr);
      min-height: calc(100dvh - var(--header-height));
    }

    .goods {
      grid-column: 2;
    }

    /* Fixed, so that a banner above the results cannot push the input off the screen. */
    .shop:not(.opening) .talk {
      position: fixed;
      z-index: 6;
      inset: var(--header-height) auto 0 0;
      width: var(--talk-width);
      border-right: 1px solid var(--line);
      background: var(--surface);
    }

    .opening {
      grid-template-columns: minmax(0, 9fr) minmax(0, 10fr);
      align-items: center;
      gap: var(--space-4);
      max-width: 90rem;
      margin-inline: auto;
    }

    .opening .goods {
      padding-block: var(--space-6);
    }
  }
</style>
