<!-- @component The chosen files: what was read from them, the controls that correct it, and the button that finishes. -->
<script lang="ts">
  import { formatBytes } from '../../common/format.ts';
  import Notice from '../components/Notice.svelte';
  import Progress from '../components/Progress.svelte';
  import ColumnTable from './ColumnTable.svelte';
  import FileFindings from './FileFindings.svelte';
  import FilePicker from './FilePicker.svelte';
  import type { ImportRun } from './import-run.svelte.ts';
  import Overview from './Overview.svelte';
  import Setting from './Setting.svelte';
  import { FILE_SETTINGS, withoutOptions } from './settings.ts';

  interface Props {
    run: ImportRun;
    ondone: () => void;
    oncancel: () => void;
    onchoose: (files: File[]) => void;
  }

  let { run, ondone, oncancel, onchoose }: Props = $props();
  const preview = $derived(run.reading?.kind === 'export' ? run.reading.preview : undefined);
  const doubt = $derived(run.reading?.kind === 'doubt' ? run.reading.doubt : undefined);
  // One list for a preview and for a file with no title yet, so that choosing one keeps the table, and the focus in it.
  const reports = $derived(preview?.summary.files ?? (doubt?.columns ? [undefined] : []));
  const isFinishing = $derived(run.activity !== null && run.activity.step !== 'reading');

  const canFinish = $derived(run.activity ? !isFinishing && preview !== undefined : run.isRead);
  let panel: HTMLElement;

  // A question's control goes away once it is answered, and a button is disabled while it works.
  $effect(() => {
    if (!run.activity && document.activeElement === document.body) panel.focus({ preventScroll: true });
  });

  async function finish() {
    if (await run.finish()) ondone();
  }
</script>

<section class="panel stack" aria-label="Chosen files" tabindex="-1" bind:this={panel}>
  <ul class="plain-list files">
    {#each run.files as file, index (index)}
      <li><strong>{file.name}</strong> <span class="muted">{formatBytes(file.size)}</span></li>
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
    <Notice tone="warn">
      {doubt.problem}
      {doubt.setting === 'columns' ? 'If one of them is the title, choose it below.' : ''}
    </Notice>
    {#if doubt.setting !== 'columns'}
      <div class="fields"><Setting {run} name={doubt.setting} choices={doubt.choices} asked /></div>
    {/if}
  {:else if run.reading?.kind === 'built'}
    <p>This is a built catalog, ready to open.</p>
  {/if}
  {#if preview && !run.problem}<Overview {preview} />{/if}
  {#if preview || run.reading?.kind === 'built'}
    <fieldset class="fields" disabled={isFinishing}>
      <label>Catalog name <input class="field" maxlength="80" bind:value={run.name} /></label>
      {#if preview}
        <Setting {run} name="currency" placeholder={preview.summary.currency ?? undefined} />
        <Setting {run} name="shopUrl" />
      {/if}
    </fieldset>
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
    {#each reports as file, index (index)}
      <section class="panel stack">
        {#if file}<FileFindings {file} />{/if}
        <ColumnTable
          columns={file?.columns ?? doubt?.columns ?? []}
          fixed={file?.format === 'contest'}
          open={!file || file.format === 'table'}
          oncorrect={(column, field) => run.correct(column, field)}
        />
      </section>
    {/each}
    <details class="panel">
      <summary>How the files are read</summary>
      <div class="fields">
        {#each FILE_SETTINGS.filter((name) => name !== doubt?.setting) as name (name)}<Setting
            {run}
            {name}
          />{/each}
      </div>
    </details>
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

  .files {
    overflow-wrap: anywhere;
  }

  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(14rem, 100%), 1fr));
    gap: var(--space-3) var(--space-4);
  }

  .fields :global(label) {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .fields :global(.field) {
    font-weight: 400;
  }

  fieldset :global(summary) {
    padding-block: var(--space-1);
    font-weight: 600;
    cursor: pointer;
  }

  details .fields {
    margin-top: var(--space-3);
  }
</style>
