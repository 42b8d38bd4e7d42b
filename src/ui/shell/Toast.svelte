<script lang="ts">
  import { useApp } from '../context.ts';

  const app = useApp();
  const { toast } = app;
  // Its way back belongs to the conversation in which it was shown.
  const isOpening = $derived(!app.conversation.turns.length);
  $effect(() => {
    if (isOpening) toast.hide();
  });

  function undo() {
    toast.current?.undo?.();
    toast.hide();
  }
</script>

<div class="place" role="status">
  {#if toast.current}
    <p>
      {toast.current.text}
      {#if toast.current.undo}<button onclick={undo}>Bring it back</button>{/if}
    </p>
  {/if}
</div>

<style>
  .place {
    position: fixed;
    z-index: 30;
    inset: auto var(--gutter) var(--space-5);
    display: flex;
    justify-content: center;
    pointer-events: none;
  }

  p {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: 2.75rem;
    padding: var(--space-1) var(--space-4);
    border-radius: var(--radius);
    background: var(--text);
    box-shadow: var(--shadow-lg);
    color: var(--page);
    font-size: var(--text-sm);
  }

  button {
    flex: none;
    min-height: 2.25rem;
    outline-color: currentColor;
    font-weight: 700;
    text-decoration: underline;
    text-underline-offset: 0.25em;
    pointer-events: auto;
  }

  @media (width < 56rem) {
    .place {
      bottom: calc(var(--dock-height, 0px) + var(--space-3));
    }
  }
</style>
