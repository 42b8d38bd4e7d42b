import { lexicon, DEFINITIONS } from '../support/lexicon.ts';
import { describe, expect, test } from 'vitest';
import { keysOf } from '../../src/analysis/lexicon/definitions.ts';
import { phrasesOf, spellOut } from '../../src/analysis/lexicon/phrases.ts';
import { tokenize } from '../../src/analysis/normalize.ts';
import kinds from '../../src/apparel/listings/data/kinds.json';

const { ancestorsOf, findMentions } = lexicon;

const definitions = [...DEFINITIONS.values()];

describe('the lexicon’s data files', () => {
  test('refer only to concepts that they define', () => {
    const references = definitions.flatMap(({ concept, entry }) => [
      ...[entry.is, entry.has, entry.near, entry.servedBy, entry.not].flatMap((field) =>
        keysOf(field, concept.attribute),
      ),
      ...keysOf(entry.for, 'type'),
    ]);
    const inRules = kinds.flatMap((rule) => [`type:${rule.type}`, `type:${rule.is}`, rule.with]);
    expect([...references, ...inRules].filter((key) => !DEFINITIONS.has(key))).toEqual([]);
  });

  test('make no concept its own ancestor, or a kind of another attribute’s concept', () => {
    const faulty = definitions.filter(({ concept }) =>
      ancestorsOf(concept).some(
        (ancestor) =>
          ancestor.attribute !== concept.attribute ||
          ancestorsOf(ancestor).some((each) => each.value === concept.value),
      ),
    );
    expect(faulty).toEqual([]);
  });

  test('hold no wording that the tokenizer makes unreachable', () => {
    const lost = definitions.flatMap((definition) =>
      phrasesOf(definition)
        .flatMap((phrase) => spellOut([...phrase.slots, ...phrase.head]))
        .filter((wording) => {
          const found = findMentions(tokenize(wording), wording);
          return !found.some((mention) => mention.from === 0 && mention.value === definition.concept.value);
        }),
    );
    expect(lost).toEqual([]);
  });
});
