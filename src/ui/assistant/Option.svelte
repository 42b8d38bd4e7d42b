<!-- @component An answer or facet value, with the number of products that have it. -->
<script lang="ts">
  import type { Choice } from '../../dialogue/state.ts';
  import { countOf, formatCount } from '../../common/format.ts';
  import { swatchOf } from '../drawing/swatch.ts';
  import { choiceLabel } from './taps.ts';

  interface Props {
    choice: Choice;
    /** Given only where the option is a toggle. */
    pressed?: boolean;
    onclick: () => void;
  }

  let { choice, pressed, onclick }: Props = $props();
  const swatch = $derived(choice.attribute === 'color' && swatchOf(choice.value));
</script>

<button class="option" aria-pressed={pressed} {onclick}>
  {#if swatch}<span class="swatch" style:background={swatch}></span>{/if}
  {choiceLabel(choice)}
  {#if choice.count && !pressed}
    <span class="count" aria-hidden="true">{formatCount(choice.count)}</span>
    <span class="visually-hidden">({countOf(choice.count, 'product')})</span>
  {/if}
</button>

<style>
  .swatch {
    flex: none;
    width: 0.85rem;
    height: 0.85rem;
    border-radius: 50%;
    box-shadow: inset 0 0 0 1px #80808080;
  }
</style>
