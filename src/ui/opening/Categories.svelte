<script lang="ts">
  import type { ShopInfo } from '../../assistant/view.ts';
  import { formatCount } from '../../common/format.ts';
  import { choiceLabel } from '../assistant/taps.ts';
  import { useApp } from '../context.ts';
  import Picture from '../product/Picture.svelte';

  let { categories }: { categories: ShopInfo['categories'] } = $props();

  const { choose, tap } = useApp().taps;
</script>

<section class="stack" aria-labelledby="browse">
  <h2 class="eyebrow" id="browse">Or browse</h2>
  {#if categories.length}
    <ul class={['plain-list', { few: categories.length < 7 }]}>
      {#each categories as { choice, sample }, index (index)}
        <li>
          <button onclick={() => choose(choice)}>
            <Picture image={sample.image} look={sample.look} square />
            <span class="name">
              {choiceLabel(choice)} <small class="muted">{formatCount(choice.count)}</small>
            </span>
          </button>
        </li>
      {/each}
    </ul>
  {/if}
  <button class="button small all" onclick={() => tap('See everything')}>See everything</button>
</section>

<style>
  section {
    --gap: var(--space-3);
  }

  ul {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: var(--space-4) var(--space-3);
  }

  .all {
    justify-self: start;
  }

  li button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    width: 100%;
    border-radius: var(--radius);
  }

  li button:hover {
    --zoom: 1.05;
    color: var(--accent);
  }

  .name {
    font-size: var(--text-sm);
    font-weight: 600;
    line-height: 1.25;
  }

  small {
    font-size: var(--text-xs);
    font-weight: 400;
  }

  @media (width >= 36rem) {
    ul:not(.few) {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
