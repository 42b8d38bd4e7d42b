<!-- @component Why a product is here: a line for each verdict, so that a near miss never reads as a match. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Reason } from '../../assistant/view.ts';

  let { reasons }: { reasons: Reason[] } = $props();

  const LEADS = { match: 'Matches', near: 'Close to', unknown: 'Unconfirmed', relaxed: 'Misses' };
  const lines = $derived(
    Object.entries(LEADS)
      .map(([verdict, lead]) => ({
        verdict,
        lead,
        labels: reasons.filter((reason) => reason.verdict === verdict).map((reason) => reason.label),
      }))
      .filter(({ labels }) => labels.length),
  );
</script>

{#if lines.length}
  <ul class="plain-list">
    {#each lines as { verdict, lead, labels } (verdict)}
      <li class={verdict}>
        {#if verdict === 'match'}<Check size={13} strokeWidth={2.75} />{/if}
        <span>
          <b class={{ 'visually-hidden': verdict === 'match' }}>{lead}:</b>
          {#each labels as label, index (index)}
            {index ? ' ' : ''}<span class="wish">{label}{index < labels.length - 1 ? ',' : ''}</span>
          {/each}
        </span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    gap: 0.1rem;
    color: var(--muted);
    font-size: var(--reason-size, var(--text-xs));
    line-height: 1.35;
    overflow-wrap: anywhere;
  }

  li {
    display: flex;
    gap: 0.3rem;
  }

  li > :global(svg) {
    height: 1lh;
  }

  /* "under $80" reads as one wish only while it stays on one line. */
  .wish {
    display: inline-block;
  }

  b {
    font-weight: 600;
  }

  .match > :global(svg) {
    color: var(--good);
  }

  .near b,
  .unknown b {
    color: var(--warn);
  }

  .relaxed {
    color: var(--bad);
  }
</style>
