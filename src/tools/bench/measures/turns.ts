import type { Figures } from '../figures.ts';
import type { Conversation } from '../page/engine.ts';
import { play, type Trial, withWarmEngine } from '../rig.ts';
import { median, percentile, unrepeatedTimes } from '../statistics.ts';

/** Each conversation is played once, in a worker that has seen none of them. */
async function timeTurns(trial: Trial, conversations: Conversation[]) {
  const played = await withWarmEngine(trial, (page) => play(page, conversations));
  const timed = played.map(({ ms }, index) => ({ ms, messages: conversations[index].messages }));
  const times = unrepeatedTimes(timed);
  return {
    p50: median(times),
    p95: percentile(times, 0.95),
    lastP50: median(
      unrepeatedTimes(timed.map(({ ms, messages }) => ({ ms: ms.slice(-1), messages: [messages.join()] }))),
    ),
    hits: played.filter(({ hit }) => hit).length / played.length,
  };
}

export async function measureSearches(trial: Trial): Promise<Figures> {
  const { p50, p95, lastP50, hits } = await timeTurns(trial, trial.workload.searches);
  return { searchP50: p50, searchP95: p95, lastTurnP50: lastP50, searchHits: hits };
}

export async function measureSessions(trial: Trial): Promise<Figures> {
  const { p50, p95, hits } = await timeTurns(trial, (await trial.workload.contest()).transcripts);
  return { sessionP50: p50, sessionP95: p95, sessionHits: hits };
}
