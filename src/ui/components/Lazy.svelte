<!-- @component Fetches code when it is first shown, and says so if that fails. -->
<script lang="ts" generics="Loaded">
  import type { Snippet } from 'svelte';
  import Notice from './Notice.svelte';

  interface Props {
    load: () => Promise<{ default: Loaded }>;
    children: Snippet<[Loaded]>;
  }

  let { load, children }: Props = $props();
</script>

{#await load() then loaded}
  {@render children(loaded.default)}
{:catch}
  <Notice tone="bad">
    This part of the shop could not be loaded. Check your connection, then reload.
    {#snippet actions()}
      <button class="button small" onclick={() => location.reload()}>Reload</button>
    {/snippet}
  </Notice>
{/await}
