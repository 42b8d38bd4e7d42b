<!-- @component Shown beside what a shopper keeps, in the browsers that will delete it. -->
<script lang="ts">
  import Notice from '../components/Notice.svelte';

  // No feature gives the rule away. Every browser on iOS is WebKit, and only Blink's say "Chrome/".
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrom(e|ium)\//.test(navigator.userAgent);
  const isInstalled = matchMedia('(display-mode: standalone)').matches;
</script>

{#if isWebKit && !isInstalled}
  <Notice tone="warn">
    Safari deletes what a site keeps after seven days without a visit. To keep yours, export it under Your
    data, or add the shop to your Home Screen or Dock and use it from there.
  </Notice>
{/if}
