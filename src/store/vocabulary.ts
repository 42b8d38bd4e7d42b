import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import type { CatalogValue, Vocabulary } from '../analysis/vocabulary.ts';
import type { FactIndex } from './facts.ts';
import { readMeta, type CatalogSettings } from './format.ts';
import { lazy } from '../common/lazy.ts';
import type { QuoteIndex } from './quotes.ts';
import type { Database } from './sqlite.ts';
import type { TextIndex } from './text-index.ts';

type Spellings = [word: string, count: number][];

export const MAX_SPELLING_LENGTH = 24;
export const spellingsKey = (length: number) => `spellings:${length}`;

export function openVocabulary(
  database: Database,
  { productCount, synonyms }: CatalogSettings,
  { factIndex, text, quotes }: { factIndex: FactIndex; text: TextIndex; quotes: QuoteIndex },
  lexicon: Lexicon,
): Vocabulary {
  const spellings = Array.from({ length: MAX_SPELLING_LENGTH + 1 }, (_, length) =>
    lazy(() => readMeta<Spellings>(database, spellingsKey(length)) ?? []),
  );
  const byTerms = lazy(() => {
    const named = new Map<string, CatalogValue[]>();
    for (const concept of factIndex.concepts) {
      if (!concept.count) continue;
      const values = named.get(concept.terms);
      if (values) values.push(concept);
      else named.set(concept.terms, [concept]);
    }
    for (const values of named.values()) if (values.length > 1) values.sort((a, b) => b.count - a.count);
    return named;
  });
  return {
    productCount,
    lexicon,
    synonyms,
    frequency: text.frequency,
    findQuotes: quotes.findQuotes,
    wordsOfLength: (length) => spellings[length]?.() ?? [],
    valuesNamed: (terms) => byTerms().get(terms.join(' ')) ?? [],
    valuesOf: (attribute) => factIndex.byAttribute.get(attribute) ?? [],
  };
}
