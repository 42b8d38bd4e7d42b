<!-- @component Where an answer leads: values to narrow by, and the products that it tells of. -->
<script lang="ts">
  import type { View } from '../../assistant/view.ts';
  import { useApp } from '../context.ts';
  import Option from './Option.svelte';

  let { answer }: { answer: NonNullable<View['answer']> } = $props();

  const { conversation, router, taps } = useApp();
</script>

<div class="cluster swipe" role="group" aria-label="Answers" tabindex="-1">
  {#each answer.choices ?? [] as choice (`${choice.attribute}:${choice.value}`)}
    <Option {choice} onclick={() => conversation.busy || taps.choose(choice)} />
  {/each}
  {#each answer.compared ? [] : answer.cards as { id, title } (id)}
    <a class="option" href={router.productAddress(id)}><span dir="auto">See {title}</span></a>
  {/each}
</div>

<style>
  .cluster {
    gap: 0.4rem;
  }

  a {
    max-width: min(100%, 20rem);
    color: inherit;
    text-decoration: none;
  }

  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
