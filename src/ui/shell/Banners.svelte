<!-- @component News that concerns the whole page: an update, a storage fault, a bad link. -->
<script lang="ts">
  import { useApp } from '../context.ts';
  import Notice from '../components/Notice.svelte';

  const { engine, updates, data, router, overlay } = useApp();
  let postponed = $state(false);
  let dismissedProblem = $state<string | null>(null);
</script>

{#snippet dismissible(tone: 'warn' | 'bad', text: string | null, dismiss: () => void)}
  {#if text}
    <Notice {tone}>
      {text}
      {#snippet actions()}<button class="button small quiet" onclick={dismiss}>Dismiss</button>{/snippet}
    </Notice>
  {/if}
{/snippet}

<div class="stack">
  {#if updates.available && !postponed}
    <Notice>
      A new version of the shop is available. Your conversation will be kept.
      {#snippet actions()}
        <button class="button small primary" disabled={updates.applying} onclick={() => updates.apply()}>
          {updates.applying ? 'Updating…' : 'Update'}
        </button>
        <button class="button small quiet" onclick={() => (postponed = true)}>Later</button>
      {/snippet}
    </Notice>
  {/if}
  {#if data.problem && data.problem !== dismissedProblem}
    <Notice tone="warn">
      {data.problem}
      {#snippet actions()}
        <button class="button small" onclick={() => (overlay.open = 'data')}>Your data</button>
        <button class="button small quiet" onclick={() => (dismissedProblem = data.problem)}>Dismiss</button>
      {/snippet}
    </Notice>
  {/if}
  {@render dismissible('warn', updates.problem, () => (updates.problem = null))}
  {@render dismissible('warn', engine.notice, () => (engine.notice = null))}
  {@render dismissible('bad', router.problem, () => (router.problem = null))}
</div>

<style>
  .stack:has(:global(*)) {
    --gap: var(--space-2);
    padding: var(--space-3) var(--gutter);
  }

  @media (width >= 56rem) {
    :global(main:has(.shop:not(.opening))) > .stack {
      margin-left: var(--talk-width);
    }
  }
</style>
