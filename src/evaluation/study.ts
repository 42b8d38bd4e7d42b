import type { ContestAgent } from '../contest/protocol.ts';
import type { Catalog } from '../store/catalog.ts';
import type { Sqlite } from '../store/sqlite.ts';
import { WinnowError } from '../common/errors.ts';
import { agentFor, starterIndex } from './agents.ts';
import { estimate, pairedDifference, type Estimate } from './bootstrap.ts';
import { drawSessions } from '../contest/simulator/draw.ts';
import { checkSessions, evaluate, type Contestant } from './evaluate.ts';
import { pacer } from './pace.ts';
import { replaySession, type Replay } from './replay.ts';
import { planOf, type EvaluationRequest, type Plan } from './request.ts';
import { sessionScore, type Report } from './score.ts';
import type { Session } from '../contest/simulator/sessions.ts';
import { setupsOf, type Setup } from './setups.ts';
import { STARTER } from './starter.ts';
import { comparisonTable, replayTable, scenarioTable, type Table } from './tables.ts';

export type { EvaluationRequest };

export interface Progress {
  /** Sessions, over all the runs. */
  done: number;
  total: number;
  /** The run in hand. */
  label: string;
}

export interface StudyHooks {
  /** A researcher's own agent, scored in place of a preset. */
  agent?: ContestAgent;
  onProgress?(progress: Progress): void;
}

export interface Run extends Setup {
  score: Estimate;
  /** This run's score less its baseline's, paired by session. */
  difference: Estimate | null;
  report: Report;
}

export interface Study {
  runs: Run[];
  replay: Replay | null;
  /** What a script gets: the contest's report for one run, `{ runs }` for several, or the replay. */
  result: Report | { runs: Run[] } | Replay;
  table: Table;
  /** What a reader of the figures should know. */
  notes: string[];
}

interface Bench extends StudyHooks {
  catalog: Catalog;
  sqlite: Sqlite;
  plan: Plan;
}

const DEMO_NOTE =
  'The demo shop is generated, so a score on it shows that the evaluator runs and is no evidence of quality.';

async function contestantFor(setup: Setup, { catalog, sqlite, agent }: Bench): Promise<Contestant> {
  // An agent behind a proxy seems to have every method, so only the contest's two are passed on.
  if (agent)
    return { reset: (...args) => agent.reset(...args), respond: (...args) => agent.respond(...args) };
  if (setup.preset === STARTER) await starterIndex(catalog, sqlite).prepare(pacer());
  return agentFor(catalog, sqlite, setup);
}

async function replayOne(setups: Setup[], sessions: Session[], bench: Bench): Promise<Study> {
  const { catalog, plan } = bench;
  if (setups.length > 1)
    throw new WinnowError('A trace follows one preset and one shopper. Name one of each.');
  const session = sessions.find(({ sample_id }) => sample_id === plan.trace);
  if (!session) {
    const range = `${sessions[0].sample_id} to ${sessions.at(-1)!.sample_id}`;
    throw new WinnowError(`There is no session "${plan.trace}" to trace. The ids run from ${range}.`);
  }
  const options = { shopper: setups[0].shopper, frames: plan.frames, seed: plan.seed };
  const replay = await replaySession(catalog, await contestantFor(setups[0], bench), session, options);
  const draw = `${plan.trace} of ${sessions.length} ${plan.sampling} sessions drawn with seed ${plan.seed}`;
  const notes = plan.sessions ? [] : [`This is ${draw}. Another draw has another session of that name.`];
  return { runs: [], replay, result: replay, table: replayTable(replay), notes };
}

async function scoreAll(setups: Setup[], sessions: Session[], bench: Bench): Promise<Study> {
  const { catalog, plan, onProgress } = bench;
  const runs: Run[] = [];
  const notes = catalog.demo ? [DEMO_NOTE] : [];
  for (const setup of setups) {
    const { label, shopper } = setup;
    const tell = (done: number) =>
      onProgress?.({
        done: runs.length * sessions.length + done,
        total: setups.length * sessions.length,
        label,
      });
    const faults: string[] = [];
    tell(0);
    const report = await evaluate(catalog, await contestantFor(setup, bench), sessions, {
      shopper,
      frames: plan.frames,
      seed: plan.seed,
      onProgress: tell,
      onTurn({ fault, turn }, { sample_id }) {
        if (fault !== null) faults.push(`${sample_id}, turn ${turn}: ${fault}`);
      },
    });
    if (faults.length) {
      notes.push(`${label}: ${faults.length} of the replies failed and count as empty (first ${faults[0]}).`);
    }
    const scores = report.sessions.map(sessionScore);
    const baseline = runs.find((run) => run.label === setup.baseline)?.report.sessions.map(sessionScore);
    runs.push({
      ...setup,
      score: { ...estimate(scores, plan.seed), mean: report.recommended_technical_score },
      difference: baseline ? pairedDifference(scores, baseline, plan.seed) : null,
      report,
    });
  }
  return runs.length === 1
    ? { runs, replay: null, result: runs[0].report, table: scenarioTable(runs[0].report, plan.seed), notes }
    : { runs, replay: null, result: { runs }, table: comparisonTable(runs), notes };
}

/** The one way in for the command line, devtools and the lab, so that all three give the same figures. */
export async function runStudy(
  catalog: Catalog,
  sqlite: Sqlite,
  request: EvaluationRequest = {},
  hooks: StudyHooks = {},
): Promise<Study> {
  const plan = await planOf(request);
  if (hooks.agent && (plan.ablate || plan.disable.length || plan.enable.length)) {
    throw new WinnowError('Your own agent has no stages to switch. Leave out disable, enable and ablate.');
  }
  const sessions = plan.sessions?.slice(0, plan.count) ?? drawSessions(catalog, plan);
  checkSessions(catalog, sessions);
  const setups = setupsOf(plan, hooks.agent !== undefined);
  const bench = { ...hooks, catalog, sqlite, plan };
  const study = await (plan.trace === undefined ? scoreAll : replayOne)(setups, sessions, bench);
  if (hooks.agent && request.preset !== undefined) {
    study.notes.push(
      'The preset was ignored: your own agent ran in its place. Evaluate the preset in a call of its own.',
    );
  }
  return study;
}
