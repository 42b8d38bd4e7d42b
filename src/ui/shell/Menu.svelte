<script lang="ts">
  import type { LucideIcon } from '@lucide/svelte';
  import Clock from '@lucide/svelte/icons/clock';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import HardDrive from '@lucide/svelte/icons/hard-drive';
  import Upload from '@lucide/svelte/icons/upload';
  import UserRound from '@lucide/svelte/icons/user-round';
  import { useApp } from '../context.ts';
  import Segmented from '../components/Segmented.svelte';
  import OfflineStatus from './OfflineStatus.svelte';

  const app = useApp();
  const { overlay } = app;
</script>

{#snippet entry(Icon: LucideIcon, name: string, about: string)}
  <Icon size={20} strokeWidth={1.75} />
  <span><strong>{name}</strong> <small class="muted">{about}</small></span>
{/snippet}

<div class="stack">
  <div class="entries">
    <button onclick={() => (overlay.open = 'conversations')}>
      {@render entry(Clock, 'Conversations', 'Pick up an earlier search')}
    </button>
    <button onclick={() => (overlay.open = 'profile')}>
      {@render entry(
        UserRound,
        'Your profile',
        app.profile.enabled ? 'On: your tastes nudge the order' : 'Off: your tastes are not remembered',
      )}
    </button>
    <button onclick={() => (overlay.open = 'data')}>
      {@render entry(HardDrive, 'Your data', 'Export, import or erase')}
    </button>
    {#if app.engine.mayImport}
      <a href="#/import" onclick={overlay.close}>
        {@render entry(Upload, 'Import a catalog', 'Shop in your own product export')}
      </a>
    {/if}
    {#if app.hasLab}
      <a href="#/lab" onclick={overlay.close}>
        {@render entry(FlaskConical, 'Lab', 'Measure how well the assistant finds things')}
      </a>
    {/if}
  </div>
  <Segmented
    legend="Theme"
    options={{ system: 'System', light: 'Light', dark: 'Dark' }}
    value={app.settings.theme}
    onchange={(theme) => (app.settings.theme = theme)}
  />
  {#if !app.embedding}<OfflineStatus />{/if}
</div>

<style>
  .stack {
    --gap: var(--space-5);
  }

  .entries {
    display: grid;
    margin-inline: calc(-1 * var(--space-2));
  }

  .entries > * {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    padding: 0.6rem var(--space-3);
    border-radius: var(--radius);
    color: inherit;
    text-decoration: none;
  }

  .entries > :hover {
    background: var(--sunken);
  }

  strong {
    display: block;
    font-weight: 600;
  }
</style>
