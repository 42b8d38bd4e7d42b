<script lang="ts">
  import type { Question } from '../../dialogue/state.ts';
  import { useApp } from '../context.ts';
  import Option from './Option.svelte';

  let { question }: { question: Question } = $props();

  const app = useApp();
  const { choose, tap } = app.taps;

  /** A second tap while the first is being answered would answer a question that has gone. */
  const once = (answer: () => void) => () => app.conversation.busy || answer();
</script>

<div class="cluster swipe" role="group" aria-label="Answers" tabindex="-1">
  {#each question.choices as choice (`${choice.attribute}:${choice.value}`)}
    <Option {choice} onclick={once(() => choose(choice))} />
  {/each}
  <button
    class="option pass"
    onclick={once(() => tap('No preference', { op: 'noPreference', attribute: question.attribute }))}
  >
    No preference
  </button>
</div>

<style>
  .cluster {
    gap: 0.4rem;
  }

  .pass {
    border-style: dashed;
    color: var(--muted);
  }
</style>
