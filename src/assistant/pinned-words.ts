import { terms, tokenize } from '../analysis/normalize.ts';
import type { DialogueState } from '../dialogue/state.ts';
import type { Reading } from '../language/reading.ts';
import { NEGATORS } from '../language/shop/lists.ts';
import type { Catalog } from '../store/catalog.ts';

/** The grammar passes over a word such as "gift". Where the owner has pinned products for it and nothing else is sought, it is a search. */
export function withPinnedWords(
  reading: Reading,
  message: string,
  state: DialogueState,
  { owner }: Catalog,
): Reading {
  const seeks = reading.patch.some(
    (each) => each.op === 'setCategory' || (each.op === 'add' && each.wish.polarity === 'want'),
  );
  if (!owner.pin || seeks || state.category) return reading;
  const said = tokenize(message);
  const pin = owner.pin.find(({ search }) =>
    terms(search).every((term) => said.some((each) => each.term === term)),
  );
  if (!pin || said.some(({ word }) => NEGATORS.test(word))) return reading;
  const wish = {
    attribute: 'other',
    value: pin.search.toLowerCase(),
    polarity: 'want',
    strength: 'prefer',
  } as const;
  return { ...reading, patch: [...reading.patch, { op: 'add', wish }], remarks: [] };
}
