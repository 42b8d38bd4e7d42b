<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Upload from '@lucide/svelte/icons/upload';
  import X from '@lucide/svelte/icons/x';

  interface Props {
    label: string;
    hint: string;
    file: File | null;
  }

  let { label, hint, file = $bindable() }: Props = $props();
  let input: HTMLInputElement;

  function choose() {
    file = input.files?.[0] ?? file;
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = '';
  }

  function remove() {
    file = null;
    input.focus();
  }
</script>

<div class={{ filled: file }}>
  <label>
    <input bind:this={input} class="visually-hidden" type="file" onchange={choose} />
    {#if file}<FileText size={18} />{:else}<Upload size={18} />{/if}
    <span><b>{label}</b> <span class="muted">{file?.name ?? hint}</span></span>
  </label>
  {#if file}
    <button type="button" class="button icon small quiet" aria-label="Remove {file.name}" onclick={remove}>
      <X size={16} />
    </button>
  {/if}
</div>

<style>
  div,
  label {
    display: flex;
    align-items: center;
  }

  div {
    position: relative;
    padding-right: var(--space-1);
    border: 1px dashed var(--line-strong);
    border-radius: var(--radius-sm);
    font-size: var(--text-sm);
  }

  .filled {
    border-style: solid;
    background: var(--accent-soft);
  }

  div:has(input:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  label {
    flex: 1;
    gap: var(--space-3);
    padding: var(--space-2) var(--space-3);
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  b {
    display: block;
    font-weight: 600;
  }
</style>
