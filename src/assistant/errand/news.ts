import { formatMoney } from '../../dialogue/labels.ts';
import type { Errand } from '../../dialogue/state.ts';
import { list } from '../../language/reply/wording.ts';
import type { Catalog } from '../../store/catalog.ts';
import { shortName } from '../answers/listed.ts';
import type { ErrandView } from '../view.ts';
import { errandView } from './list.ts';

const counted = (count: number, name: string) => (count > 1 ? `${count} × ${name}` : name);

function balance({ items, spent, left, total }: ErrandView, currency: string): string {
  const money = (amount: number) => formatMoney(amount, currency);
  const unpriced = items.some(({ product }) => product && product.price === null)
    ? ', not counting what has no price'
    : '';
  if (!items.some(({ product }) => product))
    return total === null ? '' : `You have ${money(total)} for it all.`;
  if (left === null) return spent ? `That comes to ${money(spent)}${unpriced}.` : '';
  return left < 0
    ? `That is ${money(-left)} over your ${money(total!)}${unpriced}.`
    : `${money(left)} of ${money(total!)} is left${unpriced}.`;
}

export function describeErrand(errand: Errand, catalog: Catalog): string {
  const view = errandView(errand, catalog);
  const names = view.items.map(({ label, count, product }) =>
    counted(count, product ? `${shortName(product.title)} (chosen)` : label),
  );
  return `Your list: ${list(names)}. ${balance(view, catalog.currency)}`.trim();
}

/** What a turn did to the list. Once all is chosen, there is nothing to say of the results. */
export function errandNews(
  before: Errand | null,
  after: Errand | null,
  catalog: Catalog,
): { text: string; isDone: boolean } {
  if (!after || after === before)
    return { text: before && !after ? 'The list is cleared.' : '', isDone: false };
  const view = errandView(after, catalog);
  const isSameList = before?.items.length === after.items.length && before.total === after.total;
  const taken = view.items.find(
    ({ product }, at) =>
      product && JSON.stringify(after.items[at].product) !== JSON.stringify(before?.items[at]?.product),
  )?.product;
  const isDone = view.items.every(({ product }) => product) && Boolean(taken || !isSameList);
  const news = isSameList
    ? taken &&
      `${shortName(taken.title)} is on your list${taken.soldOut ? ', but it is sold out' : ''}. ${balance(view, catalog.currency)}`
    : describeErrand(after, catalog);
  return { text: [news?.trim(), isDone && "That's everything."].filter(Boolean).join(' '), isDone };
}
