<!-- @component What each column is read as, with a menu to correct it. -->
<script lang="ts">
  import { couldBePrice } from '../../../catalog/import/closing-notes.ts';
  import { FIELDS, type Field } from '../../../catalog/import/options.ts';
  import type { ColumnUse } from '../../../catalog/import/summary.ts';

  interface Props {
    columns: ColumnUse[];
    corrections: Record<string, Field>;
    /** The format allows no corrections. */
    fixed: boolean;
    open: boolean;
    /** No field stands for what Winnow would choose. */
    oncorrect: (ref: string, field: Field | undefined) => void;
  }

  const USES = { ...FIELDS, held: 'Held back', cost: 'Cost, kept out' };

  let { columns, corrections, fixed, open, oncorrect }: Props = $props();
  let isOpen = $state(false);
  // It opens by itself when it is needed, and only the owner closes it.
  $effect(() => {
    if (open) isOpen = true;
  });
  const total = (...fields: ColumnUse['field'][]) =>
    columns.filter(({ field }) => fields.includes(field)).length;
  const leftOut = $derived(total('ignore', 'cost', 'held'));

  function choicesFor({ ref, guessed }: ColumnUse): Field[] {
    if (guessed === 'cost') return ['price'];
    // An attribute inside other columns can only be shown or not.
    return ref.startsWith('#') ? (Object.keys(FIELDS) as Field[]) : ['detail', 'ignore'];
  }
</script>

<details bind:open={isOpen}>
  <summary>
    Columns: {columns.length - total('detail') - leftOut} used, {total('detail')} shown as details, {leftOut} left
    out
  </summary>
  {#if isOpen}
    <table class="table">
      <thead>
        <tr><th scope="col">Column</th><th scope="col">Read as</th></tr>
      </thead>
      <tbody>
        {#each columns as column (column.ref)}
          {const { name, ref, field, guessed, example } = $derived(column)}
          <tr>
            <th scope="row">{name} <span class="muted example">{example}</span></th>
            <td>
              {#if guessed === 'cost' && (fixed || !couldBePrice(column))}
                <span class="badge warn">{USES.cost}</span>
              {:else if fixed}
                {USES[field]}
              {:else}
                <select
                  class={['field', { muted: ['ignore', 'held', 'cost'].includes(field) }]}
                  aria-label="Read {name} as"
                  value={corrections[ref] ?? ''}
                  onchange={(event) => oncorrect(ref, (event.currentTarget.value as Field) || undefined)}
                >
                  <option value="">{USES[corrections[ref] ? guessed : field]} (Automatic)</option>
                  {#each choicesFor(column) as value (value)}<option {value}>{FIELDS[value]}</option>{/each}
                </select>
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</details>

<style>
  table {
    table-layout: fixed;
  }

  .table :is(th, td) {
    padding-inline: 0;
    vertical-align: middle;
  }

  thead th:last-child {
    width: 55%;
  }

  .table tbody th {
    padding-right: var(--space-3);
    color: inherit;
    overflow-wrap: anywhere;
  }

  .example {
    display: block;
    overflow: hidden;
    font-weight: 400;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  select {
    width: min(100%, 17rem);
    text-overflow: ellipsis;
  }
</style>
