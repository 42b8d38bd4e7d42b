<!-- @component Shows only once the shop would really reload with no network. -->
<script lang="ts">
  import CloudCheck from '@lucide/svelte/icons/cloud-check';
  import WifiOff from '@lucide/svelte/icons/wifi-off';
  import { useApp } from '../context.ts';

  const { offline } = useApp();
  const CLAIMS = {
    all: 'Ready offline',
    some: 'Works offline, with some photos',
    none: 'Works offline, without photos',
  };
</script>

<p role="status">
  {#if offline.status === 'ready'}
    <CloudCheck size={17} /><span>{CLAIMS[offline.photoCover]}</span>
  {:else if !offline.online}
    <WifiOff size={17} /><span>No connection</span>
  {/if}
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    padding-inline: var(--space-2);
    color: var(--muted);
    font-size: var(--text-xs);
    font-weight: 550;
  }

  @media (width < 44rem) {
    p {
      gap: 0;
    }

    span {
      font-size: 0;
    }
  }
</style>
