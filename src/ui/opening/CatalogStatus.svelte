<!-- @component Stands where the products will be, while the catalog loads or after it has failed to. -->
<script lang="ts">
  import PackageOpen from '@lucide/svelte/icons/package-open';
  import { formatBytes } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import Progress from '../components/Progress.svelte';

  const { engine } = useApp();
  const { step, loaded, total } = $derived(engine.progress);

  /** On a phone the way forward would lie under the dock. */
  const reveal = (button: HTMLElement) => button.scrollIntoView({ block: 'nearest' });
</script>

<div class="status">
  {#if engine.status === 'failed'}
    <div class="panel" role="alert">
      <EmptyState icon={PackageOpen} title="The shop could not open">
        {engine.error}
        {#snippet actions()}
          <button class="button primary" onclick={() => engine.retry()} {@attach reveal}>Try again</button>
        {/snippet}
      </EmptyState>
    </div>
  {:else}
    {#if step === 'downloading'}
      <Progress
        label="Downloading the catalog"
        value={total ? loaded / total : null}
        detail="{formatBytes(loaded)} of {formatBytes(total)}"
      />
    {:else}
      <Progress label="Opening the shop" />
    {/if}
    <p class="muted">You can start typing. The answer comes as soon as the shelves are stocked.</p>
    <div class="shelves">
      {#each { length: 12 }, index (index)}<span style:animation-delay="{index * 90}ms"></span>{/each}
    </div>
  {/if}
</div>

<style>
  .status {
    max-width: 46rem;
    margin-inline: auto;
  }

  p {
    margin: var(--space-2) 0 var(--space-5);
    font-size: var(--text-sm);
  }

  .shelves {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: var(--space-3);
  }

  span {
    aspect-ratio: 1;
    border-radius: var(--radius);
    background: var(--sunken);
    animation: breathe 1.1s ease-in-out infinite alternate;
  }

  @media (width >= 36rem) {
    .status {
      padding-top: var(--space-5);
    }

    .shelves {
      grid-template-columns: repeat(4, 1fr);
    }
  }

  @keyframes breathe {
    to {
      opacity: 0.35;
    }
  }
</style>
