import { loadCatalog } from '../../../../../catalog/load.ts';
import { loadBrowserSqlite } from '../../../../../workers/sqlite.ts';
import { TOP_K } from '../../../../evaluation/score.ts';
import { searchTerms, WordIndex } from '../../../../evaluation/word-index.ts';
import { type SearchEngine, talkTo } from '../engine.ts';
import { engine as winnow } from './winnow.ts';

/** It takes the products from Winnow's file, and indexes them in memory as the evaluator's starter does. */
export const engine: SearchEngine = {
  build: winnow.build,
  async open(saved) {
    const sqlite = await loadBrowserSqlite();
    const index = new WordIndex(loadCatalog(sqlite, saved), sqlite, { stemmed: false });
    await index.prepare(async () => {});
    return talkTo((query) =>
      index
        .search(searchTerms(query))
        .slice(0, TOP_K)
        .map(({ id }) => id),
    );
  },
};
