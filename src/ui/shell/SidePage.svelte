<!-- @component The frame of every page but the shop. -->
<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { useApp } from '../context.ts';

  let { narrow, children }: { narrow: boolean; children: Snippet } = $props();

  const { router } = useApp();
</script>

<div class={{ narrow }}>
  <a class="button quiet small" href={router.shopAddress}><ArrowLeft size={16} /> Back to the shop</a>
  {@render children()}
</div>

<style>
  div {
    max-width: 78rem;
    margin-inline: auto;
    padding: var(--space-4) var(--gutter) var(--space-7);
  }

  .narrow {
    max-width: 60rem;
  }

  a {
    margin: 0 0 var(--space-3) calc(-1 * var(--space-3));
  }
</style>
