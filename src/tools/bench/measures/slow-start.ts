import { inTab } from '../chromium.ts';
import type { Figures } from '../figures.ts';
import { startEngine, type Trial } from '../rig.ts';
import type { SiteTrial } from '../site-trial.ts';
import { overSlowLink } from '../slow-link.ts';

// The link has a port of its own, so the browser has stored nothing for it.

export function measureSlowStart(trial: Trial): Promise<Figures> {
  return overSlowLink(trial.rig.url, ({ url, sent }) =>
    inTab(trial.browser, url, async (page) => {
      await startEngine(page, { ...trial, rig: { ...trial.rig, url } });
      const slowStart = await page.evaluate(() => performance.now());
      return { slowStart, firstAnswerBytes: sent(), offlineBytes: sent() };
    }),
  );
}

/** The message is typed while the shop is still loading, and the time runs until its results are on the page. */
export function measureSlowPageStart({ browser, url: site, workload }: SiteTrial): Promise<Figures> {
  return overSlowLink(site, ({ url, sent }) =>
    inTab(browser, url, async (page) => {
      const box = page.getByLabel('Message', { exact: true });
      await box.fill(workload.warmUp[0].messages[0]);
      await box.press('Enter');
      await page.waitForFunction(() => document.querySelector('article'));
      const [firstAnswerBytes, slowStart] = [sent(), await page.evaluate(() => performance.now())];
      await page.evaluate(() => winnow.offlineReady);
      return { slowStart, firstAnswerBytes, offlineBytes: sent() };
    }),
  );
}
