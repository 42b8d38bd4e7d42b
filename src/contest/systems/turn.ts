import type { Decide, Situation } from '../../assistant/decision.ts';
import type { QuestionValue } from '../../assistant/questions.ts';
import type { StageTrace } from '../../assistant/trace.ts';
import type { Profile } from '../../assistant/view.ts';
import { lazy, oncePer } from '../../common/lazy.ts';
import type { DialogueState, Question } from '../../dialogue/state.ts';
import { gatherEvidence } from '../../search/evidence/evidence.ts';
import { fittingRows } from '../../search/evidence/fitting.ts';
import { showable } from '../../search/pool.ts';
import { rankByScore, type Ranking } from '../../search/ranking.ts';
import { allRows, type Rows } from '../../search/rows.ts';
import { inStock } from '../../search/search.ts';
import type { Catalog } from '../../store/catalog.ts';
import { Lookups } from './lookups.ts';

/** One technique of a contest system. Any of them can be left out. */
export interface Stage {
  name: string;
  description: string;
  /** Reads and changes the turn, and returns a few figures for the trace. */
  run(turn: Turn): StageTrace['notes'];
}

const lookupsOf = oncePer((catalog: Catalog) => new Lookups(catalog));

/** What the stages of one turn share. */
export class Turn {
  readonly catalog: Catalog;
  readonly state: DialogueState;
  readonly profile: Profile;
  readonly topK: number;
  readonly lookups: Lookups;
  readonly routes = new Map<string, ArrayLike<number>>();
  ranking: Ranking = rankByScore([], []);
  question: Question | null = null;
  questionValues: QuestionValue[] = [];
  picks: number[] | null = null;
  running: number | null = null;

  constructor({ catalog, state, profile, topK }: Situation) {
    [this.catalog, this.state, this.profile, this.topK] = [catalog, state, profile, topK];
    this.lookups = lookupsOf(catalog);
    this.lookups.nextTurn();
  }

  readonly findings = lazy(() => gatherEvidence(this.catalog, this.state));
  readonly fitting = lazy(() => fittingRows(this.showable(allRows(this.catalog)), this.findings().evidence));

  showable(rows: Rows): Rows {
    return showable(this.catalog, this.state, this.findings(), rows);
  }
}

export function runStages(stages: readonly Stage[], observe?: (stage: string, turn: Turn) => void): Decide {
  return (situation) => {
    const turn = new Turn(situation);
    const notes = stages.map((stage) => {
      const trace = { stage: stage.name, notes: stage.run(turn) };
      observe?.(stage.name, turn);
      return trace;
    });
    const { ranking, question } = turn;
    return {
      findings: turn.findings(),
      matches: inStock(turn.findings(), turn.fitting()),
      relaxed: [],
      ranking,
      picks: turn.picks ?? ranking.top(turn.topK),
      question,
      showsOnlyPicks: true,
      explain: () => ({
        stages: notes,
        routes: turn.routes,
        signalsOf: (row) => ({ ranking: ranking.scoreOf(row) }),
        probabilityOf: () => null,
        questions: turn.questionValues,
        candidates: turn.running ?? ranking.total,
      }),
    };
  };
}
