import type { ProductCard } from '../../assistant/view.ts';
import { labelOf } from '../../dialogue/labels.ts';
import type { Operation } from '../../dialogue/patch.ts';
import type { Choice } from '../../dialogue/state.ts';
import { capitalize } from '../../common/format.ts';
import type { ConversationBridge } from '../bridge/conversation.svelte.ts';
import type { Router } from '../navigation/router.svelte.ts';
import type { Toaster } from '../shell/toast.svelte.ts';

export function choiceLabel({ attribute, value, label }: Choice): string {
  if (label) return capitalize(label);
  if (attribute === 'size' && /^\S{1,4}$/.test(value)) return value.toUpperCase();
  return attribute === 'brand' ? labelOf({ attribute, value, polarity: 'want' }, {}) : capitalize(value);
}

/** What the shopper can do without typing. */
export function createTaps(conversation: ConversationBridge, router: Router, toast: Toaster) {
  /** Changes the state as a message would. `said` stands for the tap in the transcript. */
  function tap(said: string, ...patch: Operation[]): void {
    void conversation.send({ patch }, said);
  }

  function choose(choice: Choice): void {
    void conversation.send({ choice }, choiceLabel(choice));
  }

  function moreLike({ id, title }: ProductCard): void {
    const said = `More like this: ${title}`;
    const like: Operation = { op: 'like', product: id };
    if (router.route.page === 'shop') return tap(said, like);
    // A saved product may have nothing to do with the search in hand.
    void conversation.start([like], said);
    router.showShop();
  }

  /** Only the shop page shows the search that a product would be hidden from. */
  function canTurnDown(): boolean {
    return router.route.page === 'shop';
  }

  function turnDown({ id, title }: ProductCard): void {
    tap(`Not this: ${title}`, { op: 'reject', products: [id] });
    toast.show('Hidden from this search.', () =>
      tap(`Bring back ${title}`, { op: 'unreject', products: [id] }),
    );
  }

  return { tap, choose, moreLike, canTurnDown, turnDown };
}
