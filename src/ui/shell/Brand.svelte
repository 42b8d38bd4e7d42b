<script lang="ts">
  import Wheat from '@lucide/svelte/icons/wheat';
  import { useApp } from '../context.ts';
  import { safeAddress } from '../product/address.ts';

  const app = useApp();
  const { router } = app;
  let failed = $state(false);

  const logo = $derived(safeAddress(app.engine.site?.logo));

  function goHome(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    router.startOver();
  }
</script>

<div>
  <a href="./" onclick={goHome}>
    {#if logo && !failed}
      <img src={logo} alt="" onerror={() => (failed = true)} />
    {:else}
      <span class="mark"><Wheat size={18} strokeWidth={1.75} /></span>
    {/if}
    <span class="name">{app.shopName}</span>
  </a>
  {#if app.isDemo}<span class="badge warn" title="Every product, brand and price here is made up">
      Demo
    </span>{/if}
</div>

<style>
  div,
  a {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-width: 0;
  }

  a {
    border-radius: var(--radius-sm);
    color: inherit;
    text-decoration: none;
  }

  img,
  .mark {
    flex: none;
    height: 2rem;
    border-radius: var(--radius-sm);
  }

  img {
    max-width: min(9rem, 25vw);
    background: light-dark(transparent, var(--plinth));
    object-fit: contain;
  }

  .mark {
    display: grid;
    place-items: center;
    width: 2rem;
    background: var(--accent);
    color: var(--on-accent);
  }

  .name {
    overflow: hidden;
    font: 550 clamp(1.15rem, 1rem + 0.6vw, 1.45rem) / 1.4 var(--font-display);
    letter-spacing: -0.02em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .badge {
    flex: none;
  }
</style>
