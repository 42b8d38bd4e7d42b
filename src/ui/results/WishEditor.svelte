<script lang="ts">
  import type { Facet } from '../../assistant/view.ts';
  import type { Choice, Constraint, Strength, Wish } from '../../dialogue/state.ts';
  import { choiceLabel } from '../assistant/taps.ts';
  import { useApp } from '../context.ts';
  import Segmented from '../components/Segmented.svelte';
  import Reword from './Reword.svelte';

  interface Props {
    constraint: Constraint;
    /** Other values of the same attribute. */
    facet: Facet | undefined;
    ondone: () => void;
  }

  let { constraint, facet, ondone }: Props = $props();

  const { labelOf, taps } = useApp();
  const { tap } = taps;
  const MOST_OFFERED = 8;
  const { id, attribute, value, polarity, strength, group } = $derived(constraint);
  const label = $derived(labelOf(constraint));
  const others = $derived(
    facet?.values.filter((other) => other.constraintId === undefined).slice(0, MOST_OFFERED) ?? [],
  );

  function setStrength(strength: Strength) {
    tap(`${strength === 'must' ? 'A must' : 'Only a preference'}: ${label}`, {
      op: 'setStrength',
      id,
      strength,
    });
  }

  function swapFor(choice: Choice) {
    const wish: Wish = { attribute, value: choice.value, concept: choice.value, polarity, strength, group };
    tap(`Change ${label} to ${labelOf(wish)}`, { op: 'remove', id, reason: 'replaced' }, { op: 'add', wish });
    ondone();
  }

  function sentence(words: string): string {
    if (polarity === 'want') return `${words} instead of ${label}`;
    return `${value} is fine, but no ${words.replace(/^not? /i, '')}`;
  }
</script>

<div class="stack">
  <Segmented
    legend="How much it matters"
    options={{ must: 'Must', prefer: 'Prefer' }}
    value={strength}
    onchange={setStrength}
  />
  <Reword {sentence} {ondone} />
  {#if others.length}
    <div class="cluster" role="group" aria-label="Other values">
      {#each others as choice (choice.value)}
        <button class="option" onclick={() => swapFor(choice)}>{choiceLabel(choice)}</button>
      {/each}
    </div>
  {/if}
</div>
