<script lang="ts">
  import { describeOutcome } from '../../../evaluation/format.ts';
  import { sessionScore, type Report } from '../../../evaluation/score.ts';
  import { countOf } from '../../../common/format.ts';
  import { SCENARIO_LABELS, scenariosOf } from '../words.ts';

  let { report, onreplay }: { report: Report; onreplay: (sampleId: string) => void } = $props();

  const PAGE = 12;
  let scenario = $state('');
  let idPart = $state('');
  let limit = $state(PAGE);

  const ordered = $derived(
    report.sessions
      .map((result) => ({ ...result, score: sessionScore(result) }))
      .sort((a, b) => a.score - b.score),
  );
  const matching = $derived(
    ordered.filter(
      (each) =>
        (!scenario || each.scenario_type === scenario) &&
        each.sample_id.toLowerCase().includes(idPart.trim().toLowerCase()),
    ),
  );
</script>

<div class="cluster">
  <select class="field" aria-label="Scenario" bind:value={scenario}>
    <option value="">Every scenario</option>
    {#each scenariosOf(report) as name (name)}<option value={name}>{SCENARIO_LABELS[name]}</option>{/each}
  </select>
  <input class="field" type="search" aria-label="Session id" placeholder="Session id" bind:value={idPart} />
  <span class="muted" role="status">{countOf(matching.length, 'session')}</span>
</div>
<ul class="plain-list">
  {#each matching.slice(0, limit) as result, index (index)}
    <li>
      <button onclick={() => onreplay(result.sample_id)}>
        <b><span class="visually-hidden">Replay </span>{result.sample_id}</b>
        <span class={['badge', { bad: !result.hit }]}>{result.score.toFixed(2)}</span>
        <span class="muted">{SCENARIO_LABELS[result.scenario_type]}. {describeOutcome(result)}.</span>
      </button>
    </li>
  {/each}
</ul>
{#if matching.length > limit}
  <button class="button small" onclick={() => (limit += 2 * PAGE)}>Show more sessions</button>
{/if}

<style>
  input {
    flex: 0 1 11rem;
    width: 7rem;
  }

  [role='status'] {
    font-size: var(--text-sm);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2);
  }

  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    width: 100%;
    height: 100%;
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-sm);
    font-size: var(--text-sm);
  }

  li button:hover {
    border-color: var(--line-strong);
  }

  li .muted {
    grid-column: 1 / -1;
    font-size: var(--text-xs);
  }

  b {
    font-weight: 600;
  }

  .button {
    justify-self: start;
  }
</style>
