<script lang="ts">
  import { technicalScore } from '../../../evaluation/score.ts';
  import type { Scenario } from '../../../contest/simulator/sessions.ts';
  import type { Run } from '../../../evaluation/study.ts';
  import { countOf } from '../../../common/format.ts';
  import { SCENARIO_LABELS, scenariosOf } from '../words.ts';
  import Bars, { type Bar } from './Bars.svelte';

  let { chosen, rival }: { chosen: Run; rival?: Run } = $props();

  function barOf({ label, report }: Run, scenario: Scenario, tone: Bar['tone']): Bar {
    const value = technicalScore(report.scenario_metrics[scenario]!);
    return { label, value, text: value.toFixed(3), tone };
  }
</script>

{#each scenariosOf(chosen.report) as scenario (scenario)}
  <div class="stack">
    <h4>
      {SCENARIO_LABELS[scenario]}
      <span class="muted">{countOf(chosen.report.scenario_metrics[scenario]!.sample_count, 'session')}</span>
    </h4>
    <Bars
      max={1}
      bars={[barOf(chosen, scenario, 'main'), ...(rival ? [barOf(rival, scenario, 'rival')] : [])]}
    />
  </div>
{/each}

<style>
  div {
    --gap: var(--space-1);
  }

  h4 {
    font-size: var(--text-sm);
  }

  span {
    margin-left: var(--space-1);
    font-weight: 400;
  }
</style>
