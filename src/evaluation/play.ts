import type { ContestAgent } from '../contest/protocol.ts';
import type { Catalog } from '../store/catalog.ts';
import { messageOf } from '../common/errors.ts';
import type { Pause } from './pace.ts';
import { MAX_TURNS, TOP_K } from './score.ts';
import type { Session } from '../contest/simulator/sessions.ts';
import type { SimulatedShopper } from '../contest/simulator/simulator.ts';

/** A reply, as far as the protocol counts it. */
interface Answer {
  reply: string;
  asked: string | null;
  /** The first ten distinct ids that the catalog has. */
  listed: string[];
  promptTokens: number;
  completionTokens: number;
  /** Why the reply counts as empty. */
  fault: string | null;
}

export interface PlayedTurn extends Answer {
  turn: number;
  message: string;
  /** The target's place in `listed`, from 1. */
  rank: number | null;
  /** The target was listed on a turn when that counts. */
  hit: boolean;
}

export interface Match {
  catalog: Catalog;
  agent: ContestAgent;
  /** The agent's name for the session. It is not the sample's id, from which the override turn follows. */
  sessionId: string;
  session: Session;
  shopper: SimulatedShopper;
  pause: Pause;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function failed(fault: string): Answer {
  return { reply: '', asked: null, listed: [], promptTokens: 0, completionTokens: 0, fault };
}

function listedIds(recommendations: unknown, catalog: Catalog): string[] {
  const ids = new Set<string>();
  for (const item of Array.isArray(recommendations) ? (recommendations as unknown[]) : []) {
    const id = String(isRecord(item) ? item.parent_asin : item).trim();
    if (catalog.rowOf(id) >= 0 && ids.add(id).size === TOP_K) break;
  }
  return [...ids];
}

function tokenCount(usage: unknown, name: string): number {
  const count = isRecord(usage) ? usage[name] : 0;
  return typeof count === 'number' && Number.isInteger(count) && count > 0 ? count : 0;
}

function readReply(reply: unknown, catalog: Catalog): Answer {
  if (!isRecord(reply) || typeof reply.message !== 'string') {
    return failed('the reply is not an object with a "message" string');
  }
  return {
    reply: reply.message,
    asked: typeof reply.ask_attribute === 'string' ? reply.ask_attribute : null,
    listed: listedIds(reply.recommendations, catalog),
    promptTokens: tokenCount(reply.usage, 'prompt_tokens'),
    completionTokens: tokenCount(reply.usage, 'completion_tokens'),
    fault: null,
  };
}

/** Plays one session, up to the hit or the last turn. Nothing that the agent does can stop it. */
export async function* play(match: Match): AsyncGenerator<PlayedTurn> {
  const { catalog, agent, sessionId, session, shopper, pause } = match;
  let asked: string | null = null;
  for (let turn = 1; turn <= MAX_TURNS; turn++) {
    await pause();
    const message = shopper.say(turn, asked);
    let answer: Answer;
    try {
      if (turn === 1) await agent.reset(sessionId, session.user_profile);
      answer = readReply(await agent.respond(sessionId, message, turn, TOP_K), catalog);
    } catch (error) {
      answer = failed(messageOf(error));
    }
    const rank = answer.listed.indexOf(session.ground_truth.parent_asin) + 1 || null;
    const hit = rank !== null && shopper.accepts(turn);
    yield { ...answer, turn, message, rank, hit };
    if (hit) return;
    asked = answer.asked;
  }
}
