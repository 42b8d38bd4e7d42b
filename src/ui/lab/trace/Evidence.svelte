<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { ProductTrace } from '../../../agent/trace.ts';
  import type { Reason } from '../../../agent/view.ts';
  import { formatFigure } from '../../../evaluation/format.ts';
  import Bars, { type Bar } from '../charts/Bars.svelte';
  import { percent } from '../words.ts';

  let { products, target }: { products: ProductTrace[]; target?: string } = $props();

  const FIRST_SHOWN = 5;
  const VERDICTS: Record<Reason['verdict'], { tone: string; word: string }> = {
    match: { tone: 'good', word: 'matches' },
    near: { tone: 'warn', word: 'close to' },
    unknown: { tone: '', word: 'silent on' },
    relaxed: { tone: 'bad', word: 'goes against' },
  };
  let showsAll = $state(false);

  const barsOf = ({ signals }: ProductTrace) =>
    Object.entries(signals).map(([label, value]): Bar => ({ label, value, text: formatFigure(value) }));
</script>

<ol class="plain-list">
  {#each showsAll ? products : products.slice(0, FIRST_SHOWN) as product, index (product.id)}
    <li>
      <details open={index === 0}>
        <summary>
          <span class="rank muted">{index + 1}</span>
          <span class="cluster about">
            <b>{product.title || product.id}</b>
            {#if product.id === target}<span class="badge target">target</span>{/if}
            {#each product.reasons as { label, verdict }, place (place)}
              <span class="badge {VERDICTS[verdict].tone}">{VERDICTS[verdict].word} {label}</span>
            {/each}
          </span>
          <span class="figures">
            {#if product.probability !== null}<b>{percent(product.probability, 1)}</b>{/if}
            <span class="muted">score {formatFigure(product.score)}</span>
          </span>
          <ChevronDown size={16} />
        </summary>
        <div class="signals"><Bars bars={barsOf(product)} /></div>
      </details>
    </li>
  {:else}
    <li class="muted">No product was ranked.</li>
  {/each}
</ol>
{#if products.length > FIRST_SHOWN}
  <button class="button small" onclick={() => (showsAll = !showsAll)}>
    Show {showsAll ? 'fewer' : `all ${products.length}`}
  </button>
{/if}

<style>
  li + li {
    border-top: 1px solid var(--line);
  }

  summary {
    display: grid;
    grid-template-columns: 1.25rem minmax(0, 1fr) auto auto;
    align-items: start;
    gap: var(--space-2);
    padding-block: var(--space-2);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
    list-style: none;
  }

  summary > :global(svg) {
    margin-top: 0.15rem;
  }

  [open] > summary > :global(svg) {
    rotate: 180deg;
  }

  b {
    font-weight: 600;
  }

  .about {
    gap: var(--space-1);
    overflow-wrap: anywhere;
  }

  .about b {
    flex-basis: 100%;
  }

  .badge {
    border-radius: var(--radius-sm);
  }

  .target {
    background: var(--accent);
    color: var(--on-accent);
  }

  .figures {
    display: grid;
    text-align: end;
  }

  .signals {
    max-width: 36rem;
    padding: var(--space-1) 0 var(--space-3) 1.75rem;
  }

  button {
    justify-self: start;
  }
</style>
