import { cartLink } from '../../analysis/cart.ts';
import type { Offer } from '../../analysis/product.ts';
import type { Errand, Item } from '../../dialogue/state.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { ErrandView } from '../view.ts';

/** What was chosen for an item, at today's price and stock. Null if nothing is, or it has left the catalog. */
export function chosenFor({ product: chosen }: Item, catalog: Catalog) {
  const row = chosen ? catalog.rowOf(chosen.id) : -1;
  if (!chosen || row < 0) return null;
  const product = catalog.product(row);
  const { price, soldOut, variantStart } = catalog.offers();
  const all = (product.variants ?? []).map((variant, at) => ({ variant, offer: variantStart[row] + at }));
  const fitting = all.filter(({ variant }) =>
    Object.entries(chosen.options).every(([name, value]) => variant.options[name] === value),
  );
  const stocked = fitting.filter(({ offer }) => !soldOut[offer]);
  const prices = (
    all.length ? (stocked.length ? stocked : fitting).map(({ offer }) => price[offer]) : [price[row]]
  ).filter((each) => each >= 0);
  const isOwnCurrency = (product.currency ?? catalog.currency) === catalog.currency;
  const offer: Offer | null = all.length ? (stocked.length === 1 ? stocked[0].variant : null) : product;
  return {
    id: chosen.id,
    title: product.title,
    price: prices.length && isOwnCurrency ? Math.min(...prices) : null,
    soldOut: all.length ? !stocked.length : soldOut[row] === 1,
    offer,
    variants: all
      .filter((each) => !soldOut[each.offer])
      .map(({ variant }) => ({ options: variant.options, isChosen: variant === offer })),
  };
}

/** What the chosen products come to, apart from one item's. */
export function spentOn({ items }: Errand, catalog: Catalog, apartFrom = -1): number {
  const cents = items.map((item, at) =>
    at === apartFrom ? 0 : Math.round(100 * item.count * (chosenFor(item, catalog)?.price ?? 0)),
  );
  return cents.reduce((sum, each) => sum + each, 0) / 100;
}

export function errandView(errand: Errand, catalog: Catalog): ErrandView {
  const chosen = errand.items.map((item) => chosenFor(item, catalog));
  const offers = chosen.flatMap((each, at) =>
    each ? Array<Offer | null>(errand.items[at].count).fill(each.offer) : [],
  );
  const spent = spentOn(errand, catalog);
  return {
    items: errand.items.map(({ label, count }, at) => {
      const each = chosen[at];
      const product = each && {
        id: each.id,
        title: each.title,
        price: each.price,
        soldOut: each.soldOut,
        variants: each.variants,
      };
      return { label, count, product };
    }),
    at: errand.at,
    total: errand.total,
    spent,
    left: errand.total === null ? null : Math.round(100 * (errand.total - spent)) / 100,
    cart: (offers.every((offer) => offer !== null) && cartLink(offers)) || null,
  };
}
