<!-- @component The photo, or a drawing where there is none or it fails to load. The title beside it names it. -->
<script lang="ts">
  import type { Look } from '../../agent/view.ts';
  import { safeAddress } from './address.ts';

  interface Props {
    image: string | null;
    look: Look;
    shape?: 'tall' | 'square';
  }

  let { image, look, shape = 'tall' }: Props = $props();
  let failed = $state<string | null>(null);
  let cropped = $state(true);
  const address = $derived(safeAddress(image));

  /** An upright photo can lose its edges. A wide one, of a shoe or a bicycle, has to be shown whole. */
  function fit({ currentTarget }: Event) {
    const { naturalWidth, naturalHeight } = currentTarget as HTMLImageElement;
    cropped = naturalHeight > naturalWidth * 1.1;
  }
</script>

<span class="picture {shape}">
  {#if address && address !== failed}
    <img
      src={address}
      alt=""
      loading="lazy"
      decoding="async"
      referrerpolicy="no-referrer"
      class={{ cropped }}
      onload={fit}
      onerror={() => (failed = address)}
    />
  {:else}
    {#await import('../drawing/Drawing.svelte') then { default: Drawing }}
      <span><Drawing {look} /></span>
    {:catch}
      <span></span>
    {/await}
  {/if}
</span>

<style>
  .picture {
    position: relative;
    display: block;
    aspect-ratio: 4 / 5;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--plinth);
  }

  .square {
    aspect-ratio: 1;
  }

  .picture > * {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    scale: var(--zoom, 1);
    transition: scale 0.5s var(--ease);
  }

  img {
    object-fit: contain;
    /* A white studio background melts into the plinth. */
    mix-blend-mode: multiply;
  }

  .cropped {
    object-fit: cover;
    object-position: 50% 20%;
    mix-blend-mode: normal;
  }
</style>
