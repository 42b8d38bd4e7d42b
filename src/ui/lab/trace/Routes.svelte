<script lang="ts">
  import type { RouteTrace } from '../../../assistant/trace.ts';
  import { formatCount } from '../../../common/format.ts';
  import ScrollingTable from '../ScrollingTable.svelte';

  let { routes }: { routes: RouteTrace[] } = $props();
  const others = $derived(routes.length > 1 ? routes : []);
</script>

{#if routes.length}
  <ScrollingTable label="Routes and their overlap">
    <thead>
      <tr>
        <th scope="col">Route</th>
        <th scope="col" class="number">Found</th>
        {#each others as { route }, column (column)}<th scope="col" class="number">{route}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each routes as { route, count, overlap }, row (row)}
        <tr>
          <th scope="row">{route}</th>
          <td class="number"><b>{formatCount(count)}</b></td>
          {#each others as other, column (column)}
            {const shared = $derived(overlap[other.route] ?? 0)}
            <td class="number shared" style:--share={count ? shared / count : 0}>
              {row === column ? '–' : formatCount(shared)}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </ScrollingTable>
{:else}
  <p class="muted">No search ran on this turn.</p>
{/if}

<style>
  @media (max-width: 30rem) {
    tr > :is(th, td) {
      padding-inline: var(--space-1);
      font-size: var(--text-xs);
    }
  }

  .shared {
    background: color-mix(in srgb, var(--accent) calc(var(--share) * 30%), var(--surface));
  }
</style>
