<!-- @component Some products side by side: what differs first, and what they share below. -->
<script lang="ts">
  import { messageOf } from '../../common/errors.ts';
  import Notice from '../components/Notice.svelte';
  import { useApp } from '../context.ts';
  import Picture from '../product/Picture.svelte';

  let { products }: { products: string[] } = $props();

  const { conversation, router } = useApp();
</script>

{#await conversation.compare(products) then { cards, rows, alike }}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (the keyboard must be able to scroll it) -->
  <div class="scroller" role="group" aria-label="What differs" tabindex="0">
    <table style:--columns={cards.length}>
      <thead>
        <tr>
          <td></td>
          {#each cards as card (card.id)}
            <th scope="col">
              <div class="picture"><Picture image={card.image} look={card.look} seed={card.id} /></div>
              <a href={router.productAddress(card.id)} dir="auto" title={card.title}>{card.title}</a>
            </th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as { label, values } (label)}
          <tr>
            <th scope="row">{label}</th>
            {#each values as value, index (index)}
              <td class={{ muted: value === null }} dir="auto">{value ?? 'Not listed'}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if !rows.length}<p class="muted">Their listings differ only in their titles.</p>{/if}
  {#if alike.length}
    <p class="muted">
      <b>The same in each:</b>
      {alike.map(({ label, value }) => `${label}: ${value}`).join(' · ')}
    </p>
  {/if}
{:catch error}
  <Notice tone="bad">{messageOf(error)}</Notice>
{/await}

<style>
  .scroller {
    overflow-x: auto;
  }

  table {
    width: 100%;
    min-width: calc(5.5rem + var(--columns) * 7rem);
    border-collapse: collapse;
    table-layout: fixed;
    font-size: var(--text-sm);
  }

  th,
  td {
    padding: var(--space-2) var(--space-2) var(--space-2) 0;
    overflow-wrap: anywhere;
    text-align: start;
    vertical-align: top;
  }

  thead td {
    width: clamp(5.5rem, 12vw, 11rem);
  }

  tbody tr {
    border-top: 1px solid var(--line);
  }

  tbody th {
    color: var(--muted);
    font-weight: 500;
  }

  .picture {
    width: 4.5rem;
    margin-bottom: var(--space-2);
  }

  a {
    display: -webkit-box;
    overflow: hidden;
    color: inherit;
    font-weight: 600;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }

  p {
    margin-top: var(--space-2);
    font-size: var(--text-xs);
    overflow-wrap: anywhere;
  }
</style>
