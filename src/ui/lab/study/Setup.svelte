<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import Segmented from '../../components/Segmented.svelte';
  import Check from './Check.svelte';
  import FileChoice from './FileChoice.svelte';
  import type { StudyForm } from './form.svelte.ts';

  let { form, busy, onrun }: { form: StudyForm; busy: boolean; onrun: () => void } = $props();

  let element: HTMLFormElement;

  const lacking = $derived(!form.presets.length ? 'preset' : !form.shoppers.length ? 'shopper' : null);
  const switchedCount = $derived(form.stages.filter(({ name }) => name in form.switched).length);

  /** In the order offered, since the first is the one that the others are compared with. */
  const toggled = (all: { name: string }[], chosen: string[], name: string, on: boolean) =>
    all.map((each) => each.name).filter((each) => (each === name ? on : chosen.includes(each)));

  function switchStage(name: string, on: boolean, usually: boolean) {
    if (on === usually) delete form.switched[name];
    else form.switched[name] = on;
  }

  /** Goes through the form's own checks, as its Run button does. */
  export function submit() {
    element.requestSubmit();
  }

  function run(event: SubmitEvent) {
    event.preventDefault();
    if (!lacking) onrun();
  }
</script>

<form class="panel stack" aria-label="Set-up" onsubmit={run} bind:this={element}>
  <fieldset>
    <legend class="eyebrow">Presets</legend>
    <p class="muted about">
      <b>winnow</b> runs this shop and <b>starter</b> is the contest’s baseline. The rest follow contest entries.
    </p>
    <div class="pair">
      {#each form.options.presets as { name } (name)}
        <Check
          label={name}
          checked={form.presets.includes(name)}
          onchange={(on) => (form.presets = toggled(form.options.presets, form.presets, name, on))}
        />
      {/each}
    </div>
  </fieldset>

  <fieldset>
    <legend class="eyebrow">Shoppers</legend>
    {#each form.options.shoppers as { name, description } (name)}
      <Check
        label={name}
        hint={description}
        checked={form.shoppers.includes(name)}
        onchange={(on) => (form.shoppers = toggled(form.options.shoppers, form.shoppers, name, on))}
      />
    {/each}
  </fieldset>
  {#if form.shoppers.includes('reworded')}
    <FileChoice label="Your own sentences" hint="A JSON file of frames" bind:file={form.frames} />
  {/if}

  {#if !form.sessions}
    <Segmented
      legend="Draw targets"
      options={{ popular: 'By popularity', uniform: 'Evenly' }}
      value={form.sampling}
      onchange={(sampling) => (form.sampling = sampling)}
    />
  {/if}
  <div class="pair">
    {#if !form.sessions}
      <label>Sessions <input class="field" type="number" min="1" required bind:value={form.count} /></label>
    {/if}
    <label>Seed <input class="field" type="number" min="0" required bind:value={form.seed} /></label>
  </div>
  <FileChoice label="Your own sessions" hint="Choose or drop a JSON Lines file" bind:file={form.sessions} />

  {#if form.stages.length}
    <details>
      <summary>
        Stages {#if switchedCount}<span class="badge warn">{switchedCount} switched</span>{/if}
      </summary>
      {#each form.stages as { name, description, on: usually } (name)}
        <Check
          label={name}
          hint={description}
          checked={form.switched[name] ?? usually}
          onchange={(on) => switchStage(name, on, usually)}
        />
      {/each}
    </details>
    <Check
      label="Ablate"
      hint="Also run with each stage switched the other way, one at a time."
      checked={form.ablate}
      onchange={(on) => (form.ablate = on)}
    />
  {/if}

  <div class="stack run">
    <button class="button primary" disabled={busy || lacking !== null}><Play size={16} /> Run</button>
    {#if lacking}<p class="muted" role="status">Choose a {lacking} to run.</p>{/if}
  </div>
</form>

<style>
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
  }

  /* The form is taller than a screen. */
  .run {
    --gap: var(--space-2);
    position: sticky;
    bottom: 0;
    margin-bottom: calc(-1 * var(--space-3));
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
    background: var(--surface);
  }

  form :global(:is(input, summary)) {
    scroll-margin-bottom: 5rem;
  }

  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: var(--space-3);
  }

  label,
  summary,
  p {
    font-size: var(--text-sm);
  }

  .about {
    margin-bottom: var(--space-1);
    font-size: var(--text-xs);
  }

  label,
  summary {
    font-weight: 600;
  }

  summary {
    padding-block: var(--space-1);
  }

  input {
    width: 100%;
    margin-top: var(--space-1);
    font-size: var(--text-md);
    font-weight: 400;
  }
</style>
