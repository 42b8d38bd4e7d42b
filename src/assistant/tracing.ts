import { DialogueLog } from '../dialogue/log.ts';
import type { DialogueEvent, Operation } from '../dialogue/patch.ts';
import { WinnowError } from '../common/errors.ts';
import type { DecidedTurn, Engine } from './engine.ts';
import { reasonsFor } from './reasons.ts';
import type { RouteTrace, StageTrace, Trace } from './trace.ts';
import type { TurnSettings } from './turn.ts';

const TRACED_PRODUCTS = 10;
/** The candidates still in the running are the likeliest ones that together hold this much of the belief. */
const RUNNING_SHARE = 0.95;

const isOperation = (event: DialogueEvent): event is Operation =>
  event.op !== 'turn' && event.op !== 'answered';

function traceRoutes({ routes, catalog }: DecidedTurn): RouteTrace[] {
  return Array.from(routes, ([route, rows]) => {
    const found = new Uint8Array(catalog.size);
    for (const row of Array.from(rows)) found[row] = 1;
    const others = [...routes].filter(([other]) => other !== route);
    const shared = others.map(([other, theirs]) => [
      other,
      Array.from(theirs).filter((row) => found[row]).length,
    ]);
    return { route, count: rows.length, overlap: Object.fromEntries(shared) as RouteTrace['overlap'] };
  });
}

function countRunning({ belief, ranking }: DecidedTurn): number {
  if (!belief) return ranking.total;
  let held = 0;
  const rows = belief.ranking.top(belief.ranking.total);
  return rows.findIndex((row) => (held += belief.probabilityOf(row)) >= RUNNING_SHARE) + 1 || rows.length;
}

/** Works a turn out again from the log, watching each stage. Ordinary turns therefore pay nothing for tracing. */
export function traceTurn(
  engine: Engine,
  log: readonly DialogueEvent[],
  number: number,
  settings: TurnSettings,
): Trace {
  const starts = log.flatMap((event, at) => (event.op === 'turn' ? [at] : []));
  if (starts[number - 1] === undefined) throw new WinnowError(`This conversation has no turn ${number}.`);
  const events = log.slice(starts[number - 1], starts[number]);
  const { state } = new DialogueLog([
    ...log.slice(0, starts[number - 1]),
    ...events.filter(({ op }) => op !== 'answered'),
  ]);
  const { ranking } = engine.decide(events, state, settings);
  const head = ranking.top(TRACED_PRODUCTS);
  const stages: StageTrace[] = [];
  const signals = head.map((): Record<string, number> => ({}));
  let before = head.map(() => 0);
  const turn = engine.decide(events, state, settings, (stage, open) => {
    stages.push(stage);
    const after = head.map((row) => open.standing(row));
    after.forEach((standing, at) => {
      const change = standing - before[at];
      if (Number.isFinite(change) && change !== 0) signals[at][stage.stage] = change;
    });
    before = after;
  });
  return {
    turn: number,
    preset: engine.preset,
    patch: events.filter(isOperation),
    events,
    stages,
    routes: traceRoutes(turn),
    products: head.map((row, at) => ({
      id: engine.catalog.idOf(row),
      title: engine.catalog.listing(row).title,
      score: ranking.scoreOf(row),
      probability: turn.belief?.probabilityOf(row) ?? null,
      reasons: reasonsFor(turn, row),
      signals: signals[at],
    })),
    questions: turn.questionValues.map((each) => ({
      ...each,
      chosen: each.attribute === turn.question?.attribute,
    })),
    candidates: turn.running ?? countRunning(turn),
  };
}
