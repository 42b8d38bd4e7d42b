import { ASK_ATTRIBUTES, type AskAttribute } from './card.ts';

const STYLE_ATTRIBUTES = ['audience', 'pattern', 'fit', 'sleeve', 'neckline', 'length', 'rise'];

/** The nearest of the contest's ten attributes to one of Winnow's or a catalog's. */
export function askAttributeOf(attribute: string): AskAttribute {
  if (attribute === 'type') return 'category';
  if (STYLE_ATTRIBUTES.includes(attribute)) return 'style';
  return ASK_ATTRIBUTES.find((known) => known === attribute) ?? 'feature';
}
