<script lang="ts">
  import { findingPlaces } from '../../../catalog/import/format-summary.ts';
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

  .places {
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
