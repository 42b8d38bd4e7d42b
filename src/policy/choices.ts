import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import type { Choice } from '../dialogue/state.ts';
import { capitalize } from '../common/format.ts';
import { isPluralOrMass } from '../analysis/nouns.ts';

/** A kind of item as a shelf is labelled: `dresses`, `jewelry`. A catalog's own types are left as it writes them. */
export function pluralOf(type: string, lexicon: Lexicon): string {
  if (!lexicon.isBuiltInConcept({ attribute: 'type', value: type }) || isPluralOrMass(type)) return type;
  return (
    type
      .replace(/rf$/, 'rve')
      .replace(/(?<=[^aeiou])y$/, 'ie')
      .replace(/(?<=ss|ch|sh|x)$/, 'e') + 's'
  );
}

export function labelled(choice: Choice, lexicon: Lexicon): Choice {
  if (choice.attribute !== 'type') return choice;
  const plural = pluralOf(choice.value, lexicon);
  return { ...choice, label: capitalize(plural) };
}

function sizePlace(size: string, lexicon: Lexicon): number {
  const named = lexicon.conceptsOf('size').map(({ value }) => value);
  return named.includes(size) ? named.indexOf(size) - named.length : parseFloat(size) || Number.MAX_VALUE;
}

/** Sizes from small to large, and other values commonest first. */
export function inShelfOrder<C extends Choice>(choices: C[], lexicon: Lexicon): C[] {
  return choices.toSorted((a, b) =>
    a.attribute === 'size' ? sizePlace(a.value, lexicon) - sizePlace(b.value, lexicon) : b.count - a.count,
  );
}
