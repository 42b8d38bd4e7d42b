import { OFFER } from '../../analysis/attributes.ts';
import type { Catalog } from '../../store/catalog.ts';
import type { Tap } from './counts.ts';
import type { Lexicon } from '../../analysis/lexicon/lexicon.ts';
import type { Choice } from '../../dialogue/state.ts';
import { capitalize } from '../../common/format.ts';
import { isPluralOrMass } from '../../analysis/nouns.ts';

/** A kind of item as a shelf is labelled: `dresses`, `jewelry`. A catalog's own types are left as it writes them. */
export function pluralOf(type: string, lexicon: Lexicon): string {
  return !lexicon.isBuiltInConcept({ attribute: 'type', value: type }) || isPluralOrMass(type)
    ? type
    : plural(type);
}

export const plural = (noun: string): string =>
  noun
    .replace(/(?<=r|el)f$/, 've')
    .replace(/(?<=[^aeiou])y$/, 'ie')
    .replace(/(?<=ss|ch|sh|x)$/, 'e') + 's';

export function labelled(tap: Tap, { lexicon, attributes }: Catalog): Tap {
  if (attributes.flags.includes(tap.attribute)) return { ...tap, label: 'Yes' };
  if (tap.attribute === OFFER.attribute) return { ...tap, label: capitalize(tap.value) };
  return tap.attribute === 'type' ? { ...tap, label: capitalize(pluralOf(tap.value, lexicon)) } : tap;
}

function sizePlace(size: string, lexicon: Lexicon): number {
  const named = lexicon.conceptsOf(lexicon.attributeFor('sizing')!).map(({ value }) => value);
  return named.includes(size) ? named.indexOf(size) - named.length : parseFloat(size) || Number.MAX_VALUE;
}

/** Sizes from small to large, and other values commonest first. */
export function inShelfOrder<C extends Choice>(choices: C[], lexicon: Lexicon): C[] {
  if (choices.some(({ range, price }) => range ?? price)) return choices;
  return choices.toSorted((a, b) =>
    lexicon.traits(a.attribute).nature === 'sizing'
      ? sizePlace(a.value, lexicon) - sizePlace(b.value, lexicon)
      : b.count - a.count,
  );
}
