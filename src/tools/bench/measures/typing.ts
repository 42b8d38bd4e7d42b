import { setTimeout as sleep } from 'node:timers/promises';
import { inTab } from '../chromium.ts';
import type { Figures } from '../figures.ts';
import type { SiteTrial } from '../site-trial.ts';

const SEARCHES = 4;
const KEY_MS = 40;
const READING_MS = 1000;

/** Long tasks on the main thread while searches are typed key by key and their results are shown. */
export function measureTyping({ browser, url, workload }: SiteTrial): Promise<Figures> {
  return inTab(browser, url, async (page) => {
    await page.evaluate(() => Promise.all([winnow.offlineReady, winnow.photosReady]));
    await page.getByLabel('Message', { exact: true }).focus();
    await sleep(READING_MS);
    const watched = await page.evaluateHandle(() => {
      const durations: number[] = [];
      new PerformanceObserver((list) =>
        durations.push(...list.getEntries().map((task) => task.duration)),
      ).observe({
        type: 'longtask',
      });
      return durations;
    });
    for (const message of workload.searches.slice(0, SEARCHES).flatMap(({ messages }) => messages)) {
      await page.keyboard.type(message, { delay: KEY_MS });
      await page.keyboard.press('Enter');
      await sleep(READING_MS);
    }
    const durations = await watched.jsonValue();
    // A page that showed nothing would have no long task either.
    await page.locator('article').first().waitFor({ timeout: 5000 });
    return {
      longTasks: durations.length,
      longestTask: durations.length ? Math.max(...durations) : undefined,
    };
  });
}
