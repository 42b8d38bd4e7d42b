import type { Trace } from '../../assistant/trace.ts';
import type { DialogueEvent } from '../../dialogue/patch.ts';
import { eventDescriber } from '../../evaluation/describe-event.ts';
import { describeNotes, describeOutcome, formatFigure } from '../../evaluation/format.ts';
import type { Replay, ReplayedTurn } from '../../evaluation/replay.ts';

const LABEL_WIDTH = 12;
const PRODUCTS_SHOWN = 3;

/** A label with its lines hanging beside it. Nothing, if there are none. */
function block(label: string, lines: string[]): string[] {
  return lines.map((line, index) => `  ${(index ? '' : label).padEnd(LABEL_WIDTH)}${line}`);
}

function traceLines(trace: Trace, describe: (event: DialogueEvent) => string): string[] {
  const patch = trace.patch.map((operation) => `${operation.op} ${describe(operation)}`);
  const stages = trace.stages.map(({ stage, notes }) => `${stage}  ${describeNotes(notes)}`.trim());
  const routes = trace.routes.map(({ route, count }) => `${route} ${count}`);
  const questions = trace.questions.map(({ attribute, value }) => `${attribute} ${formatFigure(value)}`);
  const products = trace.products
    .slice(0, PRODUCTS_SHOWN)
    .map(({ id, score, signals }) => `${id} scores ${formatFigure(score)} (${describeNotes(signals)})`);
  return [
    ...block('patch', patch),
    ...block('stages', stages),
    ...block('routes', routes.length ? [routes.join(', ')] : []),
    ...block('candidates', [String(trace.candidates)]),
    ...block('leaders', products),
    ...block('questions', questions.length ? [questions.join(', ')] : []),
  ];
}

function answerLines({ reply, asked, listed, rank, place, hit, fault }: ReplayedTurn): string[] {
  if (fault !== null) return block('failed', [fault]);
  const mark = hit ? '  <- hit' : '  <- the target, too early to count';
  const lines = listed.map(
    ({ id, title }, index) => `${index + 1}. ${id} ${title}${index + 1 === rank ? mark : ''}`,
  );
  return [
    ...block('agent', [reply]),
    ...block('asks', [asked ?? 'nothing']),
    ...block('lists', lines.length ? lines : ['nothing']),
    ...block('target', [place ? `ranked ${place}` : 'not in the first 100']),
  ];
}

export function formatReplay(replay: Replay, currency: string): string {
  const { sample_id, scenario_type, target, intent, turns } = replay;
  const lines = [
    `${sample_id} (${scenario_type}). ${describeOutcome(replay)}.`,
    ...block('target', [`${target.id} ${target.title}`]),
    ...block('category', [intent.category]),
    ...block('hard', intent.hard),
    ...block('soft', intent.soft),
  ];
  const earlier: DialogueEvent[] = [];
  for (const turn of turns) {
    lines.push('', `Turn ${turn.turn}`, ...block('shopper', [turn.message]));
    if (turn.trace) {
      lines.push(...traceLines(turn.trace, eventDescriber(earlier, currency)));
      earlier.push(...turn.trace.events);
    }
    lines.push(...answerLines(turn));
  }
  return lines.join('\n');
}
