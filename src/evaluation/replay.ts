import type { Trace } from '../assistant/trace.ts';
import type { Catalog } from '../store/catalog.ts';
import { evaluate, type Contestant, type EvaluateOptions } from './evaluate.ts';
import type { Intent } from '../contest/simulator/intent.ts';
import type { PlayedTurn } from './play.ts';
import { MAX_TURNS, type SessionResult } from './score.ts';
import type { Session } from '../contest/simulator/sessions.ts';
import { shopperFor } from '../contest/simulator/shoppers.ts';

export interface ReplayedTurn extends Pick<
  PlayedTurn,
  'turn' | 'message' | 'reply' | 'asked' | 'rank' | 'hit'
> {
  fault: string | null;
  listed: { id: string; title: string }[];
  /** The target's place in the agent's whole ranking, where that is known and among its first 100. */
  place: number | null;
  /** Null for a researcher's own agent, and in a session with a failed reply. */
  trace: Trace | null;
}

/** One session in full, with what the shopper had in mind. */
export interface Replay extends SessionResult {
  target: { id: string; title: string };
  intent: Intent;
  turns: ReplayedTurn[];
}

export async function replaySession(
  catalog: Catalog,
  agent: Contestant,
  session: Session,
  options: EvaluateOptions = {},
): Promise<Replay> {
  const named = (id: string) => ({ id, title: catalog.listing(catalog.rowOf(id)).title });
  const targetId = session.ground_truth.parent_asin;
  const turns: ReplayedTurn[] = [];
  const report = await evaluate(catalog, agent, [session], {
    ...options,
    onTurn({ turn, message, reply, asked, rank, hit, fault, listed }, _, sessionId) {
      const ranking = fault ? [] : (agent.state?.(sessionId).ranking ?? []);
      const place = ranking.indexOf(targetId) + 1 || null;
      turns.push({
        turn,
        message,
        reply,
        asked,
        rank,
        hit,
        fault,
        listed: listed.map(named),
        place,
        trace: null,
      });
      // Tracing works every turn out again, so it is done once, and not where a turn has failed.
      if ((hit || turn === MAX_TURNS) && turns.every((each) => each.fault === null)) {
        agent.traces?.(sessionId).forEach((trace, index) => (turns[index].trace = trace));
      }
    },
  });
  const { intent } = shopperFor(catalog, session, options);
  return { ...report.sessions[0], target: named(targetId), intent, turns };
}
