<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';
  import { onDestroy, tick, untrack } from 'svelte';
  import { useApp } from '../context.ts';
  import CatalogList from './CatalogList.svelte';
  import FilePicker from './FilePicker.svelte';
  import { ImportRun } from './import-run.svelte.ts';
  import Review from './Review.svelte';

  let { files, ondone }: { files: File[]; ondone: () => void } = $props();

  const app = useApp();
  const run = new ImportRun(app.library);
  let heading: HTMLElement;

  // The control that was used goes away at each of these, so the focus is put where the next step starts.
  const refocus = () => tick().then(() => heading.focus());

  function choose(chosen: File[]) {
    void run.choose(chosen);
    void refocus();
  }

  function cancel() {
    run.cancel();
    void refocus();
  }

  $effect(() => {
    if (files.length) untrack(() => choose(files));
  });
  onDestroy(() => run.cancel());
</script>

<div class="stack page">
  <div>
    <h1 tabindex="-1" bind:this={heading}>Import a catalog</h1>
    <p class="muted">Shop in your own products. The files are read on this device, and never uploaded.</p>
  </div>
  {#if run.files.length}
    <Review {run} {ondone} oncancel={cancel} onchoose={choose} />
  {:else}
    <div class="drop">
      <Upload size={32} strokeWidth={1.5} />
      <p class="invitation">Drop a product export here</p>
      <FilePicker label="Choose files" primary onfiles={choose} />
      <p class="muted formats">
        Shopify, WooCommerce, Wix, Squarespace, Square, Etsy, BigCommerce, Magento, PrestaShop, a Google
        Merchant feed, a built catalog, or any table as CSV, XLSX or JSON. Several files make one catalog.
      </p>
    </div>
    <CatalogList {ondone} />
  {/if}
</div>

<style>
  .page {
    --gap: var(--space-5);
  }

  h1 {
    margin-bottom: var(--space-2);
    outline: none;
  }

  .drop {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-6) var(--space-4);
    border: 2px dashed var(--line-strong);
    border-radius: var(--radius-lg);
    text-align: center;
  }

  .drop > :global(svg) {
    color: var(--accent);
  }

  .invitation {
    font: var(--text-xl) var(--font-display);
  }

  .formats {
    max-width: 34rem;
    font-size: var(--text-sm);
  }
</style>
