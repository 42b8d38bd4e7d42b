<!-- @component One file: what was found in it, what is held back, and the controls that correct it. -->
<script lang="ts">
  import { describeForm, tagList } from '../../../catalog/import/format-summary.ts';
  import { countOf } from '../../common/format.ts';
  import ColumnTable from './ColumnTable.svelte';
  import FileFindings from './FileFindings.svelte';
  import type { ImportRun } from './import-run.svelte.ts';
  import Setting from './Setting.svelte';
  import { FILE_SETTINGS } from './settings.ts';
  import Ticks from './Ticks.svelte';

  let { run, index }: { run: ImportRun; index: number } = $props();
  const { file, settings, columns, summary } = $derived(run.files[index]);
  const doubt = $derived(run.doubt?.file === index ? run.doubt : undefined);
  const corrections = $derived(settings.columns ?? {});
  const published = $derived(settings.published ?? []);

  const held = $derived(
    columns.flatMap(({ name, ref, guessed, field, example }) => {
      const checked = corrections[ref] === 'detail';
      const onchange = (isOn: boolean) => run.correct(index, ref, isOn ? 'detail' : undefined);
      const tags = summary?.heldTags?.column === name ? summary.heldTags.tags : undefined;
      if (guessed === 'tags' && (tags || checked))
        return { label: `The rest of ${name}`, example: tags && tagList(tags), checked, onchange };
      return field === 'held' || (guessed === 'held' && checked)
        ? { label: name, example, checked, onchange }
        : [];
    }),
  );
  const unknownStatuses = $derived(
    (doubt?.setting === 'published' ? doubt.choices : summary?.unknownStatuses) ?? [],
  );
  const statuses = $derived(
    [...new Set([...published, ...unknownStatuses])].sort().map((label) => ({
      label,
      checked: published.includes(label),
      onchange: (isOn: boolean) =>
        run.adjustFile(index, {
          published: isOn ? [...published, label] : published.filter((one) => one !== label),
        }),
    })),
  );
</script>

<section class="panel stack" aria-label="File {index + 1}, {file.name}">
  <div>
    <h2>{file.name}</h2>
    {#if summary}<p class="muted">{describeForm(summary)} · {countOf(summary.kept, 'product')}</p>{/if}
  </div>
  {#if summary}<FileFindings file={summary} />{/if}
  <Ticks
    legend="Unknown statuses"
    hint="Their rows are left out. Tick any that means published."
    ticks={statuses}
  />
  <Ticks
    legend="Held back"
    hint="The catalog is public, and these may be your own business. Tick any that shoppers should see."
    ticks={held}
  />
  {#if columns.length}
    <ColumnTable
      {columns}
      {corrections}
      fixed={summary?.format === 'contest'}
      open={summary?.format === 'table' || doubt !== undefined}
      oncorrect={(ref, field) => run.correct(index, ref, field)}
    />
  {/if}
  <details>
    <summary>How the file is read</summary>
    <div class="fields">
      {#each FILE_SETTINGS.filter((name) => name !== doubt?.setting) as name (name)}
        <Setting {settings} {name} onchange={(change) => run.adjustFile(index, change)} />
      {/each}
    </div>
  </details>
</section>

<style>
  h2 {
    font-size: var(--text-lg);
    overflow-wrap: anywhere;
  }

  p {
    font-size: var(--text-sm);
  }

  .fields {
    margin-top: var(--space-3);
  }
</style>
