import type { CardRules } from '../analysis/cards.ts';
import { cardOverride } from './card-as-written.ts';
import { ASK_ATTRIBUTES, cardOf, coarseCategory, entryKind } from './card.ts';

export const contestCards: CardRules = {
  entriesOf: (product) =>
    cardOf(product).map((text) => ({
      text,
      kind: ASK_ATTRIBUTES.indexOf(entryKind(text)),
      isPriced: text.startsWith('budget around $'),
    })),
  shelfOf: coarseCategory,
  asWritten: cardOverride,
};
