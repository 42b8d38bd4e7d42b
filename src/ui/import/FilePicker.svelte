<script lang="ts">
  interface Props {
    label: string;
    primary?: boolean;
    onfiles: (files: File[]) => void;
  }

  let { label, primary = false, onfiles }: Props = $props();

  function picked({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const files = [...(input.files ?? [])];
    // Emptied, the input reports the same file again once it has been mended.
    input.value = '';
    if (files.length) onfiles(files);
  }
</script>

<label class={['button', { primary }]}>
  {label}
  <input class="visually-hidden" type="file" multiple onchange={picked} />
</label>

<style>
  label {
    position: relative;
  }

  label:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
