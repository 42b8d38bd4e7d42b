import type { CardRules } from '../analysis/cards.ts';
import { cardOverride } from './card-as-written.ts';
import { remembered } from '../common/remembered.ts';
import { ASK_ATTRIBUTES, cardOf, coarseCategory, entryKind } from './card.ts';

const kinds = remembered<number>();

export const contestCards: CardRules = {
  entriesOf: (product) =>
    cardOf(product).map((text) => ({
      text,
      kind: kinds([text], () => ASK_ATTRIBUTES.indexOf(entryKind(text))),
      isPriced: text.startsWith('budget around $'),
    })),
  shelfOf: coarseCategory,
  asWritten: cardOverride,
};
