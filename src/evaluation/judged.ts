import * as v from 'valibot';
import type { Agent } from '../contest/protocol.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Sqlite } from '../store/sqlite.ts';
import { pairedDifference, type Estimate } from './bootstrap.ts';
import sentences from './data/polite-sentences.json';
import { parseRows } from '../common/checked.ts';
import { mean, sixDecimals, TOP_K } from './score.ts';

const judgedSchema = v.object({
  turns: v.pipe(v.array(v.string()), v.nonEmpty('must hold a message')),
  gains: v.record(v.string(), v.pipe(v.number(), v.minValue(0))),
});

/** A search that someone typed, with the gain of each product that was judged for it. */
export type JudgedSearch = v.InferOutput<typeof judgedSchema>;

export interface JudgedReport {
  count: number;
  /** nDCG@10 of the preset, of the preset with each search inside a polite sentence, and of FTS5's `bm25()`. */
  ndcg: number;
  polite: number;
  bm25: number;
  lead: Estimate;
  /** The share of the searches on which the preset is far below `bm25()`. */
  farBelow: number;
  searches: { turns: string[]; ndcg: number; polite: number; bm25: number }[];
}

export const FAR_BELOW = 0.3;

export const parseJudged = (source: string | readonly unknown[]): JudgedSearch[] =>
  parseRows(source, judgedSchema, 'judged searches');

const discounted = (gains: readonly number[]) =>
  gains.slice(0, TOP_K).reduce((sum, gain, at) => sum + gain / Math.log2(at + 2), 0);

/** A product that was not judged gains nothing. */
export function ndcgOf(ranking: readonly string[], { gains }: JudgedSearch): number {
  const ideal = discounted(Object.values(gains).sort((a, b) => b - a));
  return ideal && discounted(ranking.map((id) => (Object.hasOwn(gains, id) ? gains[id] : 0))) / ideal;
}

/** One line of SQL: Porter stems, any word, and weights of 4, 2 and 1 for the title, the category and the rest. */
function plainBm25(catalog: Catalog, sqlite: Sqlite) {
  const database = sqlite.open();
  const products = catalog.products();
  database.exec(
    "CREATE VIRTUAL TABLE words USING fts5(title, category, rest, content='', tokenize='porter unicode61'); BEGIN",
  );
  products.forEach(({ title, categories, features, description, details, store }, row) => {
    const rest = [...features, ...description, ...Object.values(details), store ?? ''];
    database.run('INSERT INTO words (rowid, title, category, rest) VALUES (?, ?, ?, ?)', [
      row,
      title,
      categories.join(' '),
      rest.join(' '),
    ]);
  });
  database.exec('COMMIT');
  return {
    search(text: string): string[] {
      const query = (text.match(/[\p{L}\p{N}]+/gu) ?? ['']).map((word) => `"${word}"`).join(' OR ');
      return database
        .rows<[number]>(
          'SELECT rowid FROM words WHERE words MATCH ? ORDER BY bm25(words, 4, 2, 1), rowid LIMIT ?',
          [query, TOP_K],
        )
        .map(([row]) => products[row].parent_asin);
    },
    close: () => database.close(),
  };
}

export function rankingAfter(agent: Agent, turns: readonly string[]): string[] {
  const id = 'judged';
  agent.reset(id, {});
  turns.forEach((message, at) => agent.respond(id, message, at + 1, TOP_K));
  const { ranking } = agent.state(id);
  agent.forget(id);
  return ranking;
}

export function scoreJudged(
  agent: Agent,
  catalog: Catalog,
  sqlite: Sqlite,
  judged: readonly JudgedSearch[],
): JudgedReport {
  const baseline = plainBm25(catalog, sqlite);
  const searches = judged.map((search, at) => {
    const [first, ...rest] = search.turns;
    const polite = [sentences[at % sentences.length].split('{search}').join(first), ...rest];
    return {
      turns: search.turns,
      ndcg: ndcgOf(rankingAfter(agent, search.turns), search),
      polite: ndcgOf(rankingAfter(agent, polite), search),
      bm25: ndcgOf(baseline.search(search.turns.join(' ')), search),
    };
  });
  baseline.close();
  const all = (figure: 'ndcg' | 'polite' | 'bm25') => searches.map((search) => search[figure]);
  return {
    count: searches.length,
    ndcg: sixDecimals(mean(all('ndcg'))),
    polite: sixDecimals(mean(all('polite'))),
    bm25: sixDecimals(mean(all('bm25'))),
    lead: pairedDifference(all('ndcg'), all('bm25')),
    farBelow: sixDecimals(mean(searches.map(({ ndcg, bm25 }) => Number(ndcg < bm25 - FAR_BELOW)))),
    searches,
  };
}
