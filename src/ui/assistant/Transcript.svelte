<script lang="ts">
  import { useApp } from '../context.ts';
  import { describeCount } from '../results/count.ts';
  import type { Turn } from '../storage/records.ts';
  import { linkOf, splitReply } from './reply.ts';

  /** With `latestOnly`, a phone shows just the last reply. */
  let { latestOnly }: { latestOnly: boolean } = $props();

  const app = useApp();
  const { conversation } = app;
  const PAGE = 30;
  let limit = $state(PAGE);
  const isReady = $derived(app.engine.status === 'ready');
  const turns = $derived(conversation.turns.slice(-limit));

  /** The last reply stands beside the results, so it may not go on telling of an earlier catalog. */
  function replyOf(turn: Turn) {
    const { view } = conversation;
    const isOutdated = turn === turns.at(-1) && turn.edition && turn.edition !== app.engine.edition;
    if (!isOutdated || !view) return splitReply(turn);
    return {
      news: `The shop has been updated since. This search now gives: ${describeCount(view)}. `,
      question: view.question?.text ?? '',
    };
  }
</script>

{#if conversation.turns.length > limit}
  <button class={['text-button', { latestOnly }]} onclick={() => (limit += PAGE)}>Show earlier turns</button>
{/if}
<div class={['log', { latestOnly }]} role="log" aria-live="polite" aria-label="Conversation">
  {#each turns as turn (turn.id)}
    {#if turn.said}
      <p class={['said', { tapped: !turn.typed }]}><span class="visually-hidden">You:</span> {turn.said}</p>
    {/if}
    {const { news, question } = $derived(replyOf(turn))}
    {const link = $derived(linkOf(turn))}
    <p class={['reply', { latest: turn === turns.at(-1) }]}>
      {news}{#if link}<a href={link.url} target="_blank" rel="noopener noreferrer">
          {link.label}<span class="visually-hidden"> (opens a new tab)</span>
        </a>{/if}<span class="question">{question}</span>
    </p>
  {/each}
</div>
{#each conversation.pending as { key, said, typed } (key)}
  {#if said}<p class={['said waiting', { tapped: !typed, latestOnly: latestOnly && isReady }]}>{said}</p>{/if}
{/each}
{#if conversation.pending.length}
  <p class="thinking muted">{isReady ? 'Looking…' : 'Waiting for the catalog…'}</p>
{/if}

<style>
  .log {
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
  }

  .text-button {
    flex: none;
    align-self: start;
  }

  .said {
    position: relative;
    flex: none;
    align-self: end;
    max-width: 88%;
    margin-top: var(--space-2);
    padding: var(--space-2) 0.9rem;
    border-radius: 1.1rem 1.1rem 0.3rem;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 0.95rem;
    overflow-wrap: anywhere;
  }

  .tapped {
    background: var(--accent-soft);
    color: var(--text);
    font-size: var(--text-sm);
    /* A tap on a card brings its whole title. */
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .waiting {
    margin-top: var(--space-4);
  }

  .reply {
    color: var(--muted);
    font-size: 0.95rem;
  }

  a {
    margin-left: var(--space-1);
    white-space: nowrap;
  }

  .latest {
    color: var(--text);
  }

  .latest .question:not(:empty) {
    display: block;
    margin-top: var(--space-3);
    font: 450 1.3rem / 1.25 var(--font-display);
    letter-spacing: -0.01em;
  }

  /* Most answers take a few milliseconds, and need no sign of waiting. */
  .thinking {
    margin-top: var(--space-2);
    font-size: var(--text-sm);
    animation: appear 0.3s step-end;
  }

  @keyframes appear {
    from {
      visibility: hidden;
    }
  }

  @media (width < 56rem) {
    .latestOnly > :not(.latest),
    .latestOnly:not(.log) {
      display: none;
    }

    .latestOnly .latest {
      font-size: var(--text-sm);
      line-height: 1.35;
    }

    .latestOnly .latest .question {
      display: inline;
      font: inherit;
      font-weight: 650;
      letter-spacing: 0;
    }
  }
</style>
