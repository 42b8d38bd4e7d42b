<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import Upload from '@lucide/svelte/icons/upload';
  import { useApp } from '../context.ts';
  import { Attempt } from '../components/attempt.svelte.ts';
  import Confirm from '../components/Confirm.svelte';
  import { downloadFile } from '../components/download.ts';
  import Notice from '../components/Notice.svelte';
  import SafariNotice from '../offline/SafariNotice.svelte';
  import { readBackup, type Backup } from '../storage/backup.ts';
  import { describeAdded, doubtAbout, markOf } from './restore.ts';

  const app = useApp();
  const attempt = new Attempt();
  let outcome = $state('');
  let confirming = $state(false);
  let doubted = $state.raw<{ backup: Backup; doubt: string } | null>(null);
  let picker: HTMLInputElement;

  function report(work: () => Promise<string>) {
    outcome = '';
    void attempt.run(async () => (outcome = await work()));
  }

  async function exportAll() {
    const file = await app.data.export(markOf(app));
    downloadFile(file.name, file, file.type);
    return `Exported as ${file.name}.`;
  }

  async function importPicked() {
    const file = picker.files?.[0];
    // Or picking the same file again would send no event.
    picker.value = '';
    if (!file) return '';
    const backup = await readBackup(file);
    const doubt = await doubtAbout(app, backup);
    if (!doubt) return restore(backup);
    doubted = { backup, doubt };
    return '';
  }

  async function restore(backup: Backup) {
    const added = await app.data.import(backup);
    // The backup may hold later turns of the conversation on the screen.
    void app.conversation.reopen(app.conversation.id);
    return describeAdded(app, added);
  }

  async function erase() {
    await app.data.erase();
    await Promise.all([app.library.erase(), app.labStore.erase()]);
    return 'Everything has been erased.';
  }
</script>

<div class="stack">
  <p class="muted">
    Your conversations, saved products and profile are kept in this browser, and are sent nowhere.
    {#if app.embedding}The site that you are on can see what you search for and open here.{/if}
  </p>
  <SafariNotice />
  <div aria-live="polite">
    {#if attempt.problem}
      <Notice tone="bad">{attempt.problem}</Notice>
    {:else if outcome}
      <Notice tone="good">{outcome}</Notice>
    {/if}
  </div>
  <section class="panel">
    <h3>Take it with you</h3>
    <p class="muted">One file holds it all. Importing a file adds to what is here.</p>
    <div class="cluster">
      <button class="button" onclick={() => report(exportAll)}><Download size={16} /> Export</button>
      <button class="button" onclick={() => picker.click()}><Upload size={16} /> Import</button>
      <input
        type="file"
        hidden
        accept=".json,application/json"
        bind:this={picker}
        onchange={() => report(importPicked)}
      />
    </div>
  </section>
  <section class="panel">
    <h3>Leave no trace</h3>
    <p class="muted">The shop itself stays, and still works offline.</p>
    <button class="button danger" onclick={() => (confirming = true)}>
      <Trash size={16} /> Erase everything
    </button>
  </section>
</div>

{#if doubted}
  <Confirm
    title="This backup seems to be another shop’s"
    action="Import anyway"
    onconfirm={() => report(() => restore(doubted!.backup))}
    onclose={() => (doubted = null)}
  >
    {doubted.doubt} Its searches may find nothing here, and its saved products may show as gone.
  </Confirm>
{/if}
{#if confirming}
  <Confirm
    title="Erase everything?"
    action="Erase"
    onconfirm={() => report(erase)}
    onclose={() => (confirming = false)}
  >
    All conversations, saved products, imported catalogs, lab results and your profile will be removed from
    this device. This cannot be undone.
  </Confirm>
{/if}

<style>
  .stack {
    --gap: var(--space-3);
  }

  p {
    font-size: var(--text-sm);
  }

  section p {
    margin: var(--space-1) 0 var(--space-3);
  }
</style>
