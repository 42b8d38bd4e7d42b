import { agentFor, checkStages } from '../../evaluation/agents.ts';
import {
  describeLead,
  isHit,
  parseSearches,
  runSearch,
  searchReport,
  searchTable,
  type Search,
  type SearchResult,
} from '../../evaluation/searches.ts';
import { checkTargets } from '../../contest/simulator/sessions.ts';
import { formatTable } from '../../evaluation/tables.ts';
import { WordIndex } from '../../evaluation/word-index.ts';
import type { Catalog } from '../../store/catalog.ts';
import { WinnowError } from '../../common/errors.ts';
import { readTextFile } from '../files.ts';
import { openCatalogSource } from '../source/open.ts';
import { print, printJson, progress } from '../terminal.ts';
import type { ScoreOptions } from './score.ts';

const NAMED_FILE = /^([^=/\\]+)=(.+)$/s;

/** The searches by the file of their catalog. With no `--catalog` at all, one catalog's searches use the default. */
function byCatalogFile(searches: Search[], given: string[]): Map<string | undefined, Search[]> {
  const named = new Map(given.flatMap((each) => (NAMED_FILE.test(each) ? [splitNamed(each)] : [])));
  const unnamed = given.filter((each) => !NAMED_FILE.test(each));
  if (unnamed.length > 1) throw new WinnowError('Only one --catalog can go without a name. Write NAME=FILE.');
  const names = [...new Set(searches.map((search) => search.catalog))];
  const lacking = unnamed.length ? [] : names.filter((name) => !named.has(name));
  if (lacking.length && (given.length || names.length > 1)) {
    const advice = lacking.map((name) => `--catalog ${name}=FILE`).join(' ');
    throw new WinnowError(`The searches name a catalog that was not given. Add ${advice}.`);
  }
  const groups = new Map<string | undefined, Search[]>();
  for (const search of searches) {
    const file = named.get(search.catalog) ?? unnamed.at(0);
    groups.set(file, [...(groups.get(file) ?? []), search]);
  }
  return groups;
}

function splitNamed(given: string): [name: string, file: string] {
  const [, name, file] = NAMED_FILE.exec(given)!;
  return [name, file];
}

function formatMiss(
  { id, kind, turns, target, first, rank, bm25_rank }: SearchResult,
  catalog: Catalog,
): string {
  const titled = (product: string) => `${product} ${catalog.listing(catalog.rowOf(product)).title}`;
  return [
    `${id} (${kind}): ranked ${rank ?? 'beyond 100'}; by BM25, ${bm25_rank ?? 'beyond 100'}`,
    ...turns.map((turn) => `  > ${turn}`),
    `  wanted  ${titled(target)}`,
    `  first   ${first === null ? 'nothing' : titled(first)}\n`,
  ].join('\n');
}

export async function scoreSearchesFile(file: string, options: ScoreOptions): Promise<void> {
  const searches = parseSearches(await readTextFile(file));
  checkStages([options.preset], options);
  const show = progress('Searching');
  const results = new Map<Search, SearchResult>();
  const misses: string[] = [];
  for (const [source, group] of byCatalogFile(searches, options.catalog ?? [])) {
    const { catalog, sqlite } = await openCatalogSource({ ...options, catalog: source ? [source] : [] });
    checkTargets(catalog, group, 'searches');
    const agent = agentFor(catalog, sqlite, options);
    const baseline = new WordIndex(catalog, sqlite, { stemmed: true });
    for (const search of group) {
      const result = runSearch(agent, baseline, search);
      if (!isHit(result.rank)) misses.push(formatMiss(result, catalog));
      show(results.set(search, result).size, searches.length);
    }
    baseline.close();
    catalog.close();
  }
  const report = searchReport(searches.map((search) => results.get(search)!));
  if (options.json) return printJson(report, 2);
  if (options.misses) misses.forEach((miss) => print(miss));
  print(`${formatTable(searchTable(report), options.preset)}\n\n${describeLead(report)}`);
}
