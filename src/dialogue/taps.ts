import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import { sameSubject } from './constraints.ts';
import type { Patch } from './patch.ts';
import type { Choice, Constraint, DialogueState, Wish } from './state.ts';

export function wishOf({ attribute, value, range }: Choice): Wish {
  const wish: Wish = {
    attribute,
    value,
    polarity: 'want',
    strength: attribute === 'other' ? 'prefer' : 'must',
  };
  return range ? { ...wish, range } : attribute === 'other' ? wish : { ...wish, concept: value };
}

/** The wishes that a tapped value becomes an alternative to. */
export const wantsOn = ({ constraints }: DialogueState, attribute: string): Constraint[] =>
  constraints.filter(
    (wish) => wish.attribute === attribute && wish.polarity === 'want' && attribute !== 'other',
  );

/** Whether a tap on this kind of item sets the category, rather than adding a wish within it. */
function setsCategory(state: DialogueState, choice: Choice, lexicon: Lexicon): boolean {
  if (choice.attribute !== 'type') return false;
  const held = state.category?.concept;
  if (!state.category) return !wantsOn(state, 'type').length;
  return (
    held !== undefined &&
    !wantsOn(state, 'type').length &&
    lexicon.isKindOf(choice, { attribute: 'type', value: held })
  );
}

/**
 * The patch for a tap on an answer or a facet value. In every group, a second value is an alternative to the first.
 * An empty value means no preference.
 */
export function tapPatch(choice: Choice, state: DialogueState, lexicon: Lexicon): Patch {
  const { attribute, value, price, replaces } = choice;
  if (price) return [{ op: 'setPrice', price }];
  if (!value) return [{ op: 'noPreference', attribute }];
  if (setsCategory(state, choice, lexicon))
    return [{ op: 'setCategory', category: { value, concept: value, tapped: true } }];
  const wish = wishOf(choice);
  const peers = wantsOn(state, attribute).filter((peer) => !sameSubject(peer, wish));
  const group = peers.find((peer) => peer.group)?.group ?? `${state.turn + 1}.0`;
  return [
    ...state.constraints
      .filter(({ id }) => id === replaces)
      .map(({ id }) => ({ op: 'remove' as const, id, reason: 'replaced' as const })),
    ...peers.map(({ id }) => ({ op: 'setGroup' as const, id, group })),
    { op: 'add', wish: peers.length ? { ...wish, group } : wish },
  ];
}
