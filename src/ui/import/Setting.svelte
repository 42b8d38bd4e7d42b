<script lang="ts">
  import type { ImportSettings } from '../../../catalog/import/options.ts';
  import { CONTROLS, type SettingName } from './settings.ts';

  interface Props {
    settings: ImportSettings;
    name: SettingName;
    onchange: (change: ImportSettings) => void;
    /** Where the file supplies them, as it does the names of its sheets. */
    choices?: string[];
    placeholder?: string;
    /** The importer could not tell by itself. */
    asked?: boolean;
  }

  let { settings, name, onchange, choices, placeholder, asked = false }: Props = $props();
  const control = $derived(CONTROLS[name]);
  const options = $derived(
    choices?.map((choice) => [choice, choice]) ?? Object.entries(control.choices ?? {}),
  );

  function change({ currentTarget }: { currentTarget: { value: string } }) {
    onchange({ [name]: currentTarget.value.trim() || undefined });
  }
</script>

<label>
  {control.label}
  {#if options.length}
    <select class="field" value={settings[name] ?? ''} onchange={change}>
      <option value="">{asked ? 'Choose…' : 'Automatic'}</option>
      {#each options as [value, label] (value)}<option {value}>{label}</option>{/each}
    </select>
  {:else}
    <input
      class="field"
      value={settings[name] ?? ''}
      placeholder={placeholder ?? control.placeholder}
      autocapitalize="none"
      spellcheck="false"
      onchange={change}
    />
  {/if}
</label>

<style>
  label {
    display: grid;
    gap: var(--space-1);
    font-size: var(--text-sm);
    font-weight: 600;
  }

  .field {
    font-weight: 400;
  }
</style>
