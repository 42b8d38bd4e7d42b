import type { Catalog } from '../../store/catalog.ts';
import { oncePer } from '../../common/lazy.ts';
import { completions as wordCompletions } from '../../analysis/spelling.ts';
import { tokenize } from '../../analysis/normalize.ts';

const MAX_SUGGESTIONS = 6;
const MIN_PREFIX = 2;
/** Any word of the catalog is offered only for a longer prefix, as most words are no wish. */
const MIN_WORD_PREFIX = 4;
const MAX_PHRASE_WORDS = 3;
/** A kind of item or a color is a likelier wish than a brand with as many products. */
const BUILT_IN_BOOST = 5;
/** What a product comes "with" is a detail of it, and no other product or occasion. */
const AFTER_WITH = /\bwith(?:out)? (?:an? |no )?$/i;

const phrasesOf = oncePer(({ lexicon, factIndex }: Catalog) => {
  const counts = new Map<string, number>();
  const details = new Set<string>();
  for (const concept of factIndex.concepts) {
    if (lexicon.traits(concept.attribute).detail) details.add(concept.value);
    if (concept.attribute !== 'brand' && !lexicon.isBuiltInAttribute(concept.attribute)) continue;
    const weight = concept.count * (lexicon.isBuiltInConcept(concept) ? BUILT_IN_BOOST : 1);
    for (const { value } of weight ? [concept, ...lexicon.ancestorsOf(concept)] : [])
      counts.set(value, (counts.get(value) ?? 0) + weight);
  }
  const all = [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
  return { all, details: all.filter((value) => details.has(value)) };
});

/** The text, with the word being typed completed to something that the catalog has. */
export function suggest(catalog: Catalog, text: string): string[] {
  const tokens = tokenize(text).slice(-MAX_PHRASE_WORDS);
  const last = tokens.at(-1);
  if (!last || last.end < text.length || last.word.length < MIN_PREFIX) return [];
  const completions = tokens.flatMap(({ start }) => {
    const typed = text.slice(start).toLowerCase();
    const { all, details } = phrasesOf(catalog);
    const phrases = (AFTER_WITH.test(text.slice(0, start)) ? details : all).filter(
      (phrase) => phrase.length > typed.length && phrase.startsWith(typed),
    );
    return phrases.slice(0, MAX_SUGGESTIONS).map((phrase) => text.slice(0, start) + phrase);
  });
  const isWhole = catalog.vocabulary.frequency(last.term) > 0;
  const words =
    completions.length || isWhole || last.word.length < MIN_WORD_PREFIX
      ? []
      : wordCompletions(last.word, catalog.vocabulary);
  return [...new Set([...completions, ...words.map((word) => text.slice(0, last.start) + word)])].slice(
    0,
    MAX_SUGGESTIONS,
  );
}
