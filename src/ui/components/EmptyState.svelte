<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import type { Snippet } from 'svelte';

  interface Props {
    icon: LucideIcon;
    title: string;
    children: Snippet;
    actions?: Snippet;
  }

  let { icon: Icon, title, children, actions }: Props = $props();
</script>

<div class="empty">
  <span class="disc"><Icon size={28} strokeWidth={1.5} /></span>
  <p class="title">{title}</p>
  <p class="muted">{@render children()}</p>
  {#if actions}<div class="cluster">{@render actions()}</div>{/if}
</div>

<style>
  .empty {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    max-width: 28rem;
    margin-inline: auto;
    padding: var(--space-7) var(--space-4);
    text-align: center;
  }

  .disc {
    display: grid;
    place-items: center;
    width: 4rem;
    height: 4rem;
    margin-bottom: var(--space-2);
    border-radius: 50%;
    background: var(--accent-soft);
    color: var(--accent);
  }

  .title {
    font: 450 var(--text-xl) / 1.2 var(--font-display);
  }

  .cluster {
    justify-content: center;
    margin-top: var(--space-3);
  }
</style>
