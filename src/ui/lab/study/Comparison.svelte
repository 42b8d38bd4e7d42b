<script lang="ts">
  import type { Estimate } from '../../../evaluation/bootstrap.ts';
  import { formatChange, formatInterval, formatScore } from '../../../evaluation/format.ts';
  import type { Run } from '../../../evaluation/study.ts';
  import Interval from '../charts/Interval.svelte';
  import ScrollingTable from '../ScrollingTable.svelte';
  import { percent } from '../words.ts';

  let { runs, chosen, onchoose }: { runs: Run[]; chosen: Run; onchoose: (run: Run) => void } = $props();

  const name = $props.id();
  const from = $derived(Math.min(...runs.map(({ score }) => score.low)));
  const to = $derived(Math.max(...runs.map(({ score }) => score.high)));
  const toneOf = ({ low, high }: Estimate) => (low > 0 ? 'good' : high < 0 ? 'bad' : '');
</script>

<ScrollingTable label="Runs side by side">
  <thead>
    <tr>
      <th scope="col">Run</th>
      <th scope="col" class="number">Score</th>
      <th scope="col" class="number">Change</th>
      <th scope="col">Interval</th>
      <th scope="col" class="number">Hits</th>
      <th scope="col" class="number">MRR</th>
      <th scope="col" class="number">Turns</th>
    </tr>
  </thead>
  <tbody>
    {#each runs as run (run.label)}
      <tr class={{ chosen: run === chosen }}>
        <th scope="row">
          <label>
            <input type="radio" {name} checked={run === chosen} onchange={() => onchoose(run)} />
            {run.label}
          </label>
        </th>
        <td class="number"><b>{formatScore(run.score.mean)}</b></td>
        <td class="number">
          {#if run.difference}
            <span class="badge {toneOf(run.difference)}">{formatChange(run.difference.mean)}</span>
          {/if}
        </td>
        <td class="plot" title={formatInterval(run.score)}>
          <Interval estimate={run.score} {from} {to} strong={run === chosen} />
          <span class="visually-hidden">{formatInterval(run.score)}</span>
        </td>
        <td class="number">{percent(run.report.hit_rate_at_10, 1)}</td>
        <td class="number">{run.report.mrr.toFixed(3)}</td>
        <td class="number">{run.report.mttc.toFixed(2)}</td>
      </tr>
    {/each}
  </tbody>
</ScrollingTable>
<p class="muted">
  {#if chosen.difference}
    Against {chosen.baseline}, session by session, {chosen.label} differs by
    {formatChange(chosen.difference.mean)} (95% interval {formatInterval(chosen.difference, formatChange)}).
  {/if}
  A change is colored only where its interval leaves out zero.
</p>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    color: var(--text);
    white-space: normal;
    cursor: pointer;
  }

  input {
    flex: none;
    margin: 0;
  }

  .chosen {
    background: var(--accent-soft);
  }

  .plot {
    width: 26%;
    min-width: 7rem;
  }

  p {
    font-size: var(--text-sm);
  }

  @media (max-width: 30rem) {
    tr > :is(th, td) {
      padding-inline: var(--space-1);
    }

    .plot {
      min-width: 4rem;
    }

    /* The chosen run's own panel has these figures. */
    tr > :nth-child(n + 5) {
      display: none;
    }
  }
</style>
