import { create, insertMultiple, load, type RawData, type Results, save, search } from '@orama/orama';
import { documentOf, type Field, FIELDS, STOP_WORDS, WEIGHTS } from '../document.ts';
import { type SearchEngine, talkTo } from '../engine.ts';

const emptyDatabase = () =>
  create({
    schema: Object.fromEntries(FIELDS.map((field) => [field, 'string'])) as Record<Field, 'string'>,
    components: { tokenizer: { stemming: true, stopWords: STOP_WORDS } },
    // Results are ranked by relevance alone, so it need not keep every field sorted.
    sort: { enabled: false },
  });

export const engine: SearchEngine = {
  async build(products) {
    const database = emptyDatabase();
    await insertMultiple(database, products.map(documentOf));
    return new Blob([JSON.stringify(save(database))]);
  },
  async open(saved) {
    const database = emptyDatabase();
    load(database, JSON.parse(new TextDecoder().decode(saved)) as RawData);
    return talkTo((term) => {
      // It answers with a promise only when a plugin is asynchronous.
      const results = search(database, { term, boost: WEIGHTS, limit: 10 }) as Results<unknown>;
      return results.hits.map(({ id }) => id);
    });
  },
};
