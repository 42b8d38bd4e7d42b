<script lang="ts">
  import type { Facet } from '../../assistant/view.ts';
  import type { Choice, Constraint, Strength, Wish } from '../../dialogue/state.ts';
  import { wishOf } from '../../dialogue/taps.ts';
  import { choiceLabel } from '../assistant/taps.ts';
  import { useApp } from '../context.ts';
  import Segmented from '../components/Segmented.svelte';
  import QuantityRange from './QuantityRange.svelte';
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
  const { id, value, polarity, strength, group } = $derived(constraint);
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
    const wish: Wish = { ...wishOf(choice), polarity, strength, group };
    tap(`Change ${label} to ${labelOf(wish)}`, { op: 'remove', id, reason: 'replaced' }, { op: 'add', wish });
    ondone();
  }

  function sentence(words: string): string {
    if (polarity === 'want') return `${words} instead of ${label}`;
    return `${value} is fine, but no ${words.replace(/^not? /i, '')}`;
  }
</script>

<div class="stack">
  {#if constraint.allergy}
    <p class="muted">
      This is an allergy, so a product matches only if its listing says what is in it. Check the label before
      you buy.
    </p>
  {:else}
    <Segmented
      legend="How much it matters"
      options={{ must: 'Must', prefer: 'Prefer' }}
      value={strength}
      onchange={setStrength}
    />
  {/if}
  {#if constraint.range && facet?.span}
    <QuantityRange {facet} span={facet.span} wishes={[constraint]} onapply={ondone} />
  {:else if !constraint.allergy}
    <Reword {sentence} {ondone} />
  {/if}
  {#if others.length && !constraint.allergy}
    <div class="cluster" role="group" aria-label="Other values">
      {#each others as choice (choice.value)}
        <button class="option" onclick={() => swapFor(choice)}>{choiceLabel(choice)}</button>
      {/each}
    </div>
  {/if}
</div>
