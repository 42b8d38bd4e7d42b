<!-- @component A plain message with a way forward. A `bad` one is announced at once. -->
<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Info from '@lucide/svelte/icons/info';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Snippet } from 'svelte';

  interface Props {
    tone?: 'info' | 'good' | 'warn' | 'bad';
    children: Snippet;
    actions?: Snippet;
  }

  let { tone = 'info', children, actions }: Props = $props();
  const Icon = $derived({ info: Info, good: CircleCheck, warn: TriangleAlert, bad: TriangleAlert }[tone]);
</script>

<div class="notice {tone}" role={tone === 'bad' ? 'alert' : 'status'}>
  <div class="words">
    <Icon size={18} />
    <div>{@render children()}</div>
  </div>
  {#if actions}<div class="cluster">{@render actions()}</div>{/if}
</div>

<style>
  .notice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--fill, var(--accent-soft));
    font-size: var(--text-sm);
  }

  .words {
    display: grid;
    flex: 1 1 14rem;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
  }

  .words > :global(svg) {
    margin-top: 1px;
    color: var(--ink, var(--accent));
  }

  .cluster {
    margin-left: auto;
  }

  .good {
    --fill: var(--good-soft);
    --ink: var(--good);
  }

  .warn {
    --fill: var(--warn-soft);
    --ink: var(--warn);
  }

  .bad {
    --fill: var(--bad-soft);
    --ink: var(--bad);
  }
</style>
