import { agentFor, checkStages } from '../../evaluation/agents.ts';
import { FAR_BELOW, parseJudged, scoreJudged } from '../../evaluation/judged.ts';
import { formatTable } from '../../evaluation/tables.ts';
import { readTextFile } from '../files.ts';
import { openCatalogSource } from '../source/open.ts';
import { print, printJson } from '../terminal.ts';
import type { ScoreOptions } from './score.ts';

export async function scoreJudgedFile(file: string, options: ScoreOptions): Promise<void> {
  const judged = parseJudged(await readTextFile(file));
  checkStages([options.preset], options);
  const { catalog, sqlite } = await openCatalogSource(options);
  const report = scoreJudged(agentFor(catalog, sqlite, options), catalog, sqlite, judged);
  if (options.json) return printJson(report, 2);
  const misses = options.misses ? report.searches.filter(({ ndcg, bm25 }) => ndcg < bm25 - FAR_BELOW) : [];
  for (const { turns, ndcg, bm25 } of misses)
    print(`${ndcg.toFixed(2)} against ${bm25.toFixed(2)}: ${turns.join(' > ')}`);
  const row = (ndcg: number) => ({ searches: report.count, 'nDCG@10': ndcg.toFixed(3) });
  const rows = {
    [options.preset]: row(report.ndcg),
    'in a polite sentence': row(report.polite),
    'FTS5 bm25()': row(report.bm25),
  };
  print(formatTable(rows, 'engine'));
  print(`More than ${FAR_BELOW} below bm25(): ${(100 * report.farBelow).toFixed(1)}% of the searches.`);
}
