import { isSurface } from '../../analysis/traits.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import { sameSubject, conceptOf } from '../../dialogue/constraints.ts';
import type { Wish } from '../../dialogue/state.ts';
import { terms } from '../../analysis/normalize.ts';
import { isOneOf } from '../words/classes.ts';
import type { Draft, Entry } from './draft.ts';

/** How a wish was put, which decides what becomes of those before it. */
export interface Manner {
  /** "Blue too": an alternative to the others of its kind. */
  adds?: boolean;
  /** "Make it blue": it displaces even a wish that could stand beside it. */
  replaces?: boolean;
  /** "Only blue": it displaces its alternatives as well. */
  only?: boolean;
  /** "With some blue", or a quotation: it displaces nothing. */
  accompanies?: boolean;
  /** "Keep the blue", "blue or red": what follows in the message does not displace it. */
  keeps?: boolean;
  /** The shopper said how much it matters, so a wish already held takes this strength. */
  weighed?: boolean;
}

const natureIn = ({ attribute }: Wish, lexicon: Lexicon) => lexicon.traits(attribute).nature;
const namesMetal = ({ value }: Wish, lexicon: Lexicon) =>
  value.split(/\W/).some((word) => lexicon.words('metals').has(word));

/** The part that a colour or material is of: the dial, in "blue dial". */
function partOf({ attribute, value, concept }: Wish, lexicon: Lexicon): string | undefined {
  const last = value.split(' ').at(-1)!;
  return isSurface(lexicon.traits(attribute).nature) &&
    lexicon.words('parts').has(last) &&
    !concept?.endsWith(last)
    ? terms(last)[0]
    : undefined;
}

export function competes(held: Wish, wish: Wish, lexicon: Lexicon): boolean {
  if (held.quoted || partOf(held, lexicon) !== partOf(wish, lexicon)) return false;
  const found = lexicon.relation(conceptOf(held), conceptOf(wish));
  if (held.attribute !== wish.attribute) {
    // Gold is a colour or a metal, by what is being bought.
    return [held, wish].every(
      (each) => isOneOf(natureIn(each, lexicon), 'hue', 'substance') && namesMetal(each, lexicon),
    );
  }
  if (wish.attribute === 'other') return false;
  if (lexicon.traits(wish.attribute).manyValued) return found === 'rival';
  return found !== 'unrelated' && (found !== 'match' || natureIn(wish, lexicon) === 'recipient');
}

/** A silver bracelet can be turquoise too, by its stone. */
function areMetalAndStone({ lexicon, category }: Draft, wishes: readonly Wish[]): boolean {
  return (
    lexicon.isMarked({ attribute: 'type', value: category?.concept ?? '' }, 'precious') &&
    wishes.some((wish) => namesMetal(wish, lexicon)) &&
    wishes.some((wish) =>
      lexicon.isMarked({ ...conceptOf(wish), attribute: lexicon.attributeFor('substance') ?? '' }, 'stone'),
    )
  );
}

function displace(draft: Draft, wish: Wish, manner: Manner): void {
  const earlier = draft.wants.filter((entry) => entry.epoch < draft.epoch && entry !== draft.find(wish));
  const rivals = earlier.filter(
    (entry) =>
      competes(entry.wish, wish, draft.lexicon) &&
      (manner.replaces || draft.epoch > 0 || !areMetalAndStone(draft, [entry.wish, wish])),
  );
  const kin = earlier.filter(
    (entry) => entry.wish.attribute === wish.attribute && !(entry.wish.quoted && !manner.replaces),
  );
  const narrower =
    manner.only ||
    (draft.epoch > 0 && !draft.lexicon.isMarked({ attribute: wish.attribute, value: wish.value }, 'tone'))
      ? kin.filter((entry) => draft.lexicon.isKindOf(conceptOf(entry.wish), conceptOf(wish)))
      : [];
  const fallback = manner.replaces && !draft.find(wish) && !draft.tookBack ? kin.slice(-1) : [];
  draft.remove(rivals.length || narrower.length ? [...rivals, ...narrower] : fallback, 'replaced');
}

/** The wishes that a new one could be an alternative to. */
export function peersOf(draft: Draft, wish: Wish): Entry[] {
  return draft.wants.filter(
    (entry) =>
      entry.wish !== wish &&
      (competes(entry.wish, wish, draft.lexicon) ||
        [wish, entry.wish].every((each) => natureIn(each, draft.lexicon) === 'motif')),
  );
}

export function want(draft: Draft, wish: Wish, manner: Manner): Entry {
  draft.remove(
    draft.exclusions.filter(
      (entry) =>
        covers(entry.wish, wish, draft.lexicon) && !partOf(wish, draft.lexicon) && !entry.wish.allergy,
    ),
    'replaced',
  );
  // No request lifts an allergy, and what it rules out cannot be wanted.
  const allergy = draft.exclusions.find(
    (entry) => entry.wish.allergy && covers(entry.wish, wish, draft.lexicon),
  );
  if (allergy) return { wish, epoch: draft.epoch };
  const same = draft.find(wish);
  // A reindeer and a snowman are both for Christmas, but one can still take the other's place.
  if (same && manner.replaces && !covers({ ...wish, concept: undefined }, same.wish, draft.lexicon))
    draft.remove([same], 'replaced');
  const held = draft.find(wish);
  if (!manner.adds && !manner.accompanies && (!held || manner.only || manner.replaces || draft.epoch > 0))
    displace(draft, wish, manner);
  const entry = held ?? draft.add(wish);
  if (held && (manner.weighed || wish.strength === 'must')) held.wish.strength = wish.strength;
  // A word that names the concept outranks a lay phrase that only led to it.
  if (held && !held.held && (wish.value === wish.concept || (held.wish.said && !wish.said)))
    held.wish.value = wish.value;
  if (manner.adds || manner.keeps) entry.epoch = draft.epoch;
  const peers = peersOf(draft, entry.wish);
  if (manner.adds && peers.length) {
    draft.group([...peers, entry]);
    if (!held) entry.wish.strength = peers[0].wish.strength;
  }
  return entry;
}

/** Whether speaking of `general` speaks of `held` too: blue of navy, and "the engraving" of engraved. */
function covers(general: Wish, held: Wish, lexicon: Lexicon): boolean {
  if (general.concept && held.concept && lexicon.isKindOf(conceptOf(held), conceptOf(general))) return true;
  return terms(general.value).join(' ') === terms(held.value).join(' ');
}

/** The entries that the shopper means by these words. A word of a longer wish will do, if nothing fits better. */
export function meantBy(named: Wish, entries: readonly Entry[], lexicon: Lexicon): Entry[] {
  const same = entries.filter(({ wish }) => wish.polarity === 'avoid' && sameSubject(named, wish));
  if (same.length) return same;
  const exact = entries.filter(({ wish }) => covers(named, wish, lexicon));
  if (exact.length) return exact;
  const spoken = terms(`${named.value} ${named.said ?? ''}`);
  const wordsOf = ({ wish }: Entry) =>
    terms(`${wish.value} ${wish.said ?? ''} ${wish.concept ?? ''} ${wish.attribute}`);
  const whole = entries.filter((entry) =>
    [named.value, named.said].some(
      (text) => text && terms(text).every((term) => wordsOf(entry).includes(term)),
    ),
  );
  if (whole.length || named.concept) return whole;
  return entries.filter((entry) =>
    spoken.some((term) =>
      wordsOf(entry).some((word) => word === term || (term.length > 4 && word.startsWith(term))),
    ),
  );
}

export function avoid(draft: Draft, wish: Wish): void {
  const withdrawn = draft.wants.filter(
    (entry) => covers(wish, entry.wish, draft.lexicon) && partOf(wish, draft.lexicon) === undefined,
  );
  draft.remove(withdrawn, 'replaced');
  const held = draft.find(wish);
  // No operation changes a wish into an allergy, so it is made anew.
  const worsens = held && wish.allergy && !held.wish.allergy;
  if (worsens) draft.remove([held], 'replaced');
  if (!held || worsens) draft.add(wish);
  else if (wish.strength === 'must') held.wish.strength = 'must';
}

/** Lifts an exclusion. Otherwise the thing becomes one more that will do, or, if it was `offered`, a wish. */
export function allow(draft: Draft, wish: Wish, offered: boolean): void {
  const lifted = meantBy(wish, draft.exclusions, draft.lexicon);
  draft.remove(lifted, 'removed');
  const excluded = draft.exclusions.some((entry) => covers(entry.wish, wish, draft.lexicon));
  if (excluded || draft.find(wish)) return;
  const hasPeers = peersOf(draft, wish).length > 0;
  if (hasPeers || (offered && !lifted.length)) want(draft, wish, { adds: true });
}
