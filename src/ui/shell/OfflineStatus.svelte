<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { countOf, formatCount } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import Notice from '../components/Notice.svelte';
  import Progress from '../components/Progress.svelte';
  import SafariNotice from '../offline/SafariNotice.svelte';
  import { PHOTO_BUDGET_BYTES } from '../offline/photo-budget.ts';

  const { offline, updates } = useApp();
  let check = $state<'unasked' | 'running' | 'done'>('unasked');

  async function checkForUpdate() {
    check = 'running';
    await updates.check();
    check = 'done';
  }
</script>

<section class="stack">
  <h3 class="eyebrow">On this device</h3>
  {#if offline.status === 'ready'}
    <Notice tone="good">
      The shop is stored here and works with no connection.
      {#if offline.photoCover === 'none'}Its photos are not stored, so drawings stand in for them then.{/if}
      {#if !offline.persisted}The browser may clear it if space runs short.{/if}
    </Notice>
    <SafariNotice />
  {:else if offline.status === 'preparing'}
    <Progress label="Storing the shop on this device" />
  {:else}
    <Notice tone="warn">The shop needs a connection here. {offline.reason}</Notice>
  {/if}

  {#if offline.photos.total}
    {const { stored, total, done } = $derived(offline.photos)}
    {#if done}
      <p class="muted">
        {formatCount(stored)} of {countOf(total, 'photo')} stored, in at most {PHOTO_BUDGET_BYTES / 1e6} MB.
      </p>
    {:else}
      <Progress
        label="Storing photos"
        value={stored / total}
        detail="{formatCount(stored)} of {formatCount(total)}"
      />
    {/if}
  {/if}

  <div class="cluster">
    {#if offline.canInstall}
      <button class="button primary" onclick={() => offline.install()}>
        <Download size={16} /> Install the shop
      </button>
    {/if}
    {#if updates.available}
      <button class="button primary" disabled={updates.applying} onclick={() => updates.apply()}>
        Update now
      </button>
    {:else}
      <button class="button" onclick={checkForUpdate}>Check for a new version</button>
    {/if}
  </div>
  <p class="muted" role="status">
    {#if check === 'running'}
      Checking…
    {:else if check === 'done' && !updates.available}
      {updates.problem ??
        (updates.unchecked ? `The check failed. ${updates.unchecked}` : 'No new version was found.')}
    {/if}
  </p>
</section>

<style>
  section {
    --gap: var(--space-3);
    font-size: var(--text-sm);
  }
</style>
