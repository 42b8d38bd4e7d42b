<!-- @component Labelled bars. The labels and figures are real text, so the drawing itself is decoration. -->
<script lang="ts" module>
  export interface Bar {
    label: string;
    value: number;
    /** The value in words. */
    text: string;
    tone?: 'main' | 'rival' | 'quiet';
  }
</script>

<script lang="ts">
  import './colors.css';

  /** `max` is the value of a full bar. Without it, the longest bar is full. */
  let { bars, max = 0 }: { bars: Bar[]; max?: number } = $props();

  const values = $derived(bars.map(({ value }) => (Number.isFinite(value) ? value : 0)));
  const low = $derived(Math.min(0, ...values));
  const span = $derived(Math.max(max, ...values) - low || 1);
  const percent = (value: number) => `${(100 * value) / span}%`;
</script>

<dl>
  {#each bars as { label, text, tone = 'main' }, index (index)}
    <div class={tone}>
      <dt>{label}</dt>
      <dd>
        <svg aria-hidden="true">
          <rect class="track" width="100%" height="100%" rx="3" />
          <rect
            class="bar"
            x={percent(Math.min(0, values[index]) - low)}
            width={percent(Math.abs(values[index]))}
            height="100%"
            rx="3"
          />
        </svg>
        <span>{text}</span>
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(2rem, 1fr) auto;
    gap: 0.35rem var(--space-3);
    font-size: var(--text-sm);
    font-variant-numeric: tabular-nums;
  }

  div,
  dd {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  dd {
    grid-column: 2 / -1;
  }

  dt {
    overflow-wrap: anywhere;
  }

  svg {
    width: 100%;
    height: 0.625rem;
  }

  span {
    text-align: end;
  }

  .track {
    fill: var(--sunken);
  }

  .bar {
    fill: var(--accent);
  }

  .rival .bar {
    fill: var(--rival);
  }

  .quiet .bar {
    fill: var(--line-strong);
  }

  .quiet {
    color: var(--muted);
  }
</style>
