import type { ProductDetail, Reason } from '../../assistant/view.ts';
import { priceLabel } from '../../dialogue/labels.ts';
import type { Price } from '../../dialogue/state.ts';
import type { Selection } from './variants.ts';

/** The card's reasons are those of the variant that suits best. These are true of the one picked, at its price. */
export function reasonsForPick(
  { card, optionReasons }: ProductDetail,
  selection: Selection,
  price: number | null,
  budget: Price,
): Reason[] {
  const judged = (reason: Reason, holds: boolean): Reason => ({
    ...reason,
    verdict: holds ? 'match' : 'relaxed',
  });
  return card.reasons.flatMap((reason) => {
    if (reason.label === priceLabel(budget, card.currency) && price !== card.price) {
      if (price === null) return { ...reason, verdict: 'unknown' };
      // How near is near enough is the engine's to say, and it was not asked about this price.
      if (budget.around !== null) return [];
      return judged(reason, price >= (budget.min ?? 0) && price <= (budget.max ?? Infinity));
    }
    const about = optionReasons.find(({ label }) => label === reason.label);
    const decided = about?.values.filter(({ name }) => selection.has(name));
    if (!about || !decided?.length) return reason;
    const isPicked = decided.some(({ name, value }) => selection.get(name) === value);
    return judged(reason, isPicked === (about.polarity === 'want'));
  });
}
