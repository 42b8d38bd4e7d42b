import { formatMoney } from '../dialogue/labels.ts';
import { productCard } from './display/cards.ts';
import type { Turn } from './turn.ts';

const TOLD = ['color', 'material', 'pattern', 'fit', 'length', 'sleeve', 'feature'];
const MAX_TRAITS = 7;

/** A product in a sentence, for a shopper who asks about it. Empty if it has left the catalog. */
export function portrayProduct(turn: Turn, id: string): string {
  const { catalog } = turn;
  const row = catalog.rowOf(id);
  if (row < 0) return '';
  const { title, price, currency, soldOut } = productCard(catalog, row, turn);
  const facts = catalog.facts(row).filter(({ denied, reliability }) => !denied && reliability > 1);
  const traits = TOLD.flatMap((told) => facts.filter(({ attribute }) => attribute === told))
    .slice(0, MAX_TRAITS)
    .map(({ value }) => value);
  const offer = price === null ? 'has no listed price' : `costs ${formatMoney(price, currency)}`;
  return `“${title}” ${offer}${soldOut ? ' and is sold out' : ''}.${traits.length ? ` Its listing says: ${traits.join(', ')}.` : ''}`;
}
