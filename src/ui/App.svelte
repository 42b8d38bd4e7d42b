<script lang="ts">
  import { untrack } from 'svelte';
  import type { App } from './app.ts';
  import { provideApp } from './context.ts';
  import Lazy from './components/Lazy.svelte';
  import Banners from './shell/Banners.svelte';
  import Embedded from './shell/Embedded.svelte';
  import FileDrop from './shell/FileDrop.svelte';
  import Header from './shell/Header.svelte';
  import { keepFocus } from './shell/keep-focus.ts';
  import Overlays from './shell/Overlays.svelte';
  import { dropStrayClicks } from './shell/single-clicks.ts';
  import SidePage from './shell/SidePage.svelte';
  import Toast from './shell/Toast.svelte';
  import ShopPage from './ShopPage.svelte';
  import { applyAccent } from './theme/accent.ts';

  let props: { app: App } = $props();

  const app = provideApp(untrack(() => props.app));
  const { router, toast, overlay } = app;
  const PAGE_NAMES = { shop: '', saved: 'Saved', lab: 'Lab', import: 'Import a catalog' };

  const dropStray = dropStrayClicks();
  let main: HTMLElement;
  let dropped = $state.raw<File[]>([]);
  const site = $derived(app.engine.site);
  const page = $derived.by(() => {
    const { page } = router.route;
    const turnedOff = (page === 'lab' && !app.hasLab) || (page === 'import' && !app.engine.mayImport);
    return turnedOff ? 'shop' : page;
  });

  $effect(() => applyAccent(site?.accent ?? null));
  $effect(() => {
    document.documentElement.dataset.theme = app.settings.theme;
  });
  $effect(() => {
    document.title = [PAGE_NAMES[page], app.shopName].filter(Boolean).join(' · ');
  });
  $effect(() => router.record());

  let lastPage = router.route.page;
  $effect(() => {
    if (router.route.page === lastPage) return;
    lastPage = router.route.page;
    if (lastPage !== 'import') dropped = [];
    overlay.close();
    toast.hide();
    main.focus({ preventScroll: true });
  });

  function importFiles(files: File[]) {
    dropped = files;
    if (page !== 'import') router.visit('#/import');
  }
</script>

<svelte:window
  onclickcapture={dropStray}
  onpopstate={() => router.arrive()}
  onclick={(event) => router.followLink(event)}
/>

<Header />
<main tabindex="-1" bind:this={main} {@attach keepFocus}>
  <Banners />
  {#if page === 'shop'}
    <ShopPage />
  {:else}
    <SidePage narrow={page === 'import'}>
      {#if page === 'saved'}
        <Lazy load={() => import('./memory/SavedPage.svelte')}>
          {#snippet children(SavedPage)}<SavedPage />{/snippet}
        </Lazy>
      {:else if page === 'lab'}
        <Lazy load={() => import('./lab/LabPage.svelte')}>
          {#snippet children(LabPage)}<LabPage />{/snippet}
        </Lazy>
      {:else}
        <Lazy load={() => import('./import/ImportPage.svelte')}>
          {#snippet children(ImportPage)}
            <ImportPage files={dropped} ondone={() => router.showShop()} />
          {/snippet}
        </Lazy>
      {/if}
    </SidePage>
  {/if}
  <Overlays />
  <Toast />
</main>
{#if app.embedding}<Embedded embedding={app.embedding} />{/if}
{#if app.engine.mayImport}<FileDrop onfiles={importFiles} hint={page !== 'lab'} />{/if}
