import type { Page } from '@playwright/test';
import { inTab } from '../chromium.ts';
import type { Figures } from '../figures.ts';
import type { SiteTrial } from '../site-trial.ts';
import { memoryOf, over } from './memory.ts';
import { coldThenWarm } from './start.ts';

/** From the start of navigation. It then waits until the site is stored, so that the next start is a warm one. */
function firstAnswer(page: Page, message: string): Promise<number> {
  return page.evaluate(async (text) => {
    await winnow.ready;
    await winnow.reset('bench', {});
    await winnow.respond('bench', text, 1, 10);
    const answered = performance.now();
    await Promise.all([winnow.offlineReady, winnow.photosReady]);
    return answered;
  }, message);
}

export async function measurePageStart({ browser, url, workload }: SiteTrial): Promise<Figures> {
  const [message] = workload.warmUp[0].messages;
  const idle = await inTab(browser, `${url}shop.json`, memoryOf);
  const [cold, warm] = await coldThenWarm(() => inTab(browser, url, (page) => firstAnswer(page, message)));
  const busy = await inTab(browser, url, (page) => firstAnswer(page, message).then(() => memoryOf(page)));
  return { pageColdStart: cold, pageWarmStart: warm, pageMemory: over(busy.resident, idle.resident) };
}
