<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, hint, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<label>
  <input
    type="checkbox"
    {checked}
    aria-labelledby="{id}-label"
    aria-describedby={hint && `${id}-hint`}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
  <span id="{id}-label">{label}</span>
  {#if hint}<small id="{id}-hint" class="muted">{hint}</small>{/if}
</label>

<style>
  label {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-2);
    padding-block: 0.3rem;
    font-size: var(--text-sm);
    font-weight: 550;
    cursor: pointer;
  }

  input {
    width: 1.05rem;
    height: 1.05rem;
    margin: 0;
  }

  small {
    grid-column: 2;
    font-size: var(--text-xs);
    font-weight: 400;
  }
</style>
