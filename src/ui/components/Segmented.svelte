<!-- @component A choice of one among a few, as radio buttons in a row. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    legend: string;
    options: Record<Value, string>;
    value: Value;
    onchange: (value: Value) => void;
  }

  let { legend, options, value, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="eyebrow">{legend}</legend>
  <div>
    {#each Object.keys(options) as Value[] as option (option)}
      <label>
        <input type="radio" {name} checked={option === value} onchange={() => onchange(option)} />
        {options[option]}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-2);
    padding: 0;
  }

  div {
    display: flex;
    padding: 3px;
    border-radius: var(--radius-pill);
    background: var(--sunken);
  }

  label {
    position: relative;
    display: grid;
    flex: 1;
    place-items: center;
    min-height: calc(var(--control-height) - 6px);
    border-radius: inherit;
    font-size: var(--text-sm);
    font-weight: 600;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    outline: 1px solid transparent;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
