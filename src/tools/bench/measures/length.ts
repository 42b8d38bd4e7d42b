import { drawSearches } from '../draw-searches.ts';
import type { Figures } from '../figures.ts';
import type { Conversation } from '../page/engine.ts';
import { play, type Trial, withWarmEngine } from '../rig.ts';
import { median } from '../statistics.ts';

const SEED = 4;
const CONVERSATIONS = 8;
const [SHORT, LONG, TIMED] = [5, 200, 3];

/**
 * The same messages as the end of a long conversation and of a short one. Both workers answer all 200 messages,
 * so that neither is the better warmed up: the second only starts afresh after every five.
 */
export async function measureLength(trial: Trial): Promise<Figures> {
  const { products, searches } = trial.workload;
  const long = searches.slice(0, CONVERSATIONS).map((search, index) => {
    const before = drawSearches(products, LONG, SEED + index).flatMap(({ messages }) => messages);
    return { ...search, messages: [...before, ...search.messages].slice(-LONG) };
  });
  const cut = (whole: Conversation) =>
    Array.from({ length: LONG / SHORT }, (_, part) => ({
      ...whole,
      messages: whole.messages.slice(part * SHORT, (part + 1) * SHORT),
    }));
  const lastTurns = (groups: Conversation[][]) =>
    withWarmEngine(trial, async (page) => {
      const times: number[] = [];
      for (const group of groups) times.push(...(await play(page, group)).at(-1)!.ms.slice(-TIMED));
      return median(times);
    });
  return {
    earlyTurn: await lastTurns(long.map(cut)),
    lateTurn: await lastTurns(long.map((whole) => [whole])),
  };
}
