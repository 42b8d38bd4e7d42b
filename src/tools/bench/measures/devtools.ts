import { inTab } from '../chromium.ts';
import type { Figures } from '../figures.ts';
import type { SiteTrial } from '../site-trial.ts';

/** The whole of `winnow.evaluate()`, with the start of its worker and any index that the preset builds. */
export async function measureDevtools(
  { browser, url, workload }: SiteTrial,
  preset: string,
): Promise<Figures> {
  const { sessions } = await workload.contest();
  return inTab(browser, url, (page) =>
    page.evaluate(
      async (options) => {
        await Promise.all([winnow.offlineReady, winnow.photosReady]);
        const started = performance.now();
        const report = await winnow.evaluate(options);
        return {
          devtoolsTime: performance.now() - started,
          devtoolsSessions: report.sample_count,
          devtoolsScore: report.recommended_technical_score,
        };
      },
      { sessions, preset },
    ),
  );
}
