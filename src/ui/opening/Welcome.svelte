<script lang="ts">
  import { countOf } from '../../common/format.ts';
  import { useApp } from '../context.ts';

  const app = useApp();
  const count = $derived(app.engine.info?.productCount ?? app.engine.site?.catalog.productCount);
</script>

<div class="stack">
  <h1>Say what you want. <span>We’ll sift the rest.</span></h1>
  <p class="muted">
    {app.engine.info?.greeting ?? 'Ask in your own words, and change your mind as you go.'}
    {#if count !== undefined}
      {app.isDemo
        ? `This is a demo shop of ${countOf(count, 'made-up product')}`
        : `There ${count === 1 ? 'is' : 'are'} ${countOf(count, 'product')} to look through`}{app.embedding
        ? '.'
        : ', and what you say stays on this device.'}
    {/if}
  </p>
</div>

<style>
  h1 {
    font-size: clamp(2.15rem, 0.9rem + 3.7vw, 4.25rem);
    font-weight: 400;
    line-height: 1.04;
    letter-spacing: -0.025em;
  }

  span {
    display: block;
    color: var(--accent);
  }

  p {
    max-width: 32rem;
    min-height: 3lh;
    font-size: clamp(0.95rem, 0.85rem + 0.35vw, 1.125rem);
  }
</style>
