<script lang="ts">
  interface Props {
    label: string;
    /** From 0 to 1, or null while the amount of work is unknown. */
    value?: number | null;
    /** Shown opposite the label: `3.2 of 12 MB`. */
    detail?: string;
  }

  let { label, value = null, detail = '' }: Props = $props();
  const percent = $derived(value === null ? undefined : Math.round(Math.min(1, Math.max(0, value)) * 100));
</script>

<div class="progress">
  <p><span>{label}</span> <span class="muted">{detail}</span></p>
  <div class="track" role="progressbar" aria-label={label} aria-valuenow={percent}>
    <div class={['bar', { endless: percent === undefined }]} style:width="{percent ?? 35}%"></div>
  </div>
</div>

<style>
  p {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    margin-bottom: var(--space-2);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }

  .track {
    height: 0.375rem;
    overflow: hidden;
    border-radius: var(--radius-pill);
    background: var(--line);
  }

  .bar {
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    transition: width 0.2s linear;
  }

  .endless {
    animation: sweep 1.3s ease-in-out infinite;
  }

  @keyframes sweep {
    from {
      translate: -100%;
    }
    to {
      translate: 290%;
    }
  }
</style>
