<!-- @component Changes a chip in the shopper's own words, which are read as any message is. -->
<script lang="ts">
  import { useApp } from '../context.ts';

  let { sentence, ondone }: { sentence: (words: string) => string; ondone: () => void } = $props();

  const app = useApp();
  let words = $state('');

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void app.conversation.send({ message: sentence(words.trim()) });
    ondone();
  }
</script>

<form onsubmit={submit}>
  <label>
    <span class="eyebrow">Change to</span>
    <input class="field" required pattern=".*\S.*" autocomplete="off" bind:value={words} />
  </label>
  <button class="button">Change</button>
</form>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }

  label {
    display: grid;
    gap: var(--space-2);
  }
</style>
