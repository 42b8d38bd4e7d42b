<!-- @component The share of sessions won by each turn. Two runs stand out, and the rest are the background. -->
<script lang="ts">
  import { MAX_TURNS } from '../../../evaluation/score.ts';
  import type { Run } from '../../../evaluation/study.ts';
  import ScrollingTable from '../ScrollingTable.svelte';
  import { percent } from '../words.ts';
  import './colors.css';

  let { runs, chosen, rival }: { runs: Run[]; chosen: Run; rival?: Run } = $props();

  const HEIGHT = 230;
  const MARGIN = { top: 10, right: 10, bottom: 40, left: 42 };
  const TURNS = Array.from({ length: MAX_TURNS }, (_, index) => index + 1);
  let width = $state(320);

  const x = (turn: number) =>
    MARGIN.left + ((width - MARGIN.left - MARGIN.right) * (turn - 1)) / (MAX_TURNS - 1);
  const y = (share: number) => MARGIN.top + (HEIGHT - MARGIN.top - MARGIN.bottom) * (1 - share);
  const wonBy = ({ report }: Run, turn: number) =>
    report.sessions.filter((each) => each.hit && each.first_hit_turn! <= turn).length / report.sample_count;
  const points = (run: Run) => TURNS.map((turn) => `${x(turn)},${y(wonBy(run, turn))}`).join(' ');
  const others = $derived(runs.filter((run) => run !== chosen && run !== rival));
  const summary = $derived(
    [1, 3, MAX_TURNS].map((turn) => `${percent(wonBy(chosen, turn))} by turn ${turn}`),
  );
</script>

<div bind:clientWidth={width}>
  <svg height={HEIGHT} role="img" aria-label="{chosen.label} finds {summary.join(', ')}.">
    {#each [0, 0.25, 0.5, 0.75, 1] as share (share)}
      <line x1={x(1)} x2={x(MAX_TURNS)} y1={y(share)} y2={y(share)} />
      <text x={MARGIN.left - 8} y={y(share) + 4} text-anchor="end">{percent(share)}</text>
    {/each}
    {#each TURNS as turn (turn)}
      <text x={x(turn)} y={y(0) + 18} text-anchor="middle">{turn}</text>
    {/each}
    <text x={x((MAX_TURNS + 1) / 2)} y={HEIGHT - 4} text-anchor="middle">Turn</text>
    {#each others as run (run.label)}
      <polyline class="other" points={points(run)} />
    {/each}
    {#if rival}<polyline class="rival" points={points(rival)} />{/if}
    <polyline class="main" points={points(chosen)} />
    {#each TURNS as turn (turn)}
      <circle cx={x(turn)} cy={y(wonBy(chosen, turn))} r="3.5" />
    {/each}
  </svg>
</div>
<ul class="plain-list cluster" aria-label="Key">
  <li class="main">{chosen.label}</li>
  {#if rival}<li class="rival">{rival.label}</li>{/if}
  {#if others.length}<li class="other">other runs</li>{/if}
</ul>
<details>
  <summary>The figures</summary>
  <ScrollingTable label="Targets found by each turn">
    <thead>
      <tr>
        <th scope="col">Run</th>
        {#each TURNS as turn (turn)}<th scope="col" class="number">{turn}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each runs as run (run.label)}
        <tr>
          <th scope="row">{run.label}</th>
          {#each TURNS as turn (turn)}<td class="number">{percent(wonBy(run, turn))}</td>{/each}
        </tr>
      {/each}
    </tbody>
  </ScrollingTable>
</details>

<style>
  svg {
    display: block;
    width: 100%;
  }

  line {
    stroke: var(--line);
  }

  text {
    fill: var(--muted);
    font-size: var(--text-xs);
  }

  polyline {
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.5;
    stroke-linejoin: round;
  }

  circle {
    fill: var(--accent);
  }

  .main {
    --ink: var(--accent);
  }

  .rival {
    --ink: var(--rival);
    --dashes: dashed;
    stroke-dasharray: 6 4;
  }

  .other {
    --ink: var(--line-strong);
    stroke-width: 1;
  }

  ul {
    column-gap: var(--space-4);
  }

  li,
  summary {
    font-size: var(--text-sm);
  }

  li::before {
    display: inline-block;
    width: 1.25rem;
    margin-right: var(--space-2);
    border-top: 2.5px var(--dashes, solid) var(--ink);
    vertical-align: middle;
    content: '';
  }
</style>
