<script lang="ts">
  import Heart from '@lucide/svelte/icons/heart';
  import PackageOpen from '@lucide/svelte/icons/package-open';
  import { untrack } from 'svelte';
  import type { ProductCard, ProductDetail } from '../../assistant/view.ts';
  import { offerPrice } from '../../analysis/product.ts';
  import { messageOf } from '../../common/errors.ts';
  import { useApp } from '../context.ts';
  import Dialog from '../components/Dialog.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import BuyLinks from './BuyLinks.svelte';
  import Detail from './Detail.svelte';
  import { purchaseOf, type Purchase } from './purchase.ts';
  import { matching, wishedFor, type Selection } from './variants.ts';

  let { id }: { id: string } = $props();

  const app = useApp();
  const { router } = app;
  const { canTurnDown, moreLike, turnDown } = app.taps;
  /** Undefined until it has loaded, and null if the product is gone. */
  let detail = $state.raw<ProductDetail | null>();
  let problem = $state('');
  let selection = $state.raw<Selection>(new Map());
  const productOf = ({ id, title, price, currency }: ProductCard) => ({ id, title, price, currency });
  const onclose = () => router.closeProduct();

  // An update can change its price, or take it away, while it is open.
  $effect(() => {
    void app.engine.info;
    const asked = id;
    untrack(() => app.conversation.detail(asked)).then(show, (error) => (problem = messageOf(error)));
  });

  function show(loaded: ProductDetail | null) {
    const variants = loaded?.product.variants ?? [];
    if (!detail || !matching(variants, selection).length)
      selection = wishedFor(variants, loaded?.wished ?? []);
    if (loaded && !detail) app.report('open-product', { product: productOf(loaded.card) });
    detail = loaded;
  }

  function reportBuy(card: ProductCard, { offer }: Purchase, url: string, cart: boolean) {
    const product = { ...productOf(card), price: offerPrice(offer, Date.now()) ?? card.price };
    app.report('buy', { product, options: Object.fromEntries(selection), url, cart });
  }

  function closeAfter(act: (card: ProductCard) => void, card: ProductCard) {
    act(card);
    if (router.route.product !== null) onclose();
  }
</script>

{#snippet missing(title: string, words: string)}
  <Dialog {title} hideTitle addressed {onclose}>
    <EmptyState icon={PackageOpen} {title}>{words}</EmptyState>
  </Dialog>
{/snippet}

{#if problem}
  {@render missing('This product could not be opened', problem)}
{:else if detail}
  {const { card } = $derived(detail!)}
  {const saved = $derived(app.saved.has(card.id))}
  {const purchase = $derived(purchaseOf(detail!.product, selection, Date.now()))}
  <Dialog title={card.title || 'Product'} size="wide" hideTitle addressed {onclose}>
    <Detail {detail} {purchase} bind:selection />
    {#snippet footer()}
      {#if purchase.address && !purchase.keepsPicks && !purchase.soldOut}
        <p class="again" role="status">
          The link to the shop cannot carry your choice, so choose {[...selection.values()].join(' / ')} again there.
        </p>
      {/if}
      <div class="cluster steer">
        <button class="button quiet small" onclick={() => closeAfter(moreLike, card)}>
          More like this
        </button>
        {#if canTurnDown()}
          <button class="button quiet small" onclick={() => closeAfter(turnDown, card)}>Not this</button>
        {/if}
      </div>
      <button
        class={['button save', { danger: saved, terse: purchase.address }]}
        aria-pressed={saved}
        onclick={() => app.saved.toggle(card)}
      >
        <Heart size={17} fill={saved ? 'currentColor' : 'none'} /> <span>Save</span>
      </button>
      <BuyLinks {purchase} onbuy={(url, cart) => reportBuy(card, purchase, url, cart)} />
    {/snippet}
  </Dialog>
{:else if detail === null}
  {@render missing('This product is gone', 'It is no longer in the catalog.')}
{/if}

<style>
  .again {
    flex: 1 0 100%;
    color: var(--warn);
    font-size: var(--text-sm);
    text-align: end;
  }

  .steer {
    gap: 0;
    margin-inline: calc(-1 * var(--space-3)) auto;
  }

  .save {
    min-width: var(--control-height);
  }

  /* One row of actions leaves the sheet to the listing. */
  @media (max-width: 40rem) {
    .steer {
      margin-left: calc(-1 * var(--space-2));
    }

    .steer .button {
      padding-inline: var(--space-2);
    }
  }
</style>
