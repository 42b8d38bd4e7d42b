import { CARD_SLOTS, NO_ENTRY, type QuoteIndex } from '../../store/quotes.ts';
import { ASK_ATTRIBUTES, type AskAttribute } from '../card.ts';

/** A set of a card's slots, one bit each. */
export type Slots = number;

export const FIRST_SLOT: Slots = 1;
const ENTRIES_A_REPLY = 2;
const ANY_KIND = ASK_ATTRIBUTES.indexOf('other');

export const kindOf = (attribute: AskAttribute) => ASK_ATTRIBUTES.indexOf(attribute);

/** The least of the soft entries, which a shopper who will change their mind opens with. */
export function lastSoftSlot({ cards }: QuoteIndex, row: number): Slots {
  const first = row * CARD_SLOTS;
  return cards[first + 3] !== NO_ENTRY ? 1 << 3 : cards[first + 2] !== NO_ENTRY ? 1 << 2 : FIRST_SLOT;
}

/** What a shopper with this product in mind would say next to a question of this kind. */
export function nextSlots({ cards, kinds }: QuoteIndex, row: number, disclosed: Slots, kind: number): Slots {
  let slots = 0;
  for (let slot = 0, count = 0; slot < CARD_SLOTS && count < ENTRIES_A_REPLY; slot++) {
    const at = row * CARD_SLOTS + slot;
    if (cards[at] === NO_ENTRY || disclosed & (1 << slot) || (kind !== ANY_KIND && kinds[at] !== kind))
      continue;
    slots |= 1 << slot;
    count++;
  }
  return slots;
}

/** Equal for two products just when those slots would be said in the same words. Zero if nothing would be. */
export function replyKey({ cards }: QuoteIndex, row: number, slots: Slots): number {
  let key = 0;
  for (let slot = 0; slot < CARD_SLOTS; slot++)
    if (slots & (1 << slot)) key = key * 2 ** 26 + cards[row * CARD_SLOTS + slot] + 3;
  return key;
}
