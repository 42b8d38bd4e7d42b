import { labelOf, priceLabel, sortLabel } from '../dialogue/labels.ts';
import type { Operation } from '../dialogue/patch.ts';
import type { DialogueState } from '../dialogue/state.ts';
import type { Catalog } from '../store/catalog.ts';

/** One thing that the conversation remembers. */
export interface Chip {
  kind: 'category' | 'wish' | 'price' | 'like' | 'sort';
  /** `boots`, `no leather`, `under $80`. */
  label: string;
  /** For a wish: its id in operations such as `setStrength`. */
  id?: number;
  /** Give this to `edit` to take the chip away. */
  remove: Operation;
}

export function chipsOf(
  { category, constraints, price, like, sort }: DialogueState,
  catalog: Catalog,
): Chip[] {
  const budget = priceLabel(price, catalog.currency);
  const liked = like === null ? -1 : catalog.rowOf(like);
  const chips: (Chip | false)[] = [
    category !== null && {
      kind: 'category',
      label: category.value,
      remove: { op: 'setCategory', category: null },
    },
    ...constraints.map((wish): Chip => ({
      kind: 'wish',
      label: labelOf(wish, catalog.lexicon.wording),
      id: wish.id,
      remove: { op: 'remove', id: wish.id, reason: 'removed' },
    })),
    budget !== '' && {
      kind: 'price',
      label: budget,
      remove: { op: 'setPrice', price: { min: null, max: null, around: null } },
    },
    liked >= 0 && {
      kind: 'like',
      label: `like ${catalog.listing(liked).title}`,
      remove: { op: 'like', product: null },
    },
    sort !== 'relevance' && {
      kind: 'sort',
      label: sortLabel(sort),
      remove: { op: 'setSort', sort: 'relevance' },
    },
  ];
  return chips.filter((chip) => chip !== false);
}
