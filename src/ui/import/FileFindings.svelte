<script lang="ts">
  import { describeForm, findingPlaces } from '../../../catalog/import/format-summary.ts';
  import type { FileSummary, Finding } from '../../../catalog/import/summary.ts';
  import { countOf } from '../../common/format.ts';
  import { withoutOptions } from './settings.ts';

  let { file }: { file: FileSummary } = $props();
</script>

{#snippet findings(list: Finding[], label: string, tone: string)}
  {#each list as finding (finding.reason)}
    <li>
      <p><span class="badge {tone}">{label}</span> {countOf(finding.count, 'row')}: {finding.reason}</p>
      <p class="muted places">{findingPlaces(finding)}</p>
    </li>
  {/each}
{/snippet}

<div class="file">
  <h2>{file.name}</h2>
  <p class="muted">{describeForm(file)} · {countOf(file.kept, 'product')}</p>
</div>
{#if file.leftOut.length || file.warnings.length || file.notes.length}
  <ul class="plain-list stack file">
    {@render findings(file.leftOut, 'Left out', 'bad')}
    {@render findings(file.warnings, 'Check', 'warn')}
    {#each file.notes as note (note)}<li>{withoutOptions(note)}</li>{/each}
  </ul>
{/if}

<style>
  .file {
    --gap: var(--space-3);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  h2 {
    font-size: var(--text-lg);
  }

  .places {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
