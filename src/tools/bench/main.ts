import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { WinnowError } from '../../common/errors.ts';
import { countOf } from '../../common/format.ts';
import { writeFileAtomically } from '../../cli/files.ts';
import { CATALOG_HELP, wholeNumber } from '../../cli/options.ts';
import { run } from '../../cli/run.ts';
import { print } from '../../cli/terminal.ts';
import { inChromium } from './chromium.ts';
import { GROWTH_PARTS, growthReport, runGrowth } from './growth.ts';
import { runJudged } from './judged.ts';
import { ENGINES, type EngineName } from './page/engine.ts';
import { figureTable, verdictTable } from './report.ts';
import { type Outcome, PARTS, type Plan, runInWorkers, runOnSite } from './run-parts.ts';
import { judge } from './targets.ts';
import { loadWorkload, type Workload, type WorkloadOptions } from './workload.ts';

const ENGINE_NAMES = Object.keys(ENGINES) as EngineName[];
const MOST_PRODUCTS = 1_000_000;

interface Options extends Omit<WorkloadOptions, 'catalog'> {
  engines?: EngineName[];
  parts?: string[];
  growth?: number[];
  judged?: string;
  json?: string;
}

const someOf = (choices: readonly string[]) => (written: string) => {
  const names = written.split(',');
  if (names.every((name) => choices.includes(name)))
    return choices.filter((choice) => names.includes(choice));
  throw new InvalidArgumentError(`Choose from ${choices.join(', ')}, with commas between.`);
};

const sizes = (written: string) =>
  written
    .split(',')
    .map((size) => wholeNumber(1, MOST_PRODUCTS)(size))
    .sort((a, b) => a - b);

async function compare(workload: Workload, catalog: string[], plan: Plan): Promise<[Outcome[], string[]]> {
  const outcome: Outcome = { results: {}, failures: [] };
  await runInWorkers(workload, plan, outcome);
  await runOnSite(workload, catalog, plan, outcome);
  const figures = figureTable(plan.engines.map((engine) => [ENGINES[engine], outcome.results[engine] ?? {}]));
  const verdicts = judge(outcome.results);
  return [[outcome], [figures, ...(verdicts.length ? [verdictTable(verdicts)] : [])]];
}

async function grow(workload: Workload, counts: number[], plan: Plan): Promise<[Outcome[], string[]]> {
  if (counts[0] <= workload.products.length) {
    throw new WinnowError(
      `The catalog has ${countOf(workload.products.length, 'product')}. Give --growth more.`,
    );
  }
  const steps = await runGrowth(workload, counts, plan);
  return [steps, growthReport(steps, plan)];
}

/** The load is taken before the run, to show whether other work was disturbing it. */
async function describeMachine(): Promise<string> {
  const [load] = os.loadavg();
  const version = await inChromium(async (browser) => browser.browser()!.version());
  const hardware = `${os.availableParallelism()} cores of ${os.cpus()[0]?.model}, ${Math.round(os.totalmem() / 2 ** 30)} GiB`;
  return `Chromium ${version} on ${hardware}, under a load of ${load.toFixed(1)}.`;
}

async function benchJudged(
  catalog: string[],
  file: string,
  { engines, count, json }: Options,
): Promise<void> {
  const { setting, columns } = await runJudged(catalog, file, engines, count);
  print(`${setting}\n\n${figureTable(columns)}`);
  if (json)
    writeFileAtomically(json, JSON.stringify({ setting, results: Object.fromEntries(columns) }, null, 2));
}

async function bench(catalog: string[], options: Options): Promise<void> {
  if (options.judged) return benchJudged(catalog, options.judged, options);
  const {
    growth,
    engines = growth ? ['winnow'] : ENGINE_NAMES,
    parts = growth ? GROWTH_PARTS : PARTS,
  } = options;
  const machine = await describeMachine();
  const workload = await loadWorkload({ ...options, catalog });
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'winnow-bench-'));
  process.once('exit', () => fs.rmSync(scratch, { recursive: true, force: true }));
  const plan = { engines, parts, scratch };
  const [outcomes, tables] = await (growth ? grow(workload, growth, plan) : compare(workload, catalog, plan));

  const searches = `${workload.searches.length} ${options.searches ? 'given' : 'drawn'} searches`;
  const setting = `${countOf(workload.products.length, 'product')}, ${searches}. ${machine}`;
  print([setting, ...tables, ...outcomes.flatMap(({ failures }) => failures)].join('\n\n'));
  if (options.json) writeFileAtomically(options.json, JSON.stringify({ setting, outcomes }, null, 2));
  if (outcomes.some(({ failures }) => failures.some((failure) => failure.startsWith(ENGINES.winnow))))
    process.exitCode = 1;
}

await run(
  new Command('npm run bench --')
    .description('Measures Winnow in Chromium workers, beside other search libraries.')
    .argument('[catalog...]', `${CATALOG_HELP} (default: the demo shop)`)
    .option('--searches <file>', "searches for known products (default: drawn from the products' own words)")
    .option('--sessions <file>', 'contest sessions, of which the first 200 are played (default: drawn)')
    .option('--count <number>', 'play at most this many searches, and this many sessions', wholeNumber(1))
    .option('--engines <names>', `some of ${ENGINE_NAMES.join(', ')}`, someOf(ENGINE_NAMES))
    .option('--parts <names>', `some of ${PARTS.join(', ')}`, someOf(PARTS))
    .option('--growth <sizes>', 'measure the catalog grown to these sizes, such as 150000,500000', sizes)
    .option('--judged <file>', "score the rankings on people's judgments, and measure nothing else")
    .option('--json <file>', 'also write the figures to a file')
    .action(bench),
);
