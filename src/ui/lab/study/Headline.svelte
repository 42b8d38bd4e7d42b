<script lang="ts">
  import { formatInterval, formatScore } from '../../../evaluation/format.ts';
  import type { Run } from '../../../evaluation/study.ts';
  import Panel from '../Panel.svelte';
  import { percent } from '../words.ts';

  let { run }: { run: Run } = $props();

  const figures = $derived([
    ['Score', formatScore(run.score.mean), `95%: ${formatInterval(run.score)}`],
    ['Hit rate', percent(run.report.hit_rate_at_10, 1), 'listed within ten turns'],
    ['MRR', run.report.mrr.toFixed(3), 'mean of 1 / rank'],
    ['Turns', run.report.mttc.toFixed(2), 'to a hit; a miss is 11'],
  ]);
</script>

<Panel title={run.label}>
  <dl>
    {#each figures as [name, figure, hint] (name)}
      <div>
        <dt class="eyebrow">{name}</dt>
        <dd class="figure">{figure}</dd>
        <dd class="muted">{hint}</dd>
      </div>
    {/each}
  </dl>
</Panel>

<style>
  dl {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
    gap: var(--space-4);
    font-size: var(--text-xs);
  }

  .figure {
    font: 450 var(--text-2xl) / 1.2 var(--font-display);
  }

  div:first-child .figure {
    color: var(--accent);
  }
</style>
