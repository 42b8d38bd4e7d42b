import path from 'node:path';
import { messageOf } from '../../common/errors.ts';
import { serveFolder } from '../../cli/serve/static-server.ts';
import { buildSite } from '../../cli/site/build-site.ts';
import { note } from '../../cli/terminal.ts';
import { inChromium } from './chromium.ts';
import type { Figures } from './figures.ts';
import { measureBuild, useWinnowsFile } from './measures/build.ts';
import { measureDevtools } from './measures/devtools.ts';
import { measureEndurance } from './measures/endurance.ts';
import { measureFirstScreen } from './measures/first-screen.ts';
import { measureLength } from './measures/length.ts';
import { measureMemory } from './measures/memory.ts';
import { measurePageStart } from './measures/page-start.ts';
import { measureSlowPageStart, measureSlowStart } from './measures/slow-start.ts';
import { measureUpdate } from './measures/update.ts';
import { measureStart } from './measures/start.ts';
import { measureSearches, measureSessions } from './measures/turns.ts';
import { measureTyping } from './measures/typing.ts';
import { ENGINES, type EngineName } from './page/engine.ts';
import { ISOLATED, setUpRig, type Trial } from './rig.ts';
import type { SiteTrial } from './site-trial.ts';
import type { Results } from './targets.ts';
import type { Workload } from './workload.ts';

const ALL = Object.keys(ENGINES) as EngineName[];
const SAVED: EngineName[] = ALL.filter((engine) => engine !== 'starter');

type Part<Setting> = [
  engines: EngineName[],
  measure: (trial: Setting, engine: EngineName) => Promise<Figures>,
];

/** In the order that they run: the cold start needs a browser that has stored nothing yet. */
const WORKER_PARTS: Record<string, Part<Trial>> = {
  start: [SAVED, measureStart],
  'slow-start': [SAVED.filter((engine) => engine !== 'winnow'), measureSlowStart],
  memory: [SAVED, measureMemory],
  searches: [ALL, measureSearches],
  sessions: [ALL, measureSessions],
  endurance: [['winnow'], measureEndurance],
  length: [['winnow'], measureLength],
};
const SITE_PARTS: Record<string, Part<SiteTrial>> = {
  'page-start': [['winnow'], measurePageStart],
  'slow-start': [['winnow'], measureSlowPageStart],
  update: [['winnow'], measureUpdate],
  'first-screen': [['winnow'], measureFirstScreen],
  typing: [['winnow'], measureTyping],
  devtools: [['winnow', 'starter'], measureDevtools],
};
export const PARTS = ['build', ...Object.keys({ ...WORKER_PARTS, ...SITE_PARTS })];

export interface Plan {
  engines: EngineName[];
  parts: string[];
  /** A folder for the run's files. */
  scratch: string;
}

export interface Outcome {
  results: Results;
  /** A library that runs out of memory is a finding, and the others are still measured. */
  failures: string[];
}

function chosen<Setting>(parts: Record<string, Part<Setting>>, plan: Plan, engine: EngineName) {
  return Object.entries(parts).filter(
    ([name, [engines]]) => plan.parts.includes(name) && engines.includes(engine),
  );
}

async function attempt(outcome: Outcome, engine: EngineName, part: string, measure: () => Promise<Figures>) {
  note(`${ENGINES[engine]}: ${part}`);
  try {
    outcome.results[engine] = { ...outcome.results[engine], ...(await measure()) };
    return true;
  } catch (error) {
    outcome.failures.push(`${ENGINES[engine]} failed in "${part}": ${messageOf(error).split('\n')[0]}`);
    return false;
  }
}

export async function runInWorkers(workload: Workload, plan: Plan, outcome: Outcome): Promise<void> {
  const engines = plan.engines.filter(
    (engine) =>
      chosen(WORKER_PARTS, plan, engine).length || (plan.parts.includes('build') && SAVED.includes(engine)),
  );
  if (engines.length === 0) return;
  const rig = await setUpRig(path.join(plan.scratch, 'rig'), workload.products);
  try {
    for (const engine of engines) {
      await inChromium(async (browser) => {
        const trial = { rig, workload, engine, browser };
        const build = () => (SAVED.includes(engine) ? measureBuild(trial) : useWinnowsFile(trial));
        if (!(await attempt(outcome, engine, 'build', build))) return;
        for (const [name, [, measure]] of chosen(WORKER_PARTS, plan, engine)) {
          await attempt(outcome, engine, name, () => measure(trial, engine));
        }
      });
    }
  } finally {
    await rig.close();
  }
}

export async function runOnSite(
  workload: Workload,
  catalog: string[],
  plan: Plan,
  outcome: Outcome,
): Promise<void> {
  if (plan.engines.every((engine) => chosen(SITE_PARTS, plan, engine).length === 0)) return;
  const out = path.join(plan.scratch, 'site');
  await buildSite({ catalog, out });
  const { url, close } = await serveFolder(out, { headers: ISOLATED });
  await inChromium(async (browser) => {
    for (const engine of plan.engines) {
      for (const [name, [, measure]] of chosen(SITE_PARTS, plan, engine)) {
        await attempt(outcome, engine, name, () => measure({ url, browser, workload }, engine));
      }
    }
  }).finally(close);
}
