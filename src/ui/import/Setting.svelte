<script lang="ts">
  import type { ImportRun } from './import-run.svelte.ts';
  import { CONTROLS, type SettingName } from './settings.ts';

  interface Props {
    run: ImportRun;
    name: SettingName;
    /** Where the file supplies them, as it does the names of its sheets. */
    choices?: string[];
    placeholder?: string;
    /** The importer could not tell by itself. */
    asked?: boolean;
  }

  let { run, name, choices, placeholder, asked = false }: Props = $props();
  const control = $derived(CONTROLS[name]);
  const options = $derived(
    choices?.map((choice) => [choice, choice]) ?? Object.entries(control.choices ?? {}),
  );

  function change({ currentTarget }: { currentTarget: { value: string } }) {
    void run.adjust({ [name]: currentTarget.value.trim() || undefined });
  }
</script>

<label>
  {control.label}
  {#if options.length}
    <select class="field" value={run.settings[name] ?? ''} onchange={change}>
      <option value="">{asked ? 'Choose…' : 'Automatic'}</option>
      {#each options as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  {:else}
    <input
      class="field"
      value={run.settings[name] ?? ''}
      placeholder={placeholder ?? control.placeholder}
      autocapitalize="none"
      spellcheck="false"
      onchange={change}
    />
  {/if}
</label>
