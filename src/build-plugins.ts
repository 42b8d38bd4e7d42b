// The plug-ins' code for reading listings, which is kept out of a shopper's download.
import { NO_CARDS, type CardRules } from './analysis/cards.ts';
import type { Pack } from './analysis/pack.ts';
import { listings as apparelListings } from './apparel/listings/index.ts';
import { contestCards } from './contest/card-rules.ts';
import { PACKS } from './plugins.ts';

/** By the name of their pack. */
const LISTING_READERS: Record<string, Pack['listings']> = { apparel: apparelListings };
const CARDS: readonly CardRules[] = [contestCards];

export const BUILD_PACKS: readonly Pack[] = PACKS.map((pack) => ({
  ...pack,
  listings: LISTING_READERS[pack.name],
}));
export const CARD_RULES = CARDS[0] ?? NO_CARDS;
