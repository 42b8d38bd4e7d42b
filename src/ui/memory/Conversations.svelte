<script lang="ts">
  import MessagesSquare from '@lucide/svelte/icons/messages-square';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash';
  import { capitalize, countOf } from '../../common/format.ts';
  import { useApp } from '../context.ts';
  import SafariNotice from '../offline/SafariNotice.svelte';
  import { Attempt } from '../components/attempt.svelte.ts';
  import Confirm from '../components/Confirm.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Notice from '../components/Notice.svelte';

  const { conversation, router, overlay } = useApp();
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const attempt = new Attempt();
  let doomed = $state.raw<{ id: string; title: string } | null>(null);

  async function reopen(id: string) {
    await conversation.reopen(id);
    router.showShop();
    overlay.close();
  }

  function startNew() {
    router.startOver();
    overlay.close();
  }
</script>

<div class="stack">
  {#if attempt.problem}<Notice tone="bad">{attempt.problem}</Notice>{/if}
  {#if conversation.list.length}
    <button class="button" onclick={startNew}><Plus size={16} /> New conversation</button>
    <ul class="plain-list">
      {#each conversation.list as { id, title, updatedAt, turnCount } (id)}
        {const current = $derived(id === conversation.id)}
        <li class={{ current }}>
          <button class="open" aria-current={current} onclick={() => attempt.run(() => reopen(id))}>
            <strong>{capitalize(title)}</strong>
            <small class="muted">
              {dates.format(new Date(updatedAt))} · {countOf(turnCount, 'turn')}{current ? ' · open now' : ''}
            </small>
          </button>
          <button
            class="button quiet icon"
            aria-label="Delete {title}"
            onclick={() => (doomed = { id, title })}
          >
            <Trash size={17} />
          </button>
        </li>
      {/each}
    </ul>
    <SafariNotice />
  {:else}
    <EmptyState icon={MessagesSquare} title="No conversations yet">
      Each search is kept on this device, so that you can pick it up again.
    </EmptyState>
  {/if}
</div>

{#if doomed}
  <Confirm
    title="Delete this conversation?"
    action="Delete"
    onconfirm={() => attempt.run(() => conversation.remove(doomed!.id))}
    onclose={() => (doomed = null)}
  >
    “{doomed.title}” will be removed from this device. Saved products stay.
  </Confirm>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    padding-right: var(--space-1);
    border-radius: var(--radius);
  }

  li:hover {
    background: var(--sunken);
  }

  li.current {
    background: var(--accent-soft);
  }

  .open {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: 0.6rem var(--space-3);
    border-radius: inherit;
  }

  strong {
    overflow: hidden;
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
