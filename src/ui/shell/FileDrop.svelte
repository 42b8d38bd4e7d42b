<!-- @component Takes files dropped anywhere on the page, unless a part of the page has taken them itself. -->
<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';

  let { onfiles, hint }: { onfiles: (files: File[]) => void; hint: boolean } = $props();
  let depth = $state(0);

  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes('Files') ?? false;

  function drop(event: DragEvent) {
    depth = 0;
    if (!event.dataTransfer?.files.length || event.defaultPrevented) return;
    event.preventDefault();
    onfiles([...event.dataTransfer.files]);
  }
</script>

<svelte:window
  ondragenter={(event) => holdsFiles(event) && depth++}
  ondragleave={(event) => holdsFiles(event) && (depth = Math.max(0, depth - 1))}
  ondragover={(event) => holdsFiles(event) && event.preventDefault()}
  ondrop={drop}
/>

{#if depth && hint}
  <div aria-hidden="true"><Upload size={36} strokeWidth={1.5} /> Drop a product export to shop in it</div>
{/if}

<style>
  div {
    position: fixed;
    z-index: 40;
    inset: var(--space-4);
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-4);
    border: 2px dashed var(--accent);
    border-radius: var(--radius-lg);
    background: color-mix(in srgb, var(--page) 94%, transparent);
    color: var(--accent);
    font: var(--text-2xl) var(--font-display);
    pointer-events: none;
  }
</style>
