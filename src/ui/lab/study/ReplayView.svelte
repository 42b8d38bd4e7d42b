<script lang="ts">
  import { describeOutcome } from '../../../evaluation/format.ts';
  import type { Replay } from '../../../evaluation/replay.ts';
  import Notice from '../../components/Notice.svelte';
  import Panel from '../Panel.svelte';
  import Exchange from '../trace/Exchange.svelte';
  import TraceView from '../trace/TraceView.svelte';
  import TurnPicker from '../trace/TurnPicker.svelte';
  import { SCENARIO_LABELS } from '../words.ts';

  let { replay }: { replay: Replay } = $props();

  let turn = $state(1);
  const { target, intent, turns } = $derived(replay);
  const played = $derived(turns[turn - 1]);
  const history = $derived(turns.flatMap(({ trace }) => trace ?? []));
  const standing = $derived.by(() => {
    if (played.hit) return `The target is listed at rank ${played.rank}.`;
    if (played.rank) return 'The target is listed, but that counts only after the change of mind.';
    return `The target is not listed. It ranks ${played.place ?? 'beyond 100'}.`;
  });
</script>

<div class="stack">
  <Panel
    title="Target: {target.title || target.id}"
    hint="{SCENARIO_LABELS[replay.scenario_type]}. {describeOutcome(replay)}."
  >
    <ul class="plain-list" aria-label="What the shopper can disclose">
      <li><span class="badge">category</span> {intent.category}</li>
      {#each intent.hard as entry, index (index)}<li><span class="badge">hard</span> {entry}</li>{/each}
      {#each intent.soft as entry, index (index)}<li><span class="badge">soft</span> {entry}</li>{/each}
    </ul>
  </Panel>

  <TurnPicker {turn} last={turns.length} onpick={(chosen) => (turn = chosen)} />
  <Exchange said={played.message} reply={played.reply} />
  {#if played.fault !== null}<Notice tone="bad">The reply failed: {played.fault}</Notice>{/if}
  <Panel title="Listed" hint={standing}>
    {#if played.listed.length}
      <ol>
        {#each played.listed as { id, title } (id)}
          <li>
            {title || id}
            {#if id === target.id}<span class="badge good">target</span>{/if}
          </li>
        {/each}
      </ol>
    {/if}
  </Panel>
  {#if played.trace}
    <TraceView
      trace={played.trace}
      {history}
      earlier={turns.slice(0, turn - 1).flatMap(({ trace }) => trace?.events ?? [])}
      target={target.id}
    />
  {/if}
</div>

<style>
  li {
    padding-block: 0.1rem;
    font-size: var(--text-sm);
  }

  ul li {
    display: grid;
    grid-template-columns: 4.5rem minmax(0, 1fr);
    align-items: baseline;
    justify-items: start;
    gap: var(--space-2);
  }

  ol {
    margin: 0;
    padding-left: var(--space-5);
  }
</style>
