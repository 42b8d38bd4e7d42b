<!-- @component One thing that Winnow believes. Its look tells a must from a preference, and a want from an exclusion. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';

  interface Props {
    label: string;
    /** A word before the label. */
    lead?: 'or' | 'ideally';
    avoid?: boolean;
    soft?: boolean;
    /** Nothing fitted it, so it is set aside for now. */
    relaxed?: boolean;
    allergy?: boolean;
    onedit?: (anchor: HTMLElement) => void;
    onremove: () => void;
  }

  let {
    label,
    lead,
    avoid = false,
    soft = false,
    relaxed = false,
    allergy = false,
    onedit,
    onremove,
  }: Props = $props();
</script>

{#snippet words()}
  {#if lead}<small class={lead}>{lead}</small>{/if}
  {label}
  {#if allergy}<small>(allergy)</small>{/if}
  {#if relaxed}<small>(set aside)</small>{/if}
{/snippet}

<span class={['chip', { avoid, soft, relaxed }]}>
  {#if onedit}
    <button
      class="label"
      aria-haspopup="dialog"
      title="Change"
      onclick={({ currentTarget }) => onedit(currentTarget)}
    >
      {@render words()}
    </button>
  {:else}
    <span class="label" title={label}>{@render words()}</span>
  {/if}
  <button class="remove" aria-label="Remove {label}" onclick={() => onremove()}>
    <X size={14} strokeWidth={2.5} />
  </button>
</span>

<style>
  .chip {
    --ink: var(--accent);
    display: inline-flex;
    max-width: min(20rem, 100%);
    height: 2rem;
    border: 1px solid color-mix(in srgb, var(--ink) 35%, transparent);
    border-radius: var(--radius-pill);
    background: var(--accent-soft);
    color: var(--ink);
    font-size: var(--text-sm);
    font-weight: 650;
  }

  .avoid {
    --ink: var(--bad);
    background: var(--bad-soft);
  }

  .soft {
    border: 1px dashed var(--ink);
    background: none;
  }

  .relaxed {
    --ink: var(--warn);
    background: var(--warn-soft);
  }

  .label {
    align-content: center;
    min-width: 1.75rem;
    padding-left: var(--space-3);
    overflow: hidden;
    border-radius: inherit;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  span.label {
    max-width: 11rem;
  }

  button.label:hover {
    text-decoration: underline;
    text-underline-offset: 0.2em;
  }

  small {
    font-size: inherit;
    font-weight: 400;
  }

  .remove {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9rem;
    border-radius: inherit;
  }

  .remove:hover {
    background: color-mix(in srgb, var(--ink) 14%, transparent);
  }

  @media (width < 56rem) {
    .chip {
      font-size: 0.8rem;
    }

    .label {
      padding-left: 0.6rem;
    }

    .remove {
      width: 1.65rem;
    }

    /* The dashed edge says it in less room. */
    .ideally {
      font-size: 0;
    }
  }
</style>
