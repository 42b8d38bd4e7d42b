<!-- @component Ways in without typing: example requests, and the last conversation. -->
<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import { useApp } from '../context.ts';

  const { conversation, engine } = useApp();
  const examples = $derived(engine.info?.examples.slice(0, 4) ?? []);
  const last = $derived(conversation.list.find(({ id }) => id !== conversation.id));
</script>

<div class="stack starters">
  {#if examples.length}
    <h2 class="eyebrow" id="examples">Try asking for</h2>
    <ul class="plain-list cluster swipe" aria-labelledby="examples">
      {#each examples as message, index (index)}
        <li><button class="option" onclick={() => conversation.send({ message })}>{message}</button></li>
      {/each}
    </ul>
  {/if}
  {#if last}
    <button class="resume" onclick={() => conversation.reopen(last.id)}>
      <Clock size={16} /> <span>Continue with <strong>{last.title}</strong></span>
    </button>
  {/if}
</div>

<style>
  .starters {
    --gap: var(--space-3);
  }

  .resume {
    display: flex;
    align-items: center;
    justify-self: start;
    gap: var(--space-2);
    max-width: 100%;
    min-height: var(--control-height);
    color: var(--muted);
    font-size: var(--text-sm);
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  strong {
    color: var(--accent);
    font-weight: 600;
  }

  .resume:hover strong {
    text-decoration: underline;
  }

  @media (width >= 56rem) {
    /* Room is kept while the catalog loads, so that the input does not move under the shopper's hands. */
    .starters {
      min-height: 10.5rem;
    }
  }
</style>
