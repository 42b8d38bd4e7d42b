<script lang="ts">
  import type { Component } from 'svelte';
  import { useApp } from '../context.ts';
  import Dialog from '../components/Dialog.svelte';
  import Lazy from '../components/Lazy.svelte';
  import type { OverlayName } from './overlay.svelte.ts';

  const app = useApp();
  const { conversation, router, overlay } = app;
  const DRAWERS: Record<
    Exclude<OverlayName, 'why'>,
    { title: string; load: () => Promise<{ default: Component }> }
  > = {
    menu: { title: 'Menu', load: () => import('./Menu.svelte') },
    conversations: { title: 'Conversations', load: () => import('../memory/Conversations.svelte') },
    profile: { title: 'Your profile', load: () => import('../memory/ProfileEditor.svelte') },
    data: { title: 'Your data', load: () => import('../memory/YourData.svelte') },
  };
  const product = $derived(router.route.product);
</script>

{#if overlay.open === 'why'}
  <Dialog title="Why these?" size="wide" onclose={overlay.close}>
    <Lazy load={() => import('../lab/WhyThese.svelte')}>
      {#snippet children(WhyThese)}
        <WhyThese turn={conversation.turns.length} trace={(turn: number) => conversation.trace(turn)} />
      {/snippet}
    </Lazy>
  </Dialog>
{:else if overlay.open}
  {#key overlay.open}
    {const { title, load } = $derived(DRAWERS[overlay.open])}
    <Dialog {title} size="side" onclose={overlay.close}>
      <Lazy {load}>
        {#snippet children(Drawer)}<Drawer />{/snippet}
      </Lazy>
    </Dialog>
  {/key}
{/if}

{#if product !== null && app.engine.status === 'ready'}
  {#key product}
    <Lazy load={() => import('../product/ProductDialog.svelte')}>
      {#snippet children(ProductDialog)}<ProductDialog id={product} />{/snippet}
    </Lazy>
  {/key}
{/if}
