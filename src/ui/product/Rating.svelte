<script lang="ts">
  import { formatCount } from '../../common/format.ts';

  let { rating, count }: { rating: number | null; count: number } = $props();
</script>

{#if rating !== null}
  <span class="rating">
    <span class="star"></span>
    <span class="visually-hidden">Rated</span>
    {rating.toFixed(1)}
    <span class="visually-hidden">out of 5</span>
    {#if count}<span class="muted">
        ({formatCount(count)}<span class="visually-hidden"> ratings</span>)
      </span>{/if}
  </span>
{/if}

<style>
  .rating {
    font-size: var(--text-xs);
    white-space: nowrap;
  }

  .star {
    display: inline-block;
    width: 0.95em;
    height: 0.9em;
    background: light-dark(#b9821a, #e3b957);
    clip-path: polygon(
      50% 0,
      64% 33%,
      100% 38%,
      73% 63%,
      81% 100%,
      50% 81%,
      19% 100%,
      27% 63%,
      0 38%,
      36% 33%
    );
    vertical-align: -0.05em;
  }
</style>
