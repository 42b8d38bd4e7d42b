<script lang="ts">
  import type { Look } from '../../assistant/view.ts';
  import type { Stroke } from './paints.ts';
  import { backdropOf, pictureOf } from './picture.ts';
  import { brightness, darken, lighten } from './tone.ts';

  /** `seed` tells apart products that look the same. */
  let { look, seed = '' }: { look: Look; seed?: string } = $props();

  const id = $props.id();
  const { colors, tile, shadow, strokes } = $derived(pictureOf(look, id));
</script>

<!-- Named attributes mount faster than a spread, which matters with a thousand paths on a page. -->
{#snippet paths(list: Stroke[])}
  {#each list as path, index (index)}
    <path
      d={path.d}
      fill={path.fill}
      stroke={path.stroke}
      opacity={path.opacity}
      stroke-width={path.width}
      stroke-dasharray={path.dashes}
    />
  {/each}
{/snippet}

<svg
  viewBox="-50 -55 100 110"
  width="100%"
  height="100%"
  display="block"
  aria-hidden="true"
  stroke-linejoin="round"
  stroke-linecap="round"
>
  <defs>
    <linearGradient id="{id}-cloth" x1="0" y1="0.1" x2="1" y2="0.7">
      <stop stop-color={lighten(colors.main, 0.11)} />
      <stop offset="0.5" stop-color={colors.main} />
      <stop offset="1" stop-color={darken(colors.main, 0.1)} />
    </linearGradient>
    <linearGradient id="{id}-metal" gradientUnits="userSpaceOnUse" x2="22" y2="16" spreadMethod="reflect">
      <stop stop-color={lighten(colors.metal, 0.55)} />
      <stop offset="0.45" stop-color={colors.metal} />
      <stop offset="1" stop-color={darken(colors.metal, 0.18)} />
    </linearGradient>
    {#if tile}
      <pattern
        id="{id}-pattern"
        patternUnits="userSpaceOnUse"
        x={-tile.size / 2}
        y={-tile.size / 2}
        width={tile.size}
        height={tile.size}
        patternTransform="rotate({tile.degrees ?? 0})"
      >
        {@render paths(tile.marks)}
      </pattern>
    {/if}
  </defs>
  <circle r="43" fill={backdropOf(colors, seed)} opacity={0.07 + 0.16 * brightness(colors.main)} />
  <g opacity="0.13" transform="translate(1.1 1.6)">
    {@render paths(shadow)}
  </g>
  {@render paths(strokes)}
</svg>
