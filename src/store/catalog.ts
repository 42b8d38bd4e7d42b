import type { Lexicon } from '../analysis/lexicon/lexicon.ts';
import type { Fact } from '../analysis/concept.ts';
import type { OwnerSay } from '../analysis/owner.ts';
import type { Vocabulary } from '../analysis/vocabulary.ts';
import { openAttributes, type AttributeIndex } from './attributes.ts';
import { openFacts, type FactIndex } from './facts.ts';
import { readArray } from './arrays.ts';
import { readMeta, type CatalogSettings } from './format.ts';
import { openListings, type Listings } from './listings.ts';
import { openNames, type NameIndex } from './names.ts';
import { openOffers, type Offers } from './offers.ts';
import { openQuotes, type QuoteIndex } from './quotes.ts';
import type { Database } from './sqlite.ts';
import { openTextIndex, type TextIndex } from './text-index.ts';
import { openVocabulary } from './vocabulary.ts';

/** An open catalog file. Products are known by their row, from 0 up to `size`. */
export interface Catalog extends Listings {
  readonly size: number;
  readonly currency: string;
  readonly demo: boolean;
  readonly owner: OwnerSay;
  readonly lexicon: Lexicon;
  readonly attributes: AttributeIndex;
  readonly vocabulary: Vocabulary;
  readonly factIndex: FactIndex;
  readonly text: TextIndex;
  readonly names: NameIndex;
  readonly quotes: QuoteIndex;
  /** NaN where there is none. */
  readonly ratings: Float32Array;
  readonly ratingCounts: Uint32Array;
  /** Prices and stock as they are now. */
  offers(): Offers;
  facts(row: number): Fact[];
  close(): void;
}

/** Takes over a database of the current format. `loadCatalog` checks a file first. */
export function openCatalog(database: Database, lexicon: Lexicon, now: () => number = Date.now): Catalog {
  // Without an exclusive lock SQLite looks at the file's header again before every statement.
  database.exec('PRAGMA locking_mode = EXCLUSIVE; PRAGMA cache_size = -4000');
  const settings = readMeta<CatalogSettings>(database, 'settings')!;
  const { productCount: size, currency, demo } = settings;
  const listings = openListings(database);
  const offers = openOffers(database);
  const indexes = {
    attributes: openAttributes(database),
    names: openNames(database, listings, offers),
    factIndex: openFacts(database, size),
    text: openTextIndex(database, size),
    quotes: openQuotes(database),
  };
  return {
    size,
    currency,
    demo,
    owner: settings.owner ?? {},
    ...indexes,
    ...listings,
    vocabulary: openVocabulary(database, settings, { ...indexes, listings, offers }, lexicon),
    lexicon,
    ratings: readArray(database, 'rating', Float32Array),
    ratingCounts: readArray(database, 'ratingCount', Uint32Array),
    offers() {
      offers.advance(now());
      return offers;
    },
    facts: indexes.factIndex.of,
    close: () => database.close(),
  };
}
