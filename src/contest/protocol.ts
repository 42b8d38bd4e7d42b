import type { PublicState } from '../assistant/public-state.ts';
import type { Trace } from '../assistant/trace.ts';
import type { AskAttribute } from './card.ts';

/** The contest's reply. */
export interface Reply {
  message: string;
  ask_attribute: AskAttribute | null;
  recommendations: { parent_asin: string; score?: number }[];
  usage?: { prompt_tokens: number; completion_tokens: number };
}

/** The contest's agent. A researcher's own may answer with promises. */
export interface ContestAgent {
  reset(sessionId: string, profile: unknown): unknown;
  respond(sessionId: string, message: string, turn: number, topK: number): Reply | Promise<Reply>;
}

export interface AgentOptions {
  preset?: string;
  /** Stages to switch off. */
  disable?: readonly string[];
  /** Stages that the preset has but leaves off. */
  enable?: readonly string[];
}

/** The engine as the contest's harness uses it. */
export interface Agent {
  reset(sessionId: string, profile?: unknown): void;
  respond(sessionId: string, message: string, turn?: number, topK?: number): Reply;
  state(sessionId: string): PublicState;
  /** One for each turn so far. */
  traces(sessionId: string): Trace[];
  /** Frees a finished session. */
  forget(sessionId: string): void;
}
