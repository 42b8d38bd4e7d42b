<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import { useApp } from '../context.ts';
  import { Suggestions } from './suggestions.svelte.ts';

  let { opening }: { opening: boolean } = $props();

  const app = useApp();
  const { conversation, toast } = app;
  const suggestions = new Suggestions((text) => app.shop.suggest(text));
  let input: HTMLInputElement;
  let composing = false;

  function send(message: string) {
    if (!message.trim()) return;
    suggestions.close();
    toast.hide();
    conversation.draft = '';
    void conversation.send({ message: message.trim() });
    if (keyboardCoversResults()) input.blur();
  }

  function keyboardCoversResults(): boolean {
    return (
      matchMedia('(pointer: coarse)').matches && (visualViewport?.height ?? Infinity) < screen.height * 0.62
    );
  }

  function onkeydown(event: KeyboardEvent) {
    // Safari ends a composition before the keydown of the Enter that ended it, and marks that key only by this code.
    if (event.isComposing || composing || event.keyCode === 229) return;
    if (event.key === 'Enter') send(suggestions.highlighted ?? input.value);
    else if (!suggestions.items.length) return;
    else if (event.key === 'ArrowDown') suggestions.move(1);
    else if (event.key === 'ArrowUp') suggestions.move(-1);
    else if (event.key === 'Escape') suggestions.close();
    else if (event.key === 'ArrowRight' && suggestions.highlighted) {
      conversation.draft = `${suggestions.highlighted} `;
      suggestions.close();
    } else return;
    event.preventDefault();
  }

  function oncompositionend() {
    composing = false;
    void suggestions.update(input.value);
  }

  /** Keeps the focus in the input, so that the list is still there for the click. */
  const holdFocus = (event: Event) => event.preventDefault();
</script>

<div class={['composer', { opening }]}>
  <input
    bind:this={input}
    bind:value={conversation.draft}
    role="combobox"
    aria-label="Message"
    aria-autocomplete="list"
    aria-expanded={suggestions.items.length > 0}
    aria-controls="suggestions"
    aria-activedescendant={suggestions.highlighted ? `suggestion-${suggestions.index}` : undefined}
    placeholder={opening ? 'What are you looking for?' : 'Add or change a detail'}
    autocomplete="off"
    enterkeyhint="send"
    {onkeydown}
    oninput={() => suggestions.update(input.value)}
    oncompositionstart={() => (composing = true)}
    {oncompositionend}
    onblur={() => suggestions.close()}
  />
  <button
    class="button primary icon"
    aria-label="Send"
    onmousedown={holdFocus}
    onclick={() => send(input.value)}
  >
    <ArrowUp size={20} />
  </button>
  <ul
    id="suggestions"
    class="plain-list"
    role="listbox"
    aria-label="Suggestions"
    hidden={!suggestions.items.length}
  >
    {#each suggestions.items as text, index (index)}
      <!-- svelte-ignore a11y_click_events_have_key_events (the combobox has the keys) -->
      <li
        id="suggestion-{index}"
        role="option"
        aria-selected={index === suggestions.index}
        onmousedown={holdFocus}
        onclick={() => send(text)}
      >
        {text}
      </li>
    {/each}
  </ul>
</div>

<style>
  .composer {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
    padding: 0.25rem;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-pill);
    background: var(--surface);
  }

  .composer:has(input:focus) {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
  }

  input {
    flex: 1;
    align-self: stretch;
    min-width: 0;
    padding: 0 var(--space-2) 0 0.85rem;
    border: 0;
    outline: none;
    background: none;
    text-overflow: ellipsis;
  }

  ul {
    position: absolute;
    z-index: 5;
    inset: auto 0 calc(100% + var(--space-2));
    padding: var(--space-1);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }

  li {
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-sm);
    cursor: pointer;
  }

  li:hover {
    background: var(--sunken);
  }

  li[aria-selected='true'] {
    outline: 1px solid transparent;
    background: var(--accent);
    color: var(--on-accent);
  }

  @media (width >= 56rem) {
    .opening {
      --control-height: 3rem;
      position: relative;
      max-width: 34rem;
      padding: 0.4rem;
      box-shadow: var(--shadow);
      font-size: 1.125rem;
    }

    .opening ul {
      inset: calc(100% + var(--space-2)) 0 auto;
      font-size: var(--text-md);
    }
  }
</style>
