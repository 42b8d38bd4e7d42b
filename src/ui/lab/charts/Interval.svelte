<!-- @component One row of a forest plot: a mean and its interval, on a scale that the rows share. -->
<script lang="ts">
  import type { Estimate } from '../../../evaluation/bootstrap.ts';

  interface Props {
    estimate: Estimate;
    from: number;
    to: number;
    strong: boolean;
  }

  let { estimate, from, to, strong }: Props = $props();
  const x = (value: number) => `${4 + (92 * (value - from)) / (to - from || 1)}%`;
</script>

<svg aria-hidden="true" class={{ strong }}>
  <line class="axis" x1="0" x2="100%" y1="50%" y2="50%" />
  <line class="range" x1={x(estimate.low)} x2={x(estimate.high)} y1="50%" y2="50%" />
  <circle cx={x(estimate.mean)} cy="50%" r="4.5" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    height: 1.25rem;
    color: var(--line-strong);
  }

  .strong {
    color: var(--accent);
  }

  .axis {
    stroke: var(--line);
  }

  .range {
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
  }

  circle {
    fill: currentColor;
    stroke: var(--surface);
    stroke-width: 1.5;
  }
</style>
