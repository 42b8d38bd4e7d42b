<!-- @component The chosen files: what was read from them, the controls that correct it, and the button that finishes. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Acceptable } from '../../../catalog/import/options.ts';
  import { formatBytes } from '../../common/format.ts';
  import Notice from '../components/Notice.svelte';
  import Progress from '../components/Progress.svelte';
  import FilePanel from './FilePanel.svelte';
  import FilePicker from './FilePicker.svelte';
  import type { ImportRun } from './import-run.svelte.ts';
  import Overview from './Overview.svelte';
  import Setting from './Setting.svelte';
  import { withoutOptions } from './settings.ts';

  interface Props {
    run: ImportRun;
    ondone: () => void;
    oncancel: () => void;
    onchoose: (files: File[]) => void;
  }

  let { run, ondone, oncancel, onchoose }: Props = $props();
  const preview = $derived(run.reading?.kind === 'export' ? run.reading.preview : undefined);
  const doubt = $derived(run.doubt);
  const isFinishing = $derived(run.activity !== null && run.activity.step !== 'reading');

  const canFinish = $derived(run.activity ? !isFinishing && preview !== undefined : run.isRead);
  let panel: HTMLElement;

  // A question's control goes away once it is answered, and a button is disabled while it works.
  $effect(() => {
    if (!run.activity && document.activeElement === document.body) panel.focus({ preventScroll: true });
  });

  function accept(file: number, results: string[] = []) {
    void run.adjustFile(file, {
      accept: [...(run.files[file].settings.accept ?? []), ...(results as Acceptable[])],
    });
  }

  async function finish() {
    if (await run.finish()) ondone();
  }
</script>

<section class="panel stack" aria-label="Chosen files" tabindex="-1" bind:this={panel}>
  <ul class="plain-list files">
    {#each run.files as { file, key }, index (key)}
      <li>
        <span><strong>{file.name}</strong> <span class="muted">{formatBytes(file.size)}</span></span>
        {#if run.files.length > 1}
          <button
            class="button quiet small icon"
            aria-label="Remove {file.name}"
            title="Remove"
            disabled={isFinishing}
            onclick={() => run.remove(index)}
          >
            <X size={18} />
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if run.problem}
    <Notice tone="bad">
      {withoutOptions(run.problem)} The shop is as it was.
      {#snippet actions()}
        {#if !run.isRead}<button class="button small" onclick={() => run.read()}>Try again</button>{/if}
      {/snippet}
    </Notice>
  {:else if doubt}
    {const { problem, setting, choices, file = 0 } = $derived(doubt)}
    <Notice tone="warn">
      {problem}
      {['columns', 'published', 'accept'].includes(setting) && doubt.columns?.length
        ? 'You can correct that below.'
        : ''}
      {#snippet actions()}
        {#if setting === 'accept'}
          <button class="button small" onclick={() => accept(file, choices)}>It is right as it is</button>
        {/if}
      {/snippet}
    </Notice>
    {#if setting !== 'columns' && setting !== 'published' && setting !== 'accept'}
      <div class="fields">
        <Setting
          settings={run.files[file].settings}
          name={setting}
          {choices}
          asked
          onchange={(change) => run.adjustFile(file, change)}
        />
      </div>
    {/if}
  {:else if run.reading?.kind === 'built'}
    <p>This is a built catalog, ready to open.</p>
  {/if}
  {#if preview && !run.problem}<Overview {preview} />{/if}
  {#if preview || run.reading?.kind === 'built'}
    <fieldset class="fields" disabled={isFinishing}>
      <label class="name">Catalog name <input class="field" maxlength="80" bind:value={run.name} /></label>
      {#if preview}
        {#each ['currency', 'shopUrl', 'timeZone'] as const as name (name)}
          <Setting
            settings={run.settings}
            {name}
            placeholder={(name === 'currency' && preview.summary.currency) || undefined}
            onchange={(change) => run.adjust(change)}
          />
        {/each}
      {/if}
    </fieldset>
    {#if run.namesake}
      <label class="replace">
        <input type="checkbox" disabled={isFinishing} bind:checked={run.replaces} />
        Replace “{run.namesake.name}” on this device, keeping its conversations and saved products
      </label>
    {/if}
  {/if}

  <div class="cluster">
    {#if run.problem && !run.reading}
      <FilePicker label="Choose other files" primary onfiles={onchoose} />
    {:else}
      <button class="button primary" disabled={!canFinish} onclick={finish}>Import and shop</button>
      {#if preview && !isFinishing}<FilePicker label="Add files" onfiles={(files) => run.add(files)} />{/if}
    {/if}
    <button class="button quiet" disabled={run.activity?.step === 'storing'} onclick={oncancel}>
      Cancel
    </button>
  </div>
  {#if run.activity}<Progress
      label={run.activity.label}
      value={run.activity.value}
      detail={run.activity.detail}
    />{/if}
</section>

{#if run.reading?.kind !== 'built' && (run.reading || run.problem)}
  <fieldset class="stack" disabled={isFinishing}>
    {#each run.files as { key }, index (key)}<FilePanel {run} {index} />{/each}
  </fieldset>
{/if}

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }

  section {
    outline: none;
  }

  .files li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }

  .fields,
  fieldset :global(.fields) {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-3) var(--space-4);
  }

  .name {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .name input {
    font-weight: 400;
  }

  .replace {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    font-size: var(--text-sm);
  }

  .replace input {
    flex: none;
    width: 1.25rem;
    height: 1.25rem;
    accent-color: var(--accent);
  }

  fieldset :global(summary) {
    padding-block: var(--space-1);
    font-weight: 600;
    cursor: pointer;
  }
</style>
