import { conceptOf } from '../../dialogue/constraints.ts';
import { commonType, isFamily, typeNamed } from '../../analysis/wholes.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Category } from '../../dialogue/state.ts';
import type { Concept } from '../../analysis/concept.ts';
import { isType, lastWord, type Piece, type PieceOf } from '../pieces/piece.ts';
import type { Draft, Entry } from '../draft/draft.ts';
import { plainWish, valueOf } from '../draft/naming.ts';

/**
 * What a phrase that names a type is about: the product, one piece of it ("the pants" of pajamas), a part of it
 * ("the chain" of a bag), or something else, whose words are no wishes.
 */
export type Topic = 'product' | 'piece' | 'part' | 'elsewhere';

export const typeConcept = ({ concept, value }: Category): Concept => ({
  attribute: 'type',
  value: concept ?? value,
});

/** The category that the types of a phrase name. Of "clog shoes" it is the narrower, of "sweater boots" the last. */
export function categoryIn(items: readonly Piece[], lexicon: Lexicon): Category | undefined {
  // In "two piece travel outfit", the outfit says least.
  const telling = items.findLastIndex(
    (item) => isType(item) && !lexicon.words('vagueTypes').has(lastWord(item)),
  );
  const end = telling >= 0 ? telling : items.findLastIndex(isType);
  const types = items
    .slice(Math.max(0, end - 1), end + 1)
    .filter((piece): piece is PieceOf<'concept'> => isType(piece));
  const head = types.at(-1);
  if (!head) return undefined;
  const names = types.map(({ mentions, words }) => valueOf(mentions[0], words, lexicon));
  const narrower = lexicon.isKindOf(types[0].mentions[0], head.mentions[0]) ? types[0] : head;
  const value = [...new Set(names.flatMap((name) => name.value.split(' ')).reverse())].reverse().join(' ');
  const { said } = names.at(-1)!;
  return { value, concept: narrower.mentions[0].value, ...(said && { said }) };
}

/** How a newly named type stands to the category in hand. */
export function kinship(
  named: Category,
  held: Category,
  lexicon: Lexicon,
): 'same' | 'narrower' | 'broader' | 'other' {
  const [one, other] = [typeConcept(named), typeConcept(held)];
  if (one.value === other.value) return 'same';
  if (lexicon.isKindOf(one, other) || one.value.endsWith(` ${other.value}`)) return 'narrower';
  return lexicon.isKindOf(other, one) || other.value.endsWith(` ${one.value}`) ? 'broader' : 'other';
}

/** Whether the word can name a part of this product, as well as a product: the chain of a bag, the belt of a dress. */
export function isAttachment(type: Piece, held: Category, lexicon: Lexicon): boolean {
  const wide = lexicon
    .marked('department')
    .some((department) => lexicon.isKindOf(typeConcept(held), department));
  return [...lexicon.table('attachments')].some(
    ([owner, words]) =>
      // Within a department, a name of several words is a product, whatever its last word may be.
      (type.words.length === 1 || !wide) &&
      words.split(' ').includes(lastWord(type)) &&
      lexicon.isKindOf(typeConcept(held), typeNamed(owner)),
  );
}

const sharedType = (one: Category, other: Category, lexicon: Lexicon) =>
  commonType(typeConcept(one).value, typeConcept(other).value, lexicon);

export function areCloseKin(one: Category, other: Category, lexicon: Lexicon): boolean {
  return (
    isFamily(sharedType(one, other, lexicon), lexicon) ||
    [one, other].every((each) => lexicon.isMarked(typeConcept(each), 'interchangeable'))
  );
}

export function setCategory(draft: Draft, category: Category | null): void {
  draft.remove(
    draft.wants.filter(({ wish }) => wish.attribute === 'type'),
    'replaced',
  );
  draft.category = category;
  draft.categoryEpoch = draft.epoch;
}

/** "Sneakers or loafers": the category is what both are, and each is an alternative within it. */
export function widenCategory(draft: Draft, held: Category, named: Category): void {
  const alternative = ({ value, concept }: Category): Entry =>
    draft.add({ ...plainWish('type', value), ...(concept && { concept }) });
  const earlier = draft.wants.filter(({ wish }) => wish.attribute === 'type');
  if (earlier.some(({ wish }) => wish.concept === named.concept) || earlier.length > 4) return;
  draft.group([...(earlier.length ? earlier : [alternative(held)]), alternative(named)]);
  const concept = sharedType(held, named, draft.lexicon);
  draft.category = { value: `${held.value} or ${named.value}`, ...(concept && { concept }) };
}

/** How much of the old request a new product takes over. */
export type Carry = 'all' | 'alike' | 'hue' | 'personal';

/**
 * Who it is for, the occasion and the exclusions outlast any switch. Colours and the like outlast one between
 * related products ("make it loafers"), but not a new errand ("now I need a belt").
 */
export function switchCategory(draft: Draft, category: Category | null, carry: Carry): void {
  const old = draft.category;
  const related = Boolean(old && category && sharedType(old, category, draft.lexicon));
  const outlasts = ({ wish }: Entry): boolean => {
    const { nature } = draft.lexicon.traits(wish.attribute);
    if (wish.allergy) return true;
    if (category?.concept && !draft.lexicon.appliesTo(conceptOf(wish), category.concept)) return false;
    if (nature === 'recipient' || (wish.polarity === 'avoid' && wish.attribute !== 'type')) return true;
    if (nature === 'sizing') return related && !/^\d\dx|^\d\d[a-k]/.test(wish.value);
    if (carry === 'all') return wish.attribute !== 'type';
    if (carry === 'personal') return false;
    return (
      nature === 'purpose' || (related && (carry === 'alike' ? wish.attribute !== 'other' : nature === 'hue'))
    );
  };
  const stale = (entry: Entry) => entry.epoch < draft.epoch && !outlasts(entry);
  draft.remove(draft.entries.filter(stale), 'switched');
  draft.switched ||= draft.base.category !== null;
  setCategory(draft, category);
}
