<script lang="ts">
  import { conceptKey } from '../../analysis/concept.ts';
  import { useApp } from '../context.ts';
  import Confirm from '../components/Confirm.svelte';
  import Chip from '../results/Chip.svelte';

  const { labelOf, profile } = useApp();
  const LISTS = { likes: 'You like', dislikes: 'You would rather not have' } as const;
  const KINDS = {
    color: 'Color',
    material: 'Material',
    pattern: 'Pattern',
    size: 'Size',
    fit: 'Fit',
    style: 'Style',
    brand: 'Brand',
  };

  let attribute = $state('color');
  let value = $state('');
  let confirming = $state(false);

  function toggle() {
    if (profile.enabled && profile.likes.length + profile.dislikes.length) confirming = true;
    else void profile.setEnabled(!profile.enabled);
  }

  function add(event: SubmitEvent) {
    event.preventDefault();
    const list = event.submitter?.dataset.list === 'dislikes' ? 'dislikes' : 'likes';
    void profile.add(list, { attribute, value: value.trim().toLowerCase() });
    value = '';
  }
</script>

<div class="stack">
  <button class="panel switch" role="switch" aria-checked={profile.enabled} onclick={toggle}>
    Remember my tastes <span></span>
  </button>
  <p class="muted">
    With this on, the colors, materials and brands that you ask for nudge the order of later searches. They
    hide nothing, and what you say always comes first. The profile stays on this device.
  </p>

  {#if profile.enabled}
    {#each ['likes', 'dislikes'] as const as list (list)}
      <section class="stack">
        <h3 class="eyebrow">{LISTS[list]}</h3>
        <div class="cluster" tabindex="-1">
          {#each profile[list] as concept (conceptKey(concept))}
            <Chip
              label={labelOf({ ...concept, polarity: 'want' })}
              avoid={list === 'dislikes'}
              onremove={() => profile.remove(concept)}
            />
          {:else}
            <p class="muted">Nothing yet.</p>
          {/each}
        </div>
      </section>
    {/each}
    <form class="panel" onsubmit={add}>
      <label>
        Kind
        <select class="field" bind:value={attribute}>
          {#each Object.entries(KINDS) as [kind, name] (kind)}<option value={kind}>{name}</option>{/each}
        </select>
      </label>
      <label>Which one <input class="field" required pattern=".*\S.*" maxlength="60" bind:value /></label>
      <button class="button" data-list="likes">Add a like</button>
      <button class="button" data-list="dislikes">Add a dislike</button>
    </form>
  {/if}
</div>

{#if confirming}
  <Confirm
    title="Forget your tastes?"
    action="Turn off and forget"
    onconfirm={() => profile.setEnabled(false)}
    onclose={() => (confirming = false)}
  >
    Turning the profile off erases all that it holds.
  </Confirm>
{/if}

<style>
  p,
  label {
    font-size: var(--text-sm);
  }

  section {
    --gap: var(--space-2);
  }

  .switch {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-4);
    font-weight: 600;
  }

  span {
    width: 2.75rem;
    height: 1.6rem;
    border-radius: var(--radius-pill);
    outline: 1px solid transparent;
    background: radial-gradient(closest-side, var(--on-accent) 76%, transparent 80%) 0 / 1.6rem no-repeat
      var(--line-strong);
    transition: background 0.2s;
  }

  [aria-checked='true'] span {
    background-color: var(--accent);
    background-position: 100%;
  }

  form {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3) var(--space-2);
    padding: var(--space-4);
  }

  .field {
    width: 100%;
    margin-top: var(--space-1);
    font-size: var(--text-md);
  }
</style>
