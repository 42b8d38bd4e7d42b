<!-- @component A modal, open for as long as it is mounted. On a phone it is a sheet at the bottom edge. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { useApp } from '../context.ts';

  interface Props {
    title: string;
    /** `side` is a drawer at the right edge. */
    size?: 'small' | 'wide' | 'side';
    /** For content that shows a heading of its own. */
    hideTitle?: boolean;
    /** On a wide screen, a small dialog drops from this control. */
    anchor?: HTMLElement;
    /** It has an address of its own, so Back closes it already. */
    addressed?: boolean;
    onclose: () => void;
    children: Snippet;
    footer?: Snippet;
  }

  let {
    title,
    size = 'small',
    hideTitle = false,
    anchor,
    addressed,
    onclose,
    children,
    footer,
  }: Props = $props();
  const { router } = useApp();
  let pressedBackdrop = false;
  const corner = $derived(anchor?.getBoundingClientRect());

  onMount(() => (addressed ? undefined : router.holdSheet(() => onclose())));

  function showModal(dialog: HTMLDialogElement) {
    const opener = document.activeElement;
    dialog.showModal();
    return () => {
      dialog.close();
      // The browser returns the focus only from a dialog that is still in the page.
      if (opener instanceof HTMLElement && opener.isConnected) opener.focus({ preventScroll: true });
    };
  }

  function cancel(event: Event) {
    // A file input inside sends `cancel` too, when its picker is dismissed.
    if (event.target === event.currentTarget) onclose();
  }
</script>

<dialog
  class={[size, { anchored: corner }]}
  style:--left={corner && `${corner.left}px`}
  style:--top={corner && `${corner.bottom}px`}
  aria-label={title}
  {@attach showModal}
  oncancel={cancel}
  onpointerdown={(event) => (pressedBackdrop = event.target === event.currentTarget)}
  onclick={(event) => pressedBackdrop && event.target === event.currentTarget && onclose()}
>
  <div class={['head', { floating: hideTitle }]}>
    {#if !hideTitle}<h2>{title}</h2>{/if}
    <button class={['button icon', { quiet: !hideTitle }]} aria-label="Close" onclick={() => onclose()}>
      <X size={20} />
    </button>
  </div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="body" tabindex="0" role="group" aria-label="Contents">{@render children()}</div>
  {#if footer}<div class="foot">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    --inset: clamp(var(--space-4), 3vw, var(--space-5));
    width: min(28rem, 100%);
    max-width: calc(100vw - 2rem);
    max-height: calc(100dvh - 3rem);
    padding: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--page);
    box-shadow: var(--shadow-lg);
    color: inherit;
    animation: arrive 0.25s var(--ease);
  }

  dialog[open] {
    display: flex;
    flex-direction: column;
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  .wide {
    width: 64rem;
  }

  .side {
    height: 100dvh;
    max-height: none;
    margin: 0 0 0 auto;
    border-radius: var(--radius-lg) 0 0 var(--radius-lg);
    --from: 2rem 0;
  }

  .head {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: var(--space-4) var(--space-3) var(--space-2) var(--inset);
  }

  h2 {
    min-width: 0;
  }

  .floating {
    position: absolute;
    z-index: 2;
    top: 0;
    right: var(--space-1);
    pointer-events: none;
  }

  .floating button {
    pointer-events: auto;
  }

  .body {
    position: relative;
    flex: 1 1 auto;
    padding: var(--space-2) var(--inset) var(--inset);
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -2px;
  }

  .floating + .body {
    padding-top: var(--inset);
  }

  .foot {
    display: flex;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: var(--space-2);
    padding: var(--space-3) var(--inset) max(var(--space-3), env(safe-area-inset-bottom));
    border-top: 1px solid var(--line);
  }

  @media (max-width: 40rem) {
    dialog:is(.small, .wide, .side) {
      width: 100%;
      max-width: none;
      height: fit-content;
      max-height: calc(100dvh - 1.5rem);
      margin: auto 0 0;
      border-width: 1px 0 0;
      border-radius: var(--radius-lg) var(--radius-lg) 0 0;
      --from: 0 3rem;
    }

    .floating {
      top: var(--space-2);
      right: var(--space-3);
    }
  }

  @media (width > 40rem) {
    .anchored {
      --inset: var(--space-4);
      --from: 0 -0.5rem;
      --drop: min(var(--top) + 0.5rem, 45dvh);
      width: 23rem;
      max-height: calc(100dvh - var(--drop) - 1rem);
      margin: var(--drop) auto auto clamp(1rem, var(--left), 100vw - 24rem);
      border-radius: var(--radius);
    }

    .anchored::backdrop {
      background: none;
    }

    .anchored .head {
      padding: var(--space-2) var(--space-2) 0 var(--inset);
    }

    .anchored h2 {
      font-size: var(--text-lg);
    }
  }

  @keyframes arrive {
    from {
      translate: var(--from, 0 1rem);
    }
  }
</style>
