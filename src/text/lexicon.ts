import { conceptKey, type Concept } from '../analysis/concept.ts';
import { capitalize } from '../common/format.ts';
import { ATTRIBUTES, DEFINITIONS } from './lexicon-data.ts';
import { phrasesOf, spellOut } from './lexicon-phrases.ts';

export { findMentions } from './lexicon-mentions.ts';
export {
  ancestorsOf,
  appliesTo,
  impliedBy,
  isKindOf,
  linkedAttributes,
  relation,
} from './lexicon-relations.ts';
export { normalizeSize } from './lexicon-sizes.ts';

/** How listings put the concept, its value first. Wordings that need context are left out, unless it is the value. */
export function wordingsOf(concept: Concept): string[] {
  const definition = DEFINITIONS.get(conceptKey(concept));
  const wordings = (definition ? phrasesOf(definition) : [])
    .filter((phrase) => !phrase.lay && !phrase.denied && !phrase.ambiguous)
    .flatMap((phrase) => spellOut([...phrase.slots, ...phrase.head]));
  return [...new Set([concept.value, ...wordings])];
}

export function conceptsOf(attribute: string): Concept[] {
  return Object.keys(ATTRIBUTES.get(attribute)?.concepts ?? {}).map((value) => ({ attribute, value }));
}

export function isBuiltInAttribute(name: string): boolean {
  return ATTRIBUTES.has(name);
}

export function isBuiltInConcept(concept: Concept): boolean {
  const file = ATTRIBUTES.get(concept.attribute);
  return file !== undefined && Object.hasOwn(file.concepts, concept.value);
}

/** The attribute's name as a heading: `Color`, `Occasion`, `Screen size`. */
export function attributeLabel(name: string): string {
  return ATTRIBUTES.get(name)?.label ?? capitalize(name.replaceAll('_', ' '));
}
