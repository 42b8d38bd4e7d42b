<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from './Dialog.svelte';

  interface Props {
    title: string;
    action: string;
    onconfirm: () => void;
    onclose: () => void;
    children: Snippet;
  }

  let { title, action, onconfirm, onclose, children }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Dialog {title} {onclose}>
  <p>{@render children()}</p>
  {#snippet footer()}
    <button class="button quiet" onclick={() => onclose()}>Cancel</button>
    <button class="button danger" onclick={confirm}>{action}</button>
  {/snippet}
</Dialog>
