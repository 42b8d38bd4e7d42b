import { lazy, oncePer } from '../../common/lazy.ts';
import { conceptKey, type Concept, type Mention } from '../concept.ts';
import type { Token } from '../normalize.ts';
import type { Mark, Pack, WordList, WordTable } from '../pack.ts';
import { traitsOf, type Nature, type Traits, type Wording } from '../traits.ts';
import { define, generalPart, listOf } from './definitions.ts';
import { mentionFinder } from './mentions.ts';
import { phrasesOf, spellOut } from './phrases.ts';
import { relate, type Relations } from './relations.ts';
import { sizeSpeller } from './sizes.ts';

/** All that some packs know of goods. Its functions need no `this`. */
export interface Lexicon extends Relations {
  readonly packs: readonly Pack[];
  /** The attributes that the packs define. */
  readonly attributes: readonly string[];
  readonly wording: Wording;
  /** The smaller lexicon that holds for goods of any kind. */
  general(): Lexicon;
  /**
   * Every run of tokens that names a concept, overlapping ones too, by start and then shortest.
   * Given the text that the tokens came from, no mention runs across punctuation.
   */
  findMentions(tokens: readonly Token[], text?: string): Mention[];
  /** The one spelling of a size (`M` and `Med` are `medium`, `US 9 1/2` is `9.5`), or null if the text is none. */
  normalizeSize(text: string): string | null;
  /** How listings put the concept, its value first. Wordings that need context are left out, unless it is the value. */
  wordingsOf(concept: Concept): string[];
  conceptsOf(attribute: string): Concept[];
  isBuiltInAttribute(name: string): boolean;
  isBuiltInConcept(concept: Concept): boolean;
  /** Of any attribute: a catalog's own have the defaults. */
  traits(attribute: string): Traits;
  /** The first attribute of this nature. */
  attributeFor(nature: Nature): string | undefined;
  words(list: WordList): ReadonlySet<string>;
  table(name: WordTable): ReadonlyMap<string, string>;
  /** The concepts that carry the mark themselves. */
  marked(mark: Mark): Concept[];
  isMarked(concept: Concept, mark: Mark): boolean;
}

function byName<Name, Value>(make: (name: Name) => Value): (name: Name) => Value {
  const made = new Map<Name, Value>();
  return (name) => made.get(name) ?? made.set(name, make(name)).get(name)!;
}

/** The same list of packs gives the same lexicon, so that it is worked out once. */
export const createLexicon = oncePer(lexiconOf);

function lexiconOf(packs: readonly Pack[]): Lexicon {
  const definitions = define(packs);
  const relations = relate(definitions);
  const attributes = [...definitions.attributes.keys()];
  const definitionsOf = byName((attribute: string | undefined) =>
    [...definitions.concepts.values()].filter(({ concept }) => concept.attribute === attribute),
  );
  const traits = byName((attribute: string) =>
    traitsOf(attribute, definitions.attributes.get(attribute)?.traits),
  );
  const attributeFor = (nature: Nature) =>
    attributes.find((attribute) => traits(attribute).nature === nature);
  const bearers = byName((mark: Mark) =>
    packs
      .flatMap((pack) => listOf(pack.marks?.[mark]))
      .flatMap((key) => {
        const concept = definitions.concepts.get(key.replace('=', ''))?.concept;
        return concept ? [{ concept, alone: key.startsWith('=') }] : [];
      }),
  );
  return {
    ...relations,
    packs,
    attributes,
    traits,
    attributeFor,
    wording: Object.fromEntries(
      ['brand', ...attributes].map((name) => [
        name,
        { chip: traits(name).chip, denial: traits(name).denial },
      ]),
    ),
    general: lazy(() => lexiconOf(packs.map(generalPart))),
    findMentions: mentionFinder(definitions, packs),
    normalizeSize: sizeSpeller(definitionsOf(attributeFor('sizing')), packs),
    wordingsOf(concept) {
      const definition = definitions.concepts.get(conceptKey(concept));
      const wordings = (definition ? phrasesOf(definition) : [])
        .filter((phrase) => !phrase.lay && !phrase.denied && !phrase.ambiguous)
        .flatMap((phrase) => spellOut([...phrase.slots, ...phrase.head]));
      return [...new Set([concept.value, ...wordings])];
    },
    conceptsOf: (attribute) => definitionsOf(attribute).map(({ concept }) => ({ ...concept })),
    isBuiltInAttribute: (name) => definitions.attributes.has(name),
    isBuiltInConcept: (concept) => definitions.concepts.has(conceptKey(concept)),
    words: byName((list: WordList) => new Set(packs.flatMap((pack) => pack.words?.[list]?.split(' ') ?? []))),
    table: byName(
      (name: WordTable) => new Map(packs.flatMap((pack) => Object.entries(pack.tables?.[name] ?? {}))),
    ),
    marked: (mark) => bearers(mark).map(({ concept }) => concept),
    isMarked: (given, mark) =>
      bearers(mark).some(
        ({ concept, alone }) =>
          relations.isKindOf(given, concept) && (!alone || given.value === concept.value),
      ),
  };
}
