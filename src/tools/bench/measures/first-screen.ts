import { setTimeout as sleep } from 'node:timers/promises';
import { gzip } from '../../../cli/gzip.ts';
import { inTab } from '../chromium.ts';
import type { Figures } from '../figures.ts';
import type { SiteTrial } from '../site-trial.ts';

/** Time for the page to load whatever it loads lazily without being asked. */
const SETTLE_MS = 2000;

/** Every script that the main thread has run when the first screen is complete, each gzipped by itself. */
export function measureFirstScreen({ browser, url }: SiteTrial): Promise<Figures> {
  return inTab(browser, 'about:blank', async (page) => {
    await page.coverage.startJSCoverage();
    await page.goto(url);
    await page.evaluate(() => winnow.ready);
    await sleep(SETTLE_MS);
    const scripts = (await page.coverage.stopJSCoverage()).filter((script) => script.url.startsWith(url));
    return {
      firstScreenScript: scripts.reduce((sum, { source }) => sum + gzip(Buffer.from(source!)).length, 0),
    };
  });
}
