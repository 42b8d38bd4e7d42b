<script lang="ts">
  import type { Trace } from '../../../assistant/trace.ts';
  import type { DialogueEvent } from '../../../dialogue/patch.ts';
  import { eventDescriber } from '../../../evaluation/describe-event.ts';
  import { countOf } from '../../../common/format.ts';
  import { useApp } from '../../context.ts';

  let { trace, earlier }: { trace: Trace; earlier: DialogueEvent[] } = $props();

  const app = useApp();
  const TONES: Partial<Record<DialogueEvent['op'], string>> = {
    add: 'good',
    restore: 'good',
    remove: 'bad',
    reject: 'bad',
  };
  const describe = $derived(eventDescriber(earlier, app.engine.info?.currency ?? ''));
</script>

{#snippet list(events: DialogueEvent[], withData: boolean)}
  <ol class="plain-list">
    {#each events as event, index (index)}
      <li>
        <span class="badge {TONES[event.op] ?? ''}">{event.op}</span>
        <span>{describe(event)}</span>
        {#if withData}<code class="muted">{JSON.stringify(event)}</code>{/if}
      </li>
    {/each}
  </ol>
{/snippet}

{#if trace.patch.length}{@render list(trace.patch, false)}{:else}<p class="muted">Nothing changed.</p>{/if}
{#if trace.events.length}
  <details>
    <summary>{countOf(trace.events.length, 'event')} added to the log</summary>
    {@render list(trace.events, true)}
  </details>
{/if}

<style>
  ol,
  summary {
    font-size: var(--text-sm);
  }

  summary {
    padding-block: var(--space-1);
  }

  ol {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-2);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    place-items: baseline start;
    overflow-wrap: anywhere;
  }

  code {
    grid-column: 1 / -1;
    margin-top: var(--space-1);
    font-size: var(--text-xs);
  }
</style>
