<!-- @component The shopping list: what is chosen, what is still to find, and what is left of the total. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ShoppingCart from '@lucide/svelte/icons/shopping-cart';
  import X from '@lucide/svelte/icons/x';
  import type { ErrandStep, ErrandView } from '../../assistant/view.ts';
  import { capitalize } from '../../common/format.ts';
  import { formatMoney } from '../../dialogue/labels.ts';
  import { useApp } from '../context.ts';
  import { safeAddress } from '../product/address.ts';

  type Product = NonNullable<ErrandView['items'][number]['product']>;

  let { errand }: { errand: ErrandView } = $props();

  const { conversation, engine, router, report } = useApp();
  const currency = $derived(engine.info?.currency ?? 'USD');
  const money = (amount: number) => formatMoney(amount, currency);
  const step = (said: string, each: ErrandStep) => void conversation.send({ errand: each }, said);
  const nameOf = ({ options }: Product['variants'][number]) => Object.values(options).join(' / ');
  const cart = $derived(safeAddress(errand.cart));
  const chosen = $derived(errand.items.flatMap(({ product }) => product ?? []));

  function pickVariant(item: number, { id, title, variants }: Product, at: number) {
    step(`${title}: ${nameOf(variants[at])}`, {
      does: 'take',
      item,
      product: { id, options: variants[at].options },
    });
  }

  function reportBuying({ button }: MouseEvent) {
    if (button > 1) return;
    for (const { id, title, price, variants } of chosen) {
      const options = variants.find(({ isChosen }) => isChosen)?.options ?? {};
      report('buy', { product: { id, title, price, currency }, options, url: cart!, cart: true });
    }
  }
</script>

<section aria-label="Your list" tabindex="-1">
  <ol class="plain-list">
    {#each errand.items as { label, count, product }, item (item)}
      <li>
        <button
          class="option"
          aria-pressed={item === errand.at}
          onclick={() => item === errand.at || step(`Now: ${label}`, { does: 'open', item })}
        >
          {#if product}<Check size={14} strokeWidth={2.75} />{/if}
          {count > 1 ? `${count} × ${label}` : capitalize(label)}
        </button>
        <span class="choice">
          {#if product}
            <a href={router.productAddress(product.id)} dir="auto">{product.title}</a>
            {#if product.soldOut}<span class="badge warn">Sold out</span>{/if}
            {#if product.variants.length > 1}
              <select
                class="button small"
                aria-label="Which {product.title}"
                value={product.variants.findIndex(({ isChosen }) => isChosen)}
                onchange={({ currentTarget }) => pickVariant(item, product, Number(currentTarget.value))}
              >
                <option value={-1} disabled>Which one?</option>
                {#each product.variants as variant, at (at)}<option value={at}>
                    {nameOf(variant)}
                  </option>{/each}
              </select>
            {:else if product.variants[0]?.isChosen}
              <span class="muted">{nameOf(product.variants[0])}</span>
            {/if}
          {:else}
            <span class="muted">{item === errand.at ? 'Choose one below' : 'Still to find'}</span>
          {/if}
        </span>
        <span>
          {product &&
            (product.price === null ? 'No price' : money(Math.round(100 * count * product.price) / 100))}
        </span>
        <button
          class="button icon small quiet"
          aria-label="Take {label} off the list"
          onclick={() => step(`Take ${label} off the list`, { does: 'drop', item })}
        >
          <X size={15} />
        </button>
      </li>
    {/each}
  </ol>
  {#if errand.total !== null || chosen.length}
    <p>
      <strong class={{ over: (errand.left ?? 0) < 0 }}>
        {#if errand.total === null || errand.left === null}
          {money(errand.spent)} so far
        {:else if errand.left < 0}
          {money(-errand.left)} over your {money(errand.total)}
        {:else}
          {money(errand.left)} left of {money(errand.total)}
        {/if}
      </strong>
      {#if cart}
        <a
          class="button small primary"
          href={cart}
          target="_blank"
          rel="noopener noreferrer"
          onclick={reportBuying}
          onauxclick={reportBuying}
        >
          <ShoppingCart size={15} />
          {chosen.length > 1 ? 'Add all to cart' : 'Add to cart'}
          <span class="visually-hidden">(opens a new tab)</span>
        </a>
      {/if}
    </p>
  {/if}
</section>

<style>
  section {
    margin-block: var(--space-3) var(--space-1);
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    font-size: var(--text-sm);
  }

  ol {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr) auto auto;
    gap: var(--space-1) var(--space-2);
  }

  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }

  .option {
    justify-self: start;
    max-width: 100%;
  }

  .choice {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .choice > * {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    margin-top: var(--space-2);
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }

  .over {
    color: var(--bad);
  }
</style>
