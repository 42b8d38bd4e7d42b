import type { Agent } from '../contest/protocol.ts';
import type { ContestAgent } from '../contest/protocol.ts';
import type { Catalog } from '../store/catalog.ts';
import { pacer } from './pace.ts';
import { play, type PlayedTurn } from './play.ts';
import { reportOf, type Report, type SessionResult } from './score.ts';
import { checkTargets, type Session } from '../contest/simulator/sessions.ts';
import { shopperFor, type ShopperOptions } from '../contest/simulator/shoppers.ts';

/** A preset, which can say more than the contest asks, or a researcher's own agent. */
export type Contestant = ContestAgent & Partial<Pick<Agent, 'forget' | 'state' | 'traces'>>;

export interface EvaluateOptions extends ShopperOptions {
  onProgress?(done: number, total: number): void;
  /** Called after each reply, while the agent still holds the session under `sessionId`. */
  onTurn?(turn: PlayedTurn, session: Session, sessionId: string): void;
}

export function checkSessions(catalog: Catalog, sessions: readonly Session[]): void {
  const cases = sessions.map((each) => ({ id: each.sample_id, target: each.ground_truth.parent_asin }));
  checkTargets(catalog, cases, 'sessions');
}

/** Scores one agent against one kind of shopper. */
export async function evaluate(
  catalog: Catalog,
  agent: Contestant,
  sessions: readonly Session[],
  options: EvaluateOptions = {},
): Promise<Report> {
  checkSessions(catalog, sessions);
  const pause = pacer();
  const results: SessionResult[] = [];
  let promptTokens = 0;
  let completionTokens = 0;
  for (const session of sessions) {
    const sessionId = `session-${results.length + 1}`;
    const shopper = shopperFor(catalog, session, options);
    let hit: PlayedTurn | undefined;
    for await (const turn of play({ catalog, agent, sessionId, session, shopper, pause })) {
      promptTokens += turn.promptTokens;
      completionTokens += turn.completionTokens;
      if (turn.hit) hit = turn;
      options.onTurn?.(turn, session, sessionId);
    }
    agent.forget?.(sessionId);
    results.push({
      sample_id: session.sample_id,
      scenario_type: session.scenario_type,
      hit: hit !== undefined,
      first_hit_turn: hit?.turn ?? null,
      best_rank: hit?.rank ?? null,
      reciprocal_rank: hit?.rank ? 1 / hit.rank : 0,
    });
    options.onProgress?.(results.length, sessions.length);
  }
  return reportOf(results, promptTokens, completionTokens);
}
