<!-- @component What each column is read as, with a menu to correct it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { FIELDS, type Field } from '../../../catalog/import/options.ts';
  import type { ColumnUse } from '../../../catalog/import/summary.ts';

  interface Props {
    columns: ColumnUse[];
    /** The format allows no corrections. */
    fixed: boolean;
    open: boolean;
    oncorrect: (column: string, field: Field) => void;
  }

  let { columns, fixed, open, oncorrect }: Props = $props();
  let isOpen = $state(untrack(() => open));
  const total = (...fields: ColumnUse['field'][]) =>
    columns.filter(({ field }) => fields.includes(field)).length;
  const used = $derived(columns.length - total('detail', 'ignore', 'cost'));
</script>

<details bind:open={isOpen}>
  <summary>
    Columns: {used} used, {total('detail')} shown as details, {total('ignore', 'cost')} left out
  </summary>
  {#if isOpen}
    <p class="muted">
      Shoppers can see and search every column that is not ignored. Cost columns are always kept out.
    </p>
    <table class="table">
      <thead>
        <tr><th scope="col">Column</th><th scope="col">Read as</th></tr>
      </thead>
      <tbody>
        {#each columns as { name, field, example }, index (index)}
          <tr>
            <th scope="row">{name} <span class="muted example">{example}</span></th>
            <td>
              {#if field === 'cost'}
                <span class="badge warn">Cost, kept out</span>
                {#if !fixed && /^cost$/i.test(name) && !total('price')}
                  <button class="button small" onclick={() => oncorrect(name, 'price')}>
                    Use as the price
                  </button>
                {/if}
              {:else if fixed}
                {FIELDS[field]}
              {:else}
                <select
                  class={['field', { muted: field === 'ignore' }]}
                  aria-label="Read {name} as"
                  value={field}
                  onchange={(event) => oncorrect(name, event.currentTarget.value as Field)}
                >
                  {#each Object.entries(FIELDS) as [value, label] (value)}<option {value}>
                      {label}
                    </option>{/each}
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
  p {
    margin-block: var(--space-2);
    font-size: var(--text-sm);
  }

  table {
    table-layout: fixed;
  }

  .table :is(th, td) {
    padding-inline: 0;
    vertical-align: middle;
  }

  thead th:last-child {
    width: 45%;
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
    width: min(100%, 14rem);
  }
</style>
