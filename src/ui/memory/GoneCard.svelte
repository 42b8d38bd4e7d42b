<!-- @component A saved product that has left the catalog. -->
<script lang="ts">
  import type { Look } from '../../assistant/view.ts';
  import Picture from '../product/Picture.svelte';

  let { title, look, onremove }: { title: string; look: Look; onremove: () => void } = $props();
  const titleId = $props.id();
</script>

<article aria-labelledby={titleId}>
  <div><Picture image={null} {look} /></div>
  <span class="badge warn">Gone</span>
  <h3 id={titleId}>{title || 'Untitled product'}</h3>
  <p class="muted">No longer in the catalog</p>
  <button class="text-button" aria-describedby={titleId} onclick={() => onremove()}>Remove from saved</button>
</article>

<style>
  article {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
    min-width: 0;
  }

  div {
    margin-bottom: 0.4rem;
    opacity: 0.5;
    filter: grayscale(1);
  }

  .badge {
    position: absolute;
    top: var(--space-2);
    left: var(--space-2);
  }

  h3 {
    font-size: 0.92rem;
    font-weight: 550;
    line-height: 1.3;
  }

  p {
    font-size: var(--text-xs);
  }

  button {
    align-self: start;
    margin-top: auto;
  }
</style>
