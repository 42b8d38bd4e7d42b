import type { DialogueState, Question } from '../dialogue/state.ts';
import type { Results, Search } from '../search/search.ts';
import type { Catalog } from '../store/catalog.ts';
import type { QuestionValue } from './questions.ts';
import type { StageTrace } from './trace.ts';
import type { Profile } from './view.ts';

export interface TurnSettings {
  profile: Profile;
  /** The most products that may be committed to. */
  topK: number;
}

/** All that a decision may go by. It holds the state, and never the transcript. */
export interface Situation extends TurnSettings {
  catalog: Catalog;
  state: DialogueState;
}

/** How a decision came about. It is worked out only for a trace. */
export interface Explanation {
  stages: StageTrace[];
  /** The rows that each way of finding products found. */
  routes: ReadonlyMap<string, ArrayLike<number>>;
  /** The named parts of a row's score. They add up to it. */
  signalsOf(row: number): Record<string, number>;
  probabilityOf(row: number): number | null;
  questions: QuestionValue[];
  /** Products still in the running. */
  candidates: number;
}

/** What to show, what to commit to and what to ask. */
export interface Decision extends Results {
  picks: number[];
  question: Question | null;
  /** The shopper may be a script, which sees only the picks. */
  showsOnlyPicks?: true;
  explain(): Explanation;
}

export type Decide = (situation: Situation) => Decision;

/** One technique of a preset, which a researcher can switch off by its name. */
export interface Technique {
  name: string;
  description: string;
}

/** A plug-in that knows a kind of shopper. It decides the turn when it recognises one, and otherwise gives null. */
export interface Advisor {
  techniques: Technique[];
  advise(situation: Situation, found: Search, off: readonly string[]): Decision | null;
}
