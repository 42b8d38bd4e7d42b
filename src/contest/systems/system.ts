import type { Decide, Situation } from '../../assistant/decision.ts';
import type { StageTrace } from '../../assistant/trace.ts';
import { fittingRows } from '../../search/evidence/fitting.ts';
import { allRows } from '../../search/rows.ts';
import { inStock } from '../../search/search.ts';
import { rankingOf, type Candidates } from './parts/candidates.ts';
import { rowsOf, scoreIn } from './parts/hits.ts';
import type { Asked } from './parts/questions.ts';

/** What a stage made of its input, with a few figures for the trace. */
export type Noted<Value> = readonly [value: Value, notes: StageTrace['notes']];

/** Runs one technique on its input. If it is switched off, the input passes through as it is. */
export type Stage<Name extends string> = <Value>(
  name: Name,
  input: Value,
  run: (input: Value) => Noted<Value>,
) => Value;

export interface Outcome {
  candidates: Candidates;
  asked: Asked;
  /** How many products to commit to, if not as many as are allowed. */
  offers?: number;
}

export interface System<Name extends string = string> {
  /** What each stage does, in the order that they run. */
  stages: Record<Name, string>;
  /** Stages that run only when they are enabled. */
  off?: NoInfer<Name>[];
  decide(situation: Situation, stage: Stage<NoInfer<Name>>): Outcome;
}

export const defineSystem = <Name extends string>(system: System<Name>): System => system;

/** For a stage that is not for this turn. */
export const idle = <Value>(input: Value): Noted<Value> => [input, { ran: false }];

const LONGEST_NAME = 40;

/** A short list for a trace's notes. */
export function namesOf(names: readonly string[]): string {
  const short = names.map((name) => (name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME)}…` : name));
  return short.join(', ') || 'nothing';
}

export const rounded = (figure: number) => Number(figure.toFixed(3));

interface Step extends StageTrace {
  input: unknown;
  output: unknown;
}

/** What each stage added to a row's score. The rest of it came from retrieval. */
function signalsOf(steps: readonly Step[], score: number, row: number): Record<string, number> {
  const scoreAt = (value: unknown) => scoreIn((value as Partial<Candidates>).hits ?? [], row);
  const added = steps.map(({ stage, input, output }) => [stage, scoreAt(output) - scoreAt(input)] as const);
  const retrieval = added.reduce((rest, [, part]) => rest - part, score);
  return Object.fromEntries([['retrieval', retrieval] as const, ...added].filter(([, part]) => part));
}

/** `onSkip` is given what each stage that is off would have been, which is what training learns from. */
export function runSystem(
  system: System,
  off: readonly string[],
  onSkip?: (name: string, input: unknown) => void,
): Decide {
  return (situation) => {
    const steps: Step[] = [];
    const { candidates, asked, offers } = system.decide(situation, (name, input, run) => {
      if (off.includes(name)) {
        onSkip?.(name, input);
        return input;
      }
      const [output, notes] = run(input);
      steps.push({ stage: name, notes, input, output });
      return output;
    });
    const { catalog, findings, showable, quoting } = candidates.query;
    const ranking = rankingOf(candidates);
    return {
      findings,
      matches: inStock(findings, fittingRows(showable(allRows(catalog)), findings.evidence)),
      relaxed: [],
      ranking,
      picks: ranking.top(offers ?? situation.topK),
      question: asked.question,
      ...(quoting && { showsOnlyPicks: true }),
      explain: () => ({
        stages: steps.map(({ stage, notes }) => ({ stage, notes })),
        routes: new Map(Array.from(candidates.routes, ([name, hits]) => [name, rowsOf(hits)])),
        signalsOf: (row) => signalsOf(steps, ranking.scoreOf(row), row),
        probabilityOf: () => null,
        questions: asked.values,
        candidates: candidates.running ?? ranking.total,
      }),
    };
  };
}
