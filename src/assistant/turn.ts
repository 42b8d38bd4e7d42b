import type { DialogueState, Question } from '../dialogue/state.ts';
import type { QuestionValue } from '../policy/questions.ts';
import type { Belief, Hypothesis } from '../ranking/belief.ts';
import type { CardEvidence } from '../ranking/cards/card-evidence.ts';
import { gatherEvidence, type Evidence } from '../ranking/evidence.ts';
import { fittingRows, isExclusion, isRequirement, withoutViolators } from '../ranking/fitting.ts';
import { rankByScore, type Ranking } from '../ranking/ranking.ts';
import type { Lookups } from '../retrieval/lookups.ts';
import { rowsOfIds, rowsWhere, withRows, type Rows } from '../retrieval/rows.ts';
import type { Catalog } from '../store/catalog.ts';
import { lazy } from '../common/lazy.ts';
import type { StageTrace } from './trace.ts';
import type { Profile } from './view.ts';

/** One technique. A preset is a list of these, and any of them can be left out. */
export interface Stage {
  name: string;
  description: string;
  /** Reads and changes the turn, and returns a few figures for the trace. */
  run(turn: Turn): StageTrace['notes'];
}

export interface TurnSettings {
  profile: Profile;
  /** The most products that may be committed to. */
  topK: number;
}

/** What the stages of one turn share. All of it follows from the state, never from the transcript. */
export class Turn {
  readonly catalog: Catalog;
  readonly profile: Profile;
  readonly topK: number;
  /** The rows that each retrieval route found. */
  readonly routes = new Map<string, ArrayLike<number>>();
  /** Requirements that are set aside, least important first. */
  relaxed: Evidence[] = [];
  /** Products that go against a requirement in force, and are listed all the same. */
  strays: number[] = [];
  cards: (CardEvidence & { hypothesis: Hypothesis }) | null = null;
  belief: Belief | null = null;
  question: Question | null = null;
  questionValues: QuestionValue[] = [];
  /** The rows to commit to. Left null, they are the first `topK` of the ranking. */
  picks: number[] | null = null;
  /** How many products are still in the running, where a stage can say so without a belief. */
  running: number | null = null;
  private ranked: Ranking | null = null;

  constructor(
    readonly lookups: Lookups,
    readonly state: DialogueState,
    { profile, topK }: TurnSettings,
  ) {
    this.catalog = lookups.catalog;
    this.profile = profile;
    this.topK = topK;
  }

  /** How each product stands with each constraint. */
  readonly findings = lazy(() => gatherEvidence(this.lookups, this.state));

  /** Log-likelihoods by row, for stages to add to. A row outside the pool has minus infinity. */
  readonly score = lazy(() => {
    const score = new Float32Array(this.catalog.size).fill(-Infinity);
    const { pool } = this.findings();
    for (let at = 0; at < pool.length; at++) score[pool[at]] = 0;
    return score;
  });

  /** The pool, less what may never be shown. */
  readonly eligible = lazy(() => this.showable(this.findings().pool));

  /** The eligible rows that go against no requirement still in force. Read it only once `relaxed` is settled. */
  readonly listed = lazy(() => {
    const inForce = this.findings().evidence.filter(
      (each) => isRequirement(each) && !this.relaxed.includes(each),
    );
    return withRows(withoutViolators(this.eligible(), inForce), this.strays);
  });

  /** The rows that match all that was asked. */
  readonly fitting = lazy(() => fittingRows(this.eligible(), this.findings().evidence));

  /** What the best result is confirmed to meet: everything, if any product fits. Read it only once the ranking is settled. */
  readonly met = lazy(() => {
    const { evidence } = this.findings();
    if (this.fitting().length) return evidence;
    const [first] = this.ranking.top(1);
    return evidence.filter(
      (each) => first !== undefined && fittingRows(Uint32Array.of(first), [each]).length,
    );
  });

  /** The rows that fit, or else those that come as close as the best result. Answers and facets count these. */
  readonly closest = lazy(() =>
    this.fitting().length ? this.fitting() : fittingRows(this.listed(), this.met()),
  );

  /** Until a stage sets another, the listed rows by their score. */
  get ranking(): Ranking {
    return (this.ranked ??= rankByScore(this.listed(), this.score()));
  }

  set ranking(ranking: Ranking) {
    this.ranked = ranking;
  }

  /** A row's score so far. The trace credits each stage with the change that it made to this. */
  standing(row: number): number {
    if (this.ranked) return this.ranked.scoreOf(row);
    const own = this.score()[row];
    return (
      (own > -Infinity ? own : 0) + (this.cards ? this.cards.quoting * this.cards.hypothesis.score[row] : 0)
    );
  }

  /** Drops products that were turned down or break an exclusion, and the one that the others should be like. */
  showable(rows: Rows): Rows {
    const { rejected, like } = this.state;
    const dropped = new Set(rowsOfIds(this.catalog, like === null ? rejected : [...rejected, like]));
    const kept = withoutViolators(rows, this.findings().evidence.filter(isExclusion));
    return dropped.size ? rowsWhere(kept, (row) => !dropped.has(row)) : kept;
  }
}
