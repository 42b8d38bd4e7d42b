import { labelOf, priceLabel, sortLabel } from '../dialogue/labels.ts';
import { replay } from '../dialogue/log.ts';
import type { DialogueEvent } from '../dialogue/patch.ts';
import type { Heard } from '../dialogue/state.ts';

function describeHeard(heard: Heard | null): string {
  if (!heard) return 'a tap';
  const { quotes, ownWords, stressed, corrected, passed } = heard;
  const traits = [stressed && 'stressed', corrected && 'a correction', passed].filter(Boolean);
  return [`typed (quotations: ${quotes.length}, wishes in own words: ${ownWords})`, ...traits].join(', ');
}

/** Puts the events of one turn into words. They name constraints by id, so it takes the log before that turn. */
export function eventDescriber(earlier: readonly DialogueEvent[], currency: string) {
  const { constraints, superseded } = replay(earlier);
  const named = (id: number) => {
    const constraint = [...constraints, ...superseded].find((each) => each.id === id);
    return constraint ? labelOf(constraint, {}) : `constraint ${id}`;
  };
  return (event: DialogueEvent): string => {
    switch (event.op) {
      case 'turn':
        return event.aside ? 'a question, which changes nothing' : describeHeard(event.heard);
      case 'told':
        return event.answer.text;
      case 'setErrand':
        return (
          event.errand?.items
            .map(({ label, product }) => (product ? `${label} (${product.id})` : label))
            .join(', ') ?? 'no list'
        );
      case 'setCategory':
        return event.category?.value ?? 'any kind of item';
      case 'add':
        return `${labelOf(event.wish, {})} (${event.wish.attribute}, ${event.wish.strength})`;
      case 'remove':
        return `${named(event.id)} (${event.reason})`;
      case 'restore':
        return named(event.id);
      case 'setStrength':
        return `${named(event.id)} is now a ${event.strength === 'must' ? 'must' : 'preference'}`;
      case 'setGroup':
        return `${named(event.id)} is one of several alternatives`;
      case 'word':
        return event.wording;
      case 'setPrice':
        return priceLabel(event.price, currency) || 'no budget';
      case 'setSort':
        return sortLabel(event.sort);
      case 'noPreference':
        return event.attribute;
      case 'reject':
      case 'unreject':
      case 'skip':
        return event.products.length === 1 ? event.products[0] : `${event.products.length} products`;
      case 'like':
        return event.product ?? 'no product';
      case 'undo':
        return 'the last change is taken back';
      case 'reset':
        return 'a fresh start';
      case 'answered':
        return `top picks: ${event.picks.length}, question: ${event.question?.attribute ?? 'none'}`;
    }
  };
}
