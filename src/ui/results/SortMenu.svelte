<script lang="ts">
  import type { View } from '../../assistant/view.ts';
  import { SORT_LABELS, sortLabel } from '../../dialogue/labels.ts';
  import type { Sort } from '../../dialogue/state.ts';
  import { capitalize } from '../../common/format.ts';
  import { useApp } from '../context.ts';

  let { view }: { view: View } = $props();

  const { tap } = useApp().taps;
  const id = $props.id();

  const { sort } = $derived(view.state);
  const byQuantity = $derived(
    view.facets.flatMap(({ attribute, span }) => (span ? [`least:${attribute}`, `most:${attribute}`] : [])),
  );

  const choose = (sort: Sort) => tap(capitalize(sortLabel(sort)), { op: 'setSort', sort });
</script>

<div>
  <label class="muted" for={id}>Sort</label>
  <select
    {id}
    class="button small"
    value={sort}
    onchange={({ currentTarget }) => choose(currentTarget.value as Sort)}
  >
    {#each new Set([...Object.keys(SORT_LABELS), ...byQuantity, sort]) as value (value)}
      <option {value}>{capitalize(sortLabel(value as Sort))}</option>
    {/each}
  </select>
</div>

<style>
  div {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    font-size: var(--text-sm);
  }
</style>
