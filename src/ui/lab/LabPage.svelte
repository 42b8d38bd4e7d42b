<script lang="ts">
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import { onMount } from 'svelte';
  import { formatCount } from '../../common/format.ts';
  import EmptyState from '../components/EmptyState.svelte';
  import Notice from '../components/Notice.svelte';
  import Progress from '../components/Progress.svelte';
  import { useApp } from '../context.ts';
  import { labOf } from './study/lab.svelte.ts';
  import Results from './study/Results.svelte';
  import Setup from './study/Setup.svelte';

  const lab = labOf(useApp());
  let heading = $state<HTMLElement>();
  let setup = $state<Setup>();

  onMount(() => void lab.open());

  function run() {
    void lab.run(lab.form!.request());
    // Run is now disabled, and on a phone the results are below the form.
    heading?.focus();
  }

  function cancel() {
    lab.cancel();
    heading?.focus();
  }

  /** Anywhere else in the shop, a dropped file is a catalog to import. */
  function takeDroppedSessions(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file || !lab.form) return;
    event.preventDefault();
    lab.form.sessions = file;
  }
</script>

<svelte:document
  ondragover={(event) => event.dataTransfer?.types.includes('Files') && event.preventDefault()}
  ondrop={takeDroppedSessions}
/>

<div class="lab">
  <div class="intro">
    <h1>The lab</h1>
    <p class="muted">
      A simulated shopper has one of this catalog’s products in mind, and the assistant has ten turns to list
      it. That shopper quotes the product’s listing, so a high score says little about people’s own words.
    </p>
  </div>

  {#if lab.form}
    <Setup bind:this={setup} form={lab.form} busy={lab.progress !== null} onrun={run} />
    <section class="stack" aria-labelledby="lab-results">
      <h2 id="lab-results" tabindex="-1" bind:this={heading}>Results</h2>
      <p class="visually-hidden" role="status">
        {lab.progress
          ? 'Running.'
          : lab.outcome && !lab.failure && !lab.wasCancelled
            ? 'The run is done.'
            : ''}
      </p>
      {#if lab.progress}
        {const { done, total, label } = $derived(lab.progress)}
        <div class="panel stack">
          <Progress
            label={total ? `Running ${label}` : 'Preparing the sessions'}
            value={total ? done / total : null}
            detail={total ? `${formatCount(done)} of ${formatCount(total)} sessions` : ''}
          />
          <div class="cluster">
            <button class="button small" onclick={cancel}>Cancel</button>
            <small class="muted">You can go on shopping while this runs.</small>
          </div>
        </div>
      {:else if lab.failure}
        <Notice tone="bad">{lab.failure}</Notice>
      {:else if lab.wasCancelled}
        <Notice>The run was cancelled.</Notice>
      {/if}
      {#if lab.outcome && (lab.progress || lab.failure || lab.wasCancelled)}
        <Notice tone="warn">The results below are old: they are those of the run before.</Notice>
      {/if}
      {#if lab.outcome}
        {#key lab.outcome}<Results outcome={lab.outcome} />{/key}
      {:else if !lab.progress}
        <div class="panel">
          <EmptyState icon={FlaskConical} title="Nothing has run yet">
            The score is half hit rate, three tenths reciprocal rank and one fifth speed.
            {#snippet actions()}<button class="button primary" onclick={() => setup?.submit()}>
                Start a run
              </button>{/snippet}
          </EmptyState>
        </div>
      {/if}
    </section>
  {:else}
    <div class="intro">
      {#if lab.failure}
        <Notice tone="bad">
          {lab.failure}
          {#snippet actions()}<button class="button small" onclick={() => lab.open()}>
              Try again
            </button>{/snippet}
        </Notice>
      {:else}
        <Progress label="Opening the lab" />
      {/if}
    </div>
  {/if}
</div>

<style>
  .lab {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-5);
  }

  .intro {
    grid-column: 1 / -1;
    max-width: 46rem;
  }

  h1 {
    margin-bottom: var(--space-2);
  }

  h2 {
    scroll-margin-block: 5rem 12rem;
  }

  @media (min-width: 56rem) {
    .lab {
      grid-template-columns: 20.5rem minmax(0, 1fr);
    }
  }
</style>
