import type { Choice } from '../../dialogue/state.ts';
import { kinship, setCategory, switchCategory } from '../products/category.ts';
import type { Draft } from '../draft/draft.ts';
import { plainWish } from '../draft/naming.ts';
import { want } from '../draft/wishes.ts';

/** Applies an answer or a facet value. One that `adds` is an alternative to those already chosen. */
export function applyChoice(draft: Draft, { attribute, value, price, range }: Choice, adds: boolean): void {
  if (price) draft.price = price;
  else if (range) draft.add({ ...plainWish(attribute, value, 'must'), range });
  else if (!value) draft.markNoPreference(attribute);
  else if (attribute === 'type' || attribute === 'category') {
    const category = { value, concept: value };
    if (draft.category && kinship(category, draft.category, draft.lexicon) === 'other')
      switchCategory(draft, category, 'alike');
    else setCategory(draft, category);
  } else {
    const wish =
      attribute === 'other'
        ? plainWish(attribute, value)
        : { ...plainWish(attribute, value, 'must'), concept: value };
    want(draft, wish, { adds });
  }
}
