import { withScratch } from '../common/scratch.ts';
import { firstAtLeast } from '../common/sorted.ts';
import { analyseText } from '../analysis/index-terms.ts';
import { tokenize } from '../analysis/normalize.ts';
import type { Listings } from './listings.ts';
import type { Offers } from './offers.ts';
import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import type { CatalogValue, Spellings, Vocabulary } from '../analysis/vocabulary.ts';
import { MAX_SPELLING_LENGTH } from '../analysis/spelling.ts';
import type { AttributeIndex } from './attributes.ts';
import type { FactIndex } from './facts.ts';
import { readMeta, type CatalogSettings } from './format.ts';
import { lazy } from '../common/lazy.ts';
import type { QuoteIndex } from './quotes.ts';
import type { Database } from './sqlite.ts';
import type { NameIndex } from './names.ts';
import { FIRST_PLACE, type TextIndex } from './text-index.ts';

const NO_SPELLINGS: Spellings = { letters: '', counts: [] };

export const spellingsKey = (length: number) => `spellings:${length}`;

interface Indexes {
  factIndex: FactIndex;
  text: TextIndex;
  quotes: QuoteIndex;
  names: NameIndex;
  listings: Listings;
  offers: Offers;
  attributes: AttributeIndex;
}

export function openVocabulary(
  database: Database,
  { productCount, synonyms }: CatalogSettings,
  { factIndex, text, quotes, names, attributes, listings, offers }: Indexes,
  lexicon: Lexicon,
): Vocabulary {
  const spellings = Array.from({ length: MAX_SPELLING_LENGTH + 1 }, (_, length) =>
    lazy(() => readMeta<Spellings>(database, spellingsKey(length))),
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
  function countHolders(terms: readonly string[], before: number): number {
    return withScratch(Uint8Array, productCount, (held) => {
      let count = 0;
      terms.forEach((term, index) => {
        const { rows, start, places } = text.postings([term]);
        for (let at = 0; at < rows.length; at++)
          if (held[rows[at]] === index && places[start[at]] < before && ++held[rows[at]] === terms.length)
            count++;
      });
      return count;
    });
  }
  return {
    productCount,
    lexicon,
    synonyms,
    frequency: text.frequency,
    useOf: text.useOf,
    titledWith(terms) {
      const { rows, start, places } = text.postings(terms);
      let count = 0;
      for (let at = 0; at < rows.length; at++) if (places[start[at]] < FIRST_PLACE.features) count++;
      return count;
    },
    holdingAll: (terms) => countHolders(terms, Infinity),
    titledWithAll: (terms) => countHolders(terms, FIRST_PLACE.category),
    attributes,
    currencies: offers.currencies,
    kindOf(offer) {
      const row = offers.rowOf[offer];
      const type = factIndex.of(row).find(({ attribute, denied }) => attribute === 'type' && !denied);
      if (type && lexicon.isBuiltInConcept(type)) return { value: type.value, concept: type.value };
      const { title } = listings.listing(row);
      const tokens = tokenize(title);
      const head = analyseText(title, tokens)[text.headOffsets[row]];
      const isNoun = head && text.useOf(head.term).heads > 1 && !attributes.isOfOneKind;
      const value = isNoun ? tokens[head.token].word : type?.value;
      return value ? { value, concept: value } : null;
    },
    areSoldOut: (some) => some.every((offer) => offers.soldOut[offer]),
    shareOfKindWith(kind, term) {
      const { rows, start, places } = text.postings([kind]);
      const headed = rows.filter((row, at) =>
        places.subarray(start[at], start[at + 1]).includes(text.headOffsets[row]),
      );
      const holders = text.postings([term]).rows;
      return (
        headed.filter((row) => holders[firstAtLeast(holders, row)] === row).length / (headed.length || 1)
      );
    },
    findNames: names.find,
    findQuotes: quotes.findQuotes,
    wordsOfLength: (length) => spellings[length]?.() ?? NO_SPELLINGS,
    valuesNamed: (terms) => byTerms().get(terms.join(' ')) ?? [],
    valuesOf: (attribute) => factIndex.byAttribute.get(attribute) ?? [],
  };
}
