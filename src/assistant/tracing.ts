import { WinnowError } from '../common/errors.ts';
import { DialogueLog } from '../dialogue/log.ts';
import type { DialogueEvent, Operation } from '../dialogue/patch.ts';
import { hasRow } from '../search/rows.ts';
import type { Explanation, TurnSettings } from './decision.ts';
import type { Engine } from './engine.ts';
import { reasonsFor } from './reasons.ts';
import type { RouteTrace, Trace } from './trace.ts';
import { whyFirst } from './why-first.ts';

const TRACED_PRODUCTS = 10;

const isOperation = (event: DialogueEvent): event is Operation =>
  event.op !== 'turn' && event.op !== 'answered' && event.op !== 'told';

function traceRoutes(routes: Explanation['routes'], size: number): RouteTrace[] {
  return Array.from(routes, ([route, rows]) => {
    const found = new Uint8Array(size);
    for (const row of Array.from(rows)) found[row] = 1;
    const others = [...routes].filter(([other]) => other !== route);
    const shared = others.map(([other, theirs]) => [
      other,
      Array.from(theirs).filter((row) => found[row]).length,
    ]);
    return { route, count: rows.length, overlap: Object.fromEntries(shared) as RouteTrace['overlap'] };
  });
}

/** Works a turn out again from the log, so that ordinary turns pay nothing for tracing. */
export function traceTurn(
  engine: Engine,
  log: readonly DialogueEvent[],
  number: number,
  settings: TurnSettings,
): Trace {
  const { catalog } = engine;
  const starts = log.flatMap((event, at) => (event.op === 'turn' ? [at] : []));
  if (starts[number - 1] === undefined) throw new WinnowError(`This conversation has no turn ${number}.`);
  const events = log.slice(starts[number - 1], starts[number]);
  // An aside shows the results of the turn before it.
  const sofar = log.slice(0, starts[number]);
  const answered = sofar.findLastIndex(({ op }) => op === 'answered');
  const { state } = new DialogueLog(sofar.slice(0, Math.max(0, answered)));
  const turn = engine.decide(state, settings);
  const { stages, routes, signalsOf, probabilityOf, questions, candidates } = turn.explain();
  const products = turn.ranking.top(TRACED_PRODUCTS).map((row) => ({
    id: catalog.idOf(row),
    title: catalog.listing(row).title,
    matches: hasRow(turn.matches, row),
    soldOut: turn.findings.offers.soldOut[turn.findings.offerOf(row)] === 1,
    pinned: turn.pinned?.includes(row) ?? false,
    score: turn.ranking.scoreOf(row),
    probability: probabilityOf(row),
    reasons: reasonsFor(turn, row),
    signals: signalsOf(row),
  }));
  return {
    turn: number,
    preset: engine.preset,
    patch: events.filter(isOperation),
    events,
    stages,
    routes: traceRoutes(routes, catalog.size),
    why: whyFirst(products, state.sort),
    products,
    questions: questions.map((each) => ({ ...each, chosen: each.attribute === turn.question?.attribute })),
    candidates,
  };
}
