import type { Choice } from '../dialogue/state.ts';
import { capitalize } from '../common/format.ts';
import { conceptsOf, isBuiltInConcept } from '../text/lexicon.ts';
import { isPluralOrMass } from '../text/nouns.ts';

/** A kind of item as a shelf is labelled: `dresses`, `jewelry`. A catalog's own types are left as it writes them. */
export function pluralOf(type: string): string {
  if (!isBuiltInConcept({ attribute: 'type', value: type }) || isPluralOrMass(type)) return type;
  return (
    type
      .replace(/rf$/, 'rve')
      .replace(/(?<=[^aeiou])y$/, 'ie')
      .replace(/(?<=ss|ch|sh|x)$/, 'e') + 's'
  );
}

export function labelled(choice: Choice): Choice {
  if (choice.attribute !== 'type') return choice;
  const plural = pluralOf(choice.value);
  return { ...choice, label: capitalize(plural) };
}

const NAMED_SIZES = conceptsOf('size').map(({ value }) => value);

function sizePlace(size: string): number {
  return NAMED_SIZES.includes(size)
    ? NAMED_SIZES.indexOf(size) - NAMED_SIZES.length
    : parseFloat(size) || Number.MAX_VALUE;
}

/** Sizes from small to large, and other values commonest first. */
export function inShelfOrder<C extends Choice>(choices: C[]): C[] {
  return choices.toSorted((a, b) =>
    a.attribute === 'size' ? sizePlace(a.value) - sizePlace(b.value) : b.count - a.count,
  );
}
