import { heldBytes, inTab } from '../chromium.ts';
import { drawSearches } from '../draw-searches.ts';
import type { Figures } from '../figures.ts';
import { play, type Trial, withWarmEngine } from '../rig.ts';

const SEED = 3;
/** Of three turns each. Caches are still filling during the first 250 turns. */
const SEARCHES = { early: 84, all: 334 };

/** Memory over 1,000 turns that differ from one another. */
export async function measureEndurance(trial: Trial): Promise<Figures> {
  const searches = drawSearches(trial.workload.products, SEARCHES.all, SEED);
  const idle = await inTab(trial.browser, trial.rig.url, heldBytes);
  return withWarmEngine(trial, async (page) => {
    await play(page, searches.slice(0, SEARCHES.early));
    const earlyMemory = (await heldBytes(page)) - idle;
    await play(page, searches.slice(SEARCHES.early));
    return { earlyMemory, lateMemory: (await heldBytes(page)) - idle };
  });
}
