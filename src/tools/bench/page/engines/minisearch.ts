import MiniSearch, { type Options } from 'minisearch';
import { documentOf, FIELDS, type ProductDocument, STOP_WORDS, WEIGHTS } from '../document.ts';
import { type SearchEngine, talkTo } from '../engine.ts';

const stopWords = new Set(STOP_WORDS);

/** Its docs offer two ways to match a word's other forms: fuzzy search, and a stemmer in `processTerm`. */
export function miniSearchWith({ fuzzy = 0, stem = (word: string) => word }): SearchEngine {
  const options: Options<ProductDocument> = {
    fields: FIELDS,
    storeFields: [...FIELDS, 'price', 'rating', 'ratingCount', 'image', 'url'],
    processTerm(written) {
      const term = written.toLowerCase();
      return stopWords.has(term) ? null : stem(term);
    },
    searchOptions: { boost: WEIGHTS, fuzzy },
  };
  return {
    async build(products) {
      const index = new MiniSearch(options);
      index.addAll(products.map(documentOf));
      return new Blob([JSON.stringify(index)]);
    },
    async open(saved) {
      const index = MiniSearch.loadJSON(new TextDecoder().decode(saved), options);
      return talkTo((query) =>
        index
          .search(query)
          .slice(0, 10)
          .map(({ id }) => id as string),
      );
    },
  };
}

export const engine = miniSearchWith({ fuzzy: 0.2 });
