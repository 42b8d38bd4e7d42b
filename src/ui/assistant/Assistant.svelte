<!-- @component The conversation: a column beside the results, or on a phone a dock under the thumb. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import { useApp } from '../context.ts';
  import { MediaQuery } from 'svelte/reactivity';
  import Notice from '../components/Notice.svelte';
  import { shutOutAllBut, wrapTab } from '../shell/trap-focus.ts';
  import Answers from './Answers.svelte';
  import Composer from './Composer.svelte';
  import Hints from './Hints.svelte';
  import Leads from './Leads.svelte';
  import Transcript from './Transcript.svelte';

  let { opening }: { opening: boolean } = $props();

  const app = useApp();
  const { conversation, overlay, router } = app;

  /** Once the shopper scrolls this far, the dock shrinks to the input and leaves the screen to the products. */
  const BROWSING_FROM = 160;
  const wide = new MediaQuery('(width >= 56rem)');
  let dock: HTMLElement;
  let expanded = $state(false);
  let browsing = $state(false);
  let scroller: HTMLElement;
  const question = $derived(conversation.view?.question);
  const answer = $derived(conversation.view?.answer);

  const showLatest = () => (scroller.scrollTop = scroller.scrollHeight);

  $effect(() => {
    if (opening || wide.current) expanded = false;
  });

  $effect(() => {
    if (expanded) return router.holdSheet(() => (expanded = false));
  });

  function onkeydown(event: KeyboardEvent) {
    if (!expanded || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    wrapTab(event, dock);
    if (event.key !== 'Escape') return;
    event.preventDefault();
    expanded = false;
  }

  $effect(() => {
    void [conversation.turns, conversation.pending, expanded];
    const frame = requestAnimationFrame(showLatest);
    return () => cancelAnimationFrame(frame);
  });

  /** A turned tablet or an on-screen keyboard would otherwise leave the question out of sight. */
  function followResizing(element: HTMLElement) {
    const observer = new ResizeObserver(showLatest);
    observer.observe(element);
    return () => observer.disconnect();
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

<svelte:document {onkeydown} />
<svelte:window onscroll={() => (browsing = scrollY > BROWSING_FROM)} />

<div class="sheet" {@attach (sheet) => (expanded ? shutOutAllBut(sheet) : undefined)}>
  {#if expanded}
    <div class="scrim" role="presentation" onclick={() => (expanded = false)}></div>
  {/if}
  <section
    bind:this={dock}
    aria-label="Assistant"
    tabindex="-1"
    class={{ opening, expanded, browsing }}
    onfocusin={() => (browsing = false)}
    {@attach publishHeight}
  >
    <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
    <div
      class="scroller"
      role="group"
      aria-label="Replies"
      tabindex={opening ? -1 : 0}
      bind:this={scroller}
      {@attach followResizing}
    >
      {#if !opening}<Hints />{/if}
      <Transcript latestOnly={!expanded} />
    </div>
    {#if conversation.failure}
      <div class="above">
        <Notice tone="bad">
          {#if conversation.failure.said}<q>{conversation.failure.said}</q>{/if}
          {conversation.failure.message}
          {#snippet actions()}
            {#if conversation.failure?.sent}<button class="button small" onclick={() => conversation.retry()}>
                Try again
              </button>{/if}
            <button class="button small quiet" onclick={() => conversation.dismiss()}>Dismiss</button>
          {/snippet}
        </Notice>
      </div>
    {:else if answer}
      {#if answer.choices || (answer.cards.length && !answer.compared)}<div class="above answers">
          <Leads {answer} />
        </div>{/if}
    {:else if question?.choices.length && !opening}
      <div class="above answers"><Answers {question} /></div>
    {/if}
    <div class="entry">
      <button
        class="button icon toggle"
        aria-label="Whole conversation"
        aria-expanded={expanded}
        onclick={() => (expanded = !expanded)}
      >
        {#if expanded}<ChevronDown size={20} />{:else}<MessagesSquare size={19} />{/if}
      </button>
      <Composer {opening} />
    </div>
    {#if !opening && app.hasLab}
      <button
        class="text-button why"
        disabled={!conversation.turns.length}
        onclick={() => (overlay.open = 'why')}
      >
        Why these?
      </button>
    {/if}
  </section>
</div>

<style>
  .sheet {
    display: contents;
  }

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

  /* The suggestions are placed against it. */
  .entry {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }

  .why {
    align-self: center;
    margin-block: var(--space-1) calc(-1 * var(--space-2));
  }

  .why:disabled {
    visibility: hidden;
  }

  .toggle,
  .scrim {
    display: none;
  }

  @media (width >= 56rem) {
    section:not(.opening) {
      --inset: var(--space-5);
      height: 100%;
      padding: 0 var(--inset) var(--space-4);
    }

    section:not(.opening) .scroller {
      flex: 1;
      padding-top: var(--space-4);
      mask-image: linear-gradient(transparent, black var(--space-4));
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
      display: flex;
    }

    .scrim {
      position: fixed;
      z-index: 19;
      inset: 0;
      display: block;
      background: var(--scrim);
    }

    section:not(.expanded) .why {
      display: none;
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
