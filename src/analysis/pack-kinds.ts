import { oncePer } from '../common/lazy.ts';
import type { Vocabulary } from './vocabulary.ts';

/** The pack's types that this shop has, with all that they are kinds of. */
const stockedTypes = oncePer(({ valuesOf, lexicon }: Vocabulary) => {
  const held = valuesOf('type').filter((type) => type.count && lexicon.isBuiltInConcept(type));
  return new Set(held.flatMap((type) => [type, ...lexicon.ancestorsOf(type)]).map(({ value }) => value));
});

/** Most of the shop's goods are of kinds that a pack knows. */
export const isPackShop = ({ attributes }: Vocabulary): boolean => attributes.packShare >= 0.5;

/** Whether a pack's meaning of a type holds in this shop. In a hardware shop, a "ring" or a "boot" is something else. */
export function isPackKind(vocabulary: Vocabulary, value: string): boolean {
  const type = { attribute: 'type', value };
  if (!vocabulary.lexicon.isBuiltInConcept(type)) return false;
  return isPackShop(vocabulary) || stockedTypes(vocabulary).has(value);
}
