<!-- @component A table that scrolls sideways by itself where the screen is too narrow. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, children }: { label: string; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
<div role="group" aria-label={label} tabindex="0">
  <table class="table">{@render children()}</table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
  }

  table {
    white-space: nowrap;
  }

  table :global(tbody tr:last-child > *) {
    border-bottom: 0;
  }
</style>
