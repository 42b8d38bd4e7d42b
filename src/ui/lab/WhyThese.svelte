<!-- @component How any turn of the conversation came to its answer. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Trace } from '../../assistant/trace.ts';
  import { messageOf } from '../../common/errors.ts';
  import { useApp } from '../context.ts';
  import Notice from '../components/Notice.svelte';
  import Progress from '../components/Progress.svelte';
  import Exchange from './trace/Exchange.svelte';
  import TraceView from './trace/TraceView.svelte';
  import TurnPicker from './trace/TurnPicker.svelte';

  /** Each trace works a turn out again, so a long conversation is traced only near the chosen turn. */
  const TURNS_CHARTED = 8;

  let { turn: latest, trace }: { turn: number; trace: (turn: number) => Promise<Trace> } = $props();

  const app = useApp();
  let picked = $state<number | null>(null);
  let traces = $state.raw<Record<number, Trace>>({});
  let failure = $state<string | null>(null);
  let isOpen = true;

  const turn = $derived(Math.min(picked ?? latest, latest));
  const turns = $derived(app.conversation.turns);
  const charted = $derived.by(() => {
    const first = Math.max(1, Math.min(turn, latest - TURNS_CHARTED + 1));
    return Array.from({ length: Math.min(TURNS_CHARTED, latest) }, (_, index) => first + index);
  });

  async function fetchTraces() {
    failure = null;
    try {
      for (const wanted of [turn, ...charted]) {
        if (!isOpen || !wanted || traces[wanted]) continue;
        const fetched = await trace(wanted);
        traces = { ...traces, [wanted]: fetched };
      }
    } catch (error) {
      failure = messageOf(error);
    }
  }

  function pick(chosen: number) {
    picked = chosen;
    void fetchTraces();
  }

  onMount(() => {
    pick(latest);
    return () => (isOpen = false);
  });
</script>

<div class="stack">
  {#if !turn}
    <p class="muted">Ask for something first. This page then shows how Winnow came to its answer.</p>
  {:else}
    <TurnPicker {turn} last={latest} onpick={pick} />
    {#if turns[turn - 1]}<Exchange said={turns[turn - 1].said} reply={turns[turn - 1].reply} />{/if}
    {#if failure}
      <Notice tone="bad">
        {failure}
        {#snippet actions()}<button class="button small" onclick={fetchTraces}>Try again</button>{/snippet}
      </Notice>
    {/if}
    {#if traces[turn]}
      <TraceView
        trace={traces[turn]}
        history={charted.flatMap((each) => traces[each] ?? [])}
        earlier={turns.slice(0, turn - 1).flatMap(({ events }) => events)}
      />
    {:else if !failure}
      <Progress label="Working the turn out again" />
    {/if}
  {/if}
</div>
