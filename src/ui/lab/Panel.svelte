<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, hint, children }: { title: string; hint?: string; children: Snippet } = $props();
</script>

<section class="panel stack">
  <div>
    <h3>{title}</h3>
    {#if hint}<p class="muted">{hint}</p>{/if}
  </div>
  {@render children()}
</section>

<style>
  section {
    --gap: var(--space-3);
  }

  p {
    font-size: var(--text-sm);
  }
</style>
