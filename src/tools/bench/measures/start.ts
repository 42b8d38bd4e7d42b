import { setTimeout as sleep } from 'node:timers/promises';
import { inTab } from '../chromium.ts';
import type { Figures } from '../figures.ts';
import { startEngine, type Trial } from '../rig.ts';
import { median } from '../statistics.ts';

const WARM_STARTS = 3;
/** Chromium is busy for a moment after it opens a tab and closes the last, whatever the engine. */
const SETTLE_MS = 3000;

/** The first start downloads and stores the index. Each later one, in a new tab, reads the stored copy. */
export async function coldThenWarm(start: () => Promise<number>): Promise<[cold: number, warm: number]> {
  const cold = await start();
  const warm: number[] = [];
  while (warm.length < WARM_STARTS) warm.push(await start());
  return [cold, median(warm)];
}

export async function measureStart(trial: Trial): Promise<Figures> {
  const start = () =>
    inTab(trial.browser, trial.rig.url, (page) => sleep(SETTLE_MS).then(() => startEngine(page, trial)));
  const [coldStart, warmStart] = await coldThenWarm(start);
  return { coldStart, warmStart };
}
