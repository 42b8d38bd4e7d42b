<!-- @component The conversation: a column beside the results, or on a phone a dock under the thumb. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import ChevronUp from '@lucide/svelte/icons/chevron-up';
  import { app } from '../bridge/app.ts';
  import Notice from '../components/Notice.svelte';
  import Answers from './Answers.svelte';
  import Composer from './Composer.svelte';
  import Hints from './Hints.svelte';
  import Transcript from './Transcript.svelte';

  let { opening }: { opening: boolean } = $props();

  /** Once the shopper scrolls this far, the dock shrinks to the input and leaves the screen to the products. */
  const BROWSING_FROM = 160;
  const { conversation } = app;
  let expanded = $state(false);
  let browsing = $state(false);
  let scroller: HTMLElement;
  let toggle: HTMLElement;
  const question = $derived(conversation.view?.question);

  $effect(() => {
    void [conversation.turns, conversation.pending, expanded];
    const frame = requestAnimationFrame(() => (scroller.scrollTop = scroller.scrollHeight));
    return () => cancelAnimationFrame(frame);
  });

  function wake({ target }: FocusEvent) {
    // The toggle would move from under the finger, between press and release.
    if (target !== toggle) browsing = false;
  }

  /** Lets the toast keep clear of the dock. */
  function publishHeight(dock: HTMLElement) {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => style.setProperty('--dock-height', `${dock.offsetHeight}px`));
    observer.observe(dock);
    return () => {
      observer.disconnect();
      style.removeProperty('--dock-height');
    };
  }
</script>

<svelte:window onscroll={() => (browsing = scrollY > BROWSING_FROM)} />

<section
  aria-label="Assistant"
  tabindex="-1"
  class={{ opening, expanded, browsing }}
  onfocusin={wake}
  {@attach publishHeight}
>
  <button
    class="button icon small toggle"
    bind:this={toggle}
    aria-label="Whole conversation"
    aria-expanded={expanded}
    onclick={() => (expanded = !expanded)}
  >
    {#if expanded}<ChevronDown size={18} />{:else}<ChevronUp size={18} />{/if}
  </button>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroller" role="group" aria-label="Replies" tabindex={opening ? -1 : 0} bind:this={scroller}>
    {#if !opening}<Hints />{/if}
    <Transcript latestOnly={!expanded} />
  </div>
  {#if conversation.failure}
    <div class="above">
      <Notice tone="bad">
        {#if conversation.failure.said}<q>{conversation.failure.said}</q>{/if}
        {conversation.failure.message}
        {#snippet actions()}
          {#if conversation.failure?.input}<button class="button small" onclick={() => conversation.retry()}>
              Try again
            </button>{/if}
          <button class="button small quiet" onclick={() => conversation.dismiss()}>Dismiss</button>
        {/snippet}
      </Notice>
    </div>
  {:else if question?.choices.length && !opening}
    <div class="above answers"><Answers {question} /></div>
  {/if}
  <Composer {opening} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
  }

  .scroller {
    position: relative;
    display: flex;
    flex-direction: column;
    min-height: 0;
    margin-inline: calc(-1 * var(--inset));
    padding-inline: var(--inset);
    overflow-y: auto;
    outline-offset: -2px;
    overscroll-behavior: contain;
    scrollbar-width: thin;
  }

  section:not(.opening) .scroller,
  .above {
    margin-bottom: var(--space-3);
  }

  q {
    display: block;
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .toggle {
    display: none;
  }

  @media (width >= 56rem) {
    section:not(.opening) {
      --inset: var(--space-5);
      position: sticky;
      top: var(--header-height);

      height: calc(100dvh - var(--header-height));
      padding: 0 var(--inset) var(--inset);
    }

    section:not(.opening) .scroller {
      flex: 1;
      padding-top: var(--space-4);
    }
  }

  @media (width < 56rem) {
    section {
      --inset: var(--gutter);
      position: fixed;
      z-index: 20;
      inset: auto 0 0;
      max-height: 80dvh;
      padding: var(--space-3) var(--inset) max(var(--space-3), env(safe-area-inset-bottom));
      border-top: 1px solid var(--line);
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
      background: var(--surface);
      box-shadow: 0 -8px 28px -10px #00000038;
    }

    section:not(.opening) .toggle {
      position: absolute;
      z-index: 1;
      top: -1.6rem;
      right: var(--inset);
      display: flex;
      box-shadow: var(--shadow);
    }

    section:not(.expanded) .scroller {
      max-height: 22dvh;
    }

    /* The log is clipped and not removed, so that replies are still announced. */
    .browsing:not(.expanded) .scroller {
      height: 0;
      margin-bottom: 0;
    }

    .browsing:not(.expanded) .answers {
      display: none;
    }
  }
</style>
