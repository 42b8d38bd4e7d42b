<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import { countOf } from '../../../common/format.ts';
  import { downloadFile } from '../../components/download.ts';
  import Notice from '../../components/Notice.svelte';
  import { useApp } from '../../context.ts';
  import type { Outcome } from '../../storage/lab-store.ts';
  import ScenarioChart from '../charts/ScenarioChart.svelte';
  import TurnChart from '../charts/TurnChart.svelte';
  import Columns from '../Columns.svelte';
  import Panel from '../Panel.svelte';
  import Comparison from './Comparison.svelte';
  import Headline from './Headline.svelte';
  import { replayOf } from './lab.svelte.ts';
  import ReplayDialog from './ReplayDialog.svelte';
  import Sessions from './Sessions.svelte';

  let { outcome }: { outcome: Outcome } = $props();

  const app = useApp();
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const { runs, notes, result } = $derived(outcome.study);
  let chosen = $derived(runs[0]);
  let replayed = $state<string | null>(null);

  const rival = $derived(runs.find(({ label }) => label === chosen.baseline) ?? runs.at(1));
  const origin = $derived.by(() => {
    const { sessions, seed } = outcome.request;
    return sessions instanceof File ? `from ${sessions.name}` : `drawn with seed ${seed}`;
  });

  function download() {
    const { catalog, request, finishedAt } = outcome;
    const run = { catalog, options: request, finished_at: new Date(finishedAt).toISOString() };
    const text = JSON.stringify(
      { run, ...result },
      (_, value) => (value instanceof File ? value.name : value),
      2,
    );
    downloadFile('winnow-report.json', `${text}\n`, 'application/json');
  }
</script>

<div class="head cluster">
  <p>
    Catalog: <b>{outcome.catalog.name}</b>, {countOf(outcome.catalog.productCount, 'product')}.
    <span class="muted">
      {countOf(chosen.report.sample_count, 'session')}
      {origin}. Run on {dates.format(outcome.finishedAt)}.
    </span>
  </p>
  <button class="button small" onclick={download}><Download size={16} /> Download the report</button>
</div>
{#if outcome.catalog.sha256 !== app.engine.edition}
  <Notice tone="warn">These results are old: the catalog has changed since.</Notice>
{/if}
{#each notes as note (note)}<Notice tone="warn">{note}</Notice>{/each}

{#if runs.length > 1}
  <Panel title="Side by side" hint="Scores with their 95% intervals. Choose a run to see more of it below.">
    <Comparison {runs} {chosen} onchoose={(run) => (chosen = run)} />
  </Panel>
{/if}
<Headline run={chosen} />
<Columns>
  <Panel title="By scenario" hint="The score for each kind of session.">
    <ScenarioChart {chosen} {rival} />
  </Panel>
  <Panel title="By turn" hint="Targets found by the end of each turn.">
    <TurnChart {runs} {chosen} {rival} />
  </Panel>
</Columns>
<Panel title="Sessions" hint="Lowest score first. Open one to replay it.">
  <Sessions report={chosen.report} onreplay={(id) => (replayed = id)} />
</Panel>

{#if replayed !== null}
  <ReplayDialog
    title="{replayed}, {chosen.label}"
    replay={replayOf(app, outcome, chosen, replayed)}
    onclose={() => (replayed = null)}
  />
{/if}

<style>
  .head {
    justify-content: space-between;
  }

  b {
    font-weight: 600;
  }
</style>
