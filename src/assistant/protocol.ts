import type { AskAttribute } from '../contest/card.ts';
import type { Polarity, Price, Strength } from '../dialogue/state.ts';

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

/** The state as scripts see it. */
export interface PublicState {
  category: string | null;
  constraints: { attribute: string; value: string; polarity: Polarity; strength: Strength }[];
  price: Price;
  ranking: string[];
}
