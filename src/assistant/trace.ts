import type { DialogueEvent, Patch } from '../dialogue/patch.ts';
import type { Reason } from './view.ts';

export interface StageTrace {
  stage: string;
  /** What the stage did, in a few named figures or words. */
  notes: Record<string, string | number | boolean>;
}

export interface RouteTrace {
  route: string;
  count: number;
  /** Products shared with each other route. */
  overlap: Record<string, number>;
}

export interface ProductTrace {
  id: string;
  title: string;
  /** Matches come first, then what is sold out, whatever their scores. */
  matches: boolean;
  soldOut: boolean;
  pinned: boolean;
  score: number;
  /** Null under a preset that keeps no belief. */
  probability: number | null;
  reasons: Reason[];
  /** The named parts of the score. */
  signals: Record<string, number>;
}

/** How one turn came to its answer. */
export interface Trace {
  turn: number;
  preset: string;
  patch: Patch;
  events: DialogueEvent[];
  /** In the order that they ran. */
  stages: StageTrace[];
  routes: RouteTrace[];
  /** In words, what puts the first product ahead of the second. */
  why: string;
  /** The head of the ranking. */
  products: ProductTrace[];
  questions: { attribute: string; value: number; chosen: boolean }[];
  /** Products still in the running. */
  candidates: number;
}
