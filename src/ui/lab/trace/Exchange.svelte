<script lang="ts">
  let { said, reply }: { said: string | null; reply: string } = $props();
</script>

<dl aria-live="polite">
  {#if said}
    <dt class="eyebrow">Shopper</dt>
    <dd class="said">{said}</dd>
  {/if}
  {#if reply}
    <dt class="eyebrow">Assistant</dt>
    <dd>{reply}</dd>
  {/if}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2) var(--space-4);
    padding: var(--space-3) var(--space-4);
    border-radius: var(--radius);
    background: var(--accent-soft);
  }

  .said {
    font-weight: 600;
  }

  @media (max-width: 30rem) {
    dl {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
    }

    dd + dt {
      margin-top: var(--space-2);
    }
  }
</style>
