import { conceptKey, type Concept } from '../concept.ts';
import type { AttributeFile, Entry, Pack } from '../pack.ts';

export interface Definition {
  concept: Concept;
  entry: Entry;
  /** Those of the pack that defines it. */
  shorthands: Readonly<Record<string, string>>;
}

/** Several packs as one. */
export interface Definitions {
  attributes: ReadonlyMap<string, Omit<AttributeFile, 'concepts'>>;
  /** By the concept's key. */
  concepts: ReadonlyMap<string, Definition>;
}

/** Packs may add to each other's attributes. Where two define one thing, the earlier has it. */
export function define(packs: readonly Pack[]): Definitions {
  const attributes = new Map<string, AttributeFile>();
  const concepts = new Map<string, Definition>();
  for (const pack of packs) {
    const shorthands = pack.phrasing?.shorthands ?? {};
    for (const [attribute, file] of Object.entries(pack.attributes)) {
      if (!attributes.has(attribute)) attributes.set(attribute, file);
      for (const [value, entry] of Object.entries(file.concepts)) {
        const concept = { attribute, value };
        if (!concepts.has(conceptKey(concept)))
          concepts.set(conceptKey(concept), { concept, entry, shorthands });
      }
    }
  }
  return { attributes, concepts };
}

/** The part of a pack that holds for any goods. */
export function generalPart({ name, attributes, phrasing, brands, marks, words = {} }: Pack): Pack {
  const { trimmings, trimmingOpeners, metals } = words;
  const kept = Object.entries(attributes).flatMap(([attribute, file]) => {
    if (typeof file.general !== 'string') return file.general ? [[attribute, file]] : [];
    const concepts = Object.fromEntries(listOf(file.general).map((value) => [value, {}]));
    return [[attribute, { ...file, concepts }]];
  });
  return {
    name,
    attributes: Object.fromEntries(kept),
    phrasing,
    brands,
    marks,
    words: { trimmings, trimmingOpeners, metals },
  };
}

export function listOf(field: string | undefined): string[] {
  return field ? field.split(', ') : [];
}

/** The keys that a field refers to. A bare value belongs to the given attribute. */
export function keysOf(field: string | undefined, attribute: string): string[] {
  return listOf(field).map((name) => (name.includes(':') ? name : conceptKey({ attribute, value: name })));
}
