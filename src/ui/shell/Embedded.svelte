<!-- @component What the shop does as the widget's frame: it takes messages, keeps the focus and closes on Escape. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import type { ToFrame } from '../../widget/protocol.ts';
  import { useApp } from '../context.ts';
  import type { Embedding } from './embedding.ts';
  import { wrapTab } from './trap-focus.ts';

  let { embedding }: { embedding: Embedding } = $props();

  const { conversation, router, updates } = useApp();

  onMount(() => {
    // Or scrolling past the last product would scroll the owner's page.
    document.documentElement.style.overscrollBehavior = 'contain';
    const stop = embedding.listen(open);
    embedding.tell({ type: 'ready' });
    return stop;
  });

  // The owner's pages show today's prices, and so must this.
  $effect(() => {
    if (updates.available) void tick().then(() => updates.apply());
  });

  async function open({ message }: ToFrame) {
    const text = typeof message === 'string' ? message.trim() : '';
    if (text) {
      router.showShop();
      void conversation.send({ message: text });
    }
    await tick();
    // An on-screen keyboard would cover the answer.
    const wantsInput = !(text && matchMedia('(pointer: coarse)').matches);
    const input = wantsInput ? document.querySelector<HTMLElement>('[role=combobox]') : null;
    (input ?? document.querySelector('main'))?.focus({ preventScroll: true });
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.defaultPrevented || event.isComposing) return;
    wrapTab(event, document.body);
    if (event.key === 'Escape' && !document.querySelector('dialog[open]')) embedding.tell({ type: 'close' });
  }
</script>

<svelte:window {onkeydown} />
