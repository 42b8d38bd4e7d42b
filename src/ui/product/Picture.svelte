<!-- @component The photo, or a drawing where there is none or it fails to load. The title beside it names it. -->
<script lang="ts" module>
  /** Width over height. A shop's photos mostly share one shape, so every frame takes that of the first to load. */
  let photoRatio = $state<number | null>(null);
</script>

<script lang="ts">
  import type { Look } from '../../assistant/view.ts';
  import { safeAddress } from './address.ts';

  interface Props {
    image: string | null;
    look: Look;
    seed?: string;
    square?: boolean;
  }

  let { image, look, seed, square = false }: Props = $props();

  const TALLEST_FRAME = 0.75;
  let failed = $state<string | null>(null);
  let ratio = $state<number | null>(null);
  const address = $derived(safeAddress(image));
  const frame = $derived(square ? 1 : (photoRatio ?? 1));
  /** A photo of about the frame's shape can lose its edges. Any other, of a shoe or a bicycle, is shown whole. */
  const whole = $derived(ratio !== null && (ratio > frame * 1.15 || ratio < frame * 0.65));

  function measure({ currentTarget }: Event) {
    const { naturalWidth, naturalHeight } = currentTarget as HTMLImageElement;
    ratio = naturalWidth / naturalHeight || 1;
    photoRatio ??= Math.min(1, Math.max(TALLEST_FRAME, ratio));
  }
</script>

<span class="picture" style:aspect-ratio={frame}>
  {#if address && address !== failed}
    <img
      src={address}
      alt=""
      loading="lazy"
      decoding="async"
      referrerpolicy="no-referrer"
      class={{ whole }}
      onload={measure}
      onerror={() => (failed = address)}
    />
  {:else}
    {#await import('../drawing/Drawing.svelte') then { default: Drawing }}
      <span><Drawing {look} {seed} /></span>
    {:catch}
      <span></span>
    {/await}
  {/if}
</span>

<style>
  .picture {
    position: relative;
    display: block;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--plinth);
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
    object-fit: cover;
    object-position: 50% 25%;
  }

  .whole {
    background: white;
    object-fit: contain;
    object-position: center;
  }
</style>
