<script lang="ts">
  import type { StageTrace } from '../../../assistant/trace.ts';
  import { describeNotes } from '../../../evaluation/format.ts';

  let { stages }: { stages: StageTrace[] } = $props();
</script>

<ol class="plain-list">
  {#each stages as { stage, notes }, index (index)}
    <li><b>{stage}</b> <span class="muted">{describeNotes(notes)}</span></li>
  {/each}
</ol>

<style>
  li {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
    margin-left: 0.3rem;
    padding: var(--space-1) 0 var(--space-1) var(--space-4);
    border-left: 2px solid var(--line);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }

  li::before {
    position: absolute;
    top: 0.6rem;
    left: calc(-0.3rem - 1px);
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
    background: var(--accent);
    content: '';
  }

  b {
    min-width: 9rem;
    font-weight: 600;
  }

  span {
    flex: 1 1 12rem;
  }
</style>
