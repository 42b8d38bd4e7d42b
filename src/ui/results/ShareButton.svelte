<script lang="ts">
  import Share from '@lucide/svelte/icons/share-2';
  import Dialog from '../components/Dialog.svelte';
  import { useApp } from '../context.ts';
  import { siteUrl } from '../storage/scope.ts';

  const { router, toast, engine } = useApp();

  /** The link, shown for copying by hand where the browser gives no clipboard. */
  let uncopied = $state('');
  const about = $derived(
    engine.imported
      ? `It opens only where “${engine.imported.name}” has been imported.`
      : 'It holds this search, not your conversation.',
  );

  async function share() {
    const link = new URL(router.shopAddress, siteUrl).href;
    try {
      await navigator.clipboard.writeText(link);
      toast.show(`Link copied. ${about}`);
    } catch {
      uncopied = link;
    }
  }
</script>

<button class="button small quiet terse" onclick={share}><Share size={16} /> <span>Share</span></button>

{#if uncopied}
  <Dialog title="Share this search" onclose={() => (uncopied = '')}>
    <label class="stack">
      Copy this link. {about}
      <input
        class="field"
        readonly
        value={uncopied}
        onfocus={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  </Dialog>
{/if}
