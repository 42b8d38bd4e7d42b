<script lang="ts">
  import Clock from '@lucide/svelte/icons/clock';
  import Download from '@lucide/svelte/icons/download';
  import Heart from '@lucide/svelte/icons/heart';
  import Menu from '@lucide/svelte/icons/menu';
  import Moon from '@lucide/svelte/icons/moon';
  import Sun from '@lucide/svelte/icons/sun';
  import X from '@lucide/svelte/icons/x';
  import { useApp } from '../context.ts';
  import Brand from './Brand.svelte';
  import OfflineMark from './OfflineMark.svelte';

  const app = useApp();
  const { overlay } = app;
  const savedCount = $derived(app.saved.items.length);
  const otherTheme = $derived(app.settings.isDark ? 'light' : 'dark');
</script>

<header>
  <Brand />
  <nav aria-label="Shop">
    {#if !app.embedding}<OfflineMark />{/if}
    {#if app.offline.canInstall}
      <button class="button small roomy" onclick={() => app.offline.install()}>
        <Download size={16} /> Install
      </button>
    {/if}
    <button class="button quiet roomy" onclick={() => (overlay.open = 'conversations')}>
      <Clock size={18} /> Conversations
    </button>
    <a class="button quiet terse" href="#/saved">
      <Heart size={18} />
      <span>Saved</span>
      {#if savedCount}<span class="count">{savedCount}</span>{/if}
    </a>
    <button
      class="button quiet icon roomy"
      aria-label="Switch to the {otherTheme} theme"
      onclick={() => (app.settings.theme = otherTheme)}
    >
      {#if otherTheme === 'dark'}<Moon size={18} />{:else}<Sun size={18} />{/if}
    </button>
    <button class="button quiet icon" aria-label="Menu" onclick={() => (overlay.open = 'menu')}>
      <Menu size={20} />
    </button>
    {#if app.embedding}
      <button
        class="button quiet icon"
        aria-label="Close the assistant"
        onclick={() => app.embedding?.tell({ type: 'close' })}
      >
        <X size={20} />
      </button>
    {/if}
  </nav>
</header>

<style>
  header {
    position: sticky;
    z-index: 10;
    top: 0;
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    height: var(--header-height);
    padding: 0 calc(var(--gutter) - var(--space-2)) 0 var(--gutter);
    border-bottom: 1px solid var(--line);
    background: var(--page);
  }

  nav {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
  }

  .count {
    min-width: 1.25rem;
    padding: 0 0.3rem;
    border-radius: var(--radius-pill);
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-xs);
    line-height: 1.25rem;
    text-align: center;
  }

  @media (width < 56rem) {
    header {
      position: relative;
      height: 3.25rem;
    }

    nav {
      gap: 0;
    }

    .roomy {
      display: none;
    }

    .count {
      margin-left: var(--space-1);
    }
  }
</style>
