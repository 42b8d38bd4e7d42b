<!-- @component The site's own catalog and the imported ones, to switch to, download or delete. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash';
  import { countOf, formatBytes } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import { Attempt } from '../components/attempt.svelte.ts';
  import Confirm from '../components/Confirm.svelte';
  import { downloadFile } from '../components/download.ts';
  import Notice from '../components/Notice.svelte';
  import Progress from '../components/Progress.svelte';
  import type { ImportedCatalog } from '../storage/catalog-store.ts';
  import type { CatalogId } from '../storage/records.ts';

  let { ondone }: { ondone: () => void } = $props();

  const { library, engine } = useApp();
  const attempt = new Attempt();
  let doomed = $state.raw<ImportedCatalog | null>(null);
  let isBusy = $state(false);
  let heading: HTMLElement;

  async function run(work: () => Promise<unknown>) {
    isBusy = true;
    await attempt.run(work);
    isBusy = false;
  }

  const switchTo = (id: CatalogId) => run(() => library.switchTo(id).then(ondone));
  const remove = (id: string) => run(() => library.remove(id).then(() => heading.focus()));
  const download = (id: CatalogId) =>
    attempt.run(() => library.file(id).then((file) => downloadFile(file.name, file, file.type)));
</script>

{#snippet row(
  id: CatalogId,
  name: string,
  size: { productCount: number; bytes: number },
  entry?: ImportedCatalog,
)}
  <li>
    <div class="about">
      <h3>{name}</h3>
      <p class="muted">
        {countOf(size.productCount, 'product')} · {formatBytes(size.bytes)} ·
        {entry
          ? `imported ${new Date(entry.addedAt).toLocaleDateString(undefined, { dateStyle: 'medium' })}`
          : 'this site’s own'}
      </p>
    </div>
    <div class="cluster">
      {#if id === library.activeId}
        <span class="badge good">In use</span>
      {:else}
        <button
          class="button small"
          aria-label="Switch to {name}"
          disabled={isBusy}
          onclick={() => switchTo(id)}
        >
          Switch to
        </button>
      {/if}
      <button
        class="button quiet small icon"
        aria-label="Download {name}"
        title="Download as a catalog file"
        onclick={() => download(id)}
      >
        <Download size={18} />
      </button>
      {#if entry}
        <button
          class="button quiet small icon danger"
          aria-label="Delete {name}"
          title="Delete"
          disabled={isBusy}
          onclick={() => (doomed = entry)}
        >
          <Trash size={18} />
        </button>
      {/if}
    </div>
  </li>
{/snippet}

<section class="stack">
  <h2 tabindex="-1" bind:this={heading}>Catalogs on this device</h2>
  {#if attempt.problem}<Notice tone="bad">{attempt.problem}</Notice>{/if}
  {#if isBusy}<Progress label="One moment" />{/if}
  <ul class="plain-list">
    {#if engine.site}{@render row(null, engine.site.name, engine.site.catalog)}{/if}
    {#each library.catalogs as entry (entry.id)}{@render row(entry.id, entry.name, entry, entry)}{/each}
  </ul>
</section>

{#if doomed}
  <Confirm
    title="Delete this catalog?"
    action="Delete"
    onconfirm={() => remove(doomed!.id)}
    onclose={() => (doomed = null)}
  >
    “{doomed.name}” will be removed from this device. The files that it came from are not touched.
  </Confirm>
{/if}

<style>
  h2 {
    outline: none;
  }

  h3 {
    font: inherit;
    font-weight: 600;
  }

  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2) var(--space-4);
    padding-block: var(--space-3);
    border-top: 1px solid var(--line);
  }

  .about {
    flex: 1 1 11rem;
    overflow-wrap: anywhere;
  }

  p {
    font-size: var(--text-sm);
  }
</style>
