<script lang="ts">
  import type { Piece } from './marks.ts';

  let { pieces }: { pieces: Piece[] } = $props();
</script>

{#each pieces as { text, marked }, index (index)}{#if marked}<mark>{text}</mark>{:else}{text}{/if}{/each}
