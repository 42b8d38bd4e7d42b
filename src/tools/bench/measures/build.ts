import fs from 'node:fs';
import path from 'node:path';
import { gzip } from '../../../cli/gzip.ts';
import { inTab } from '../chromium.ts';
import type { Figures } from '../figures.ts';
import { indexFile, type Trial } from '../rig.ts';

/** From parsed products to the saved index, which it leaves on the server for the other measures. */
export function measureBuild({ browser, rig, engine }: Trial): Promise<Figures> {
  return inTab(browser, rig.url, async (page) => {
    const job = { engine, urls: rig.productUrls };
    const build = await page.evaluate(({ engine, urls }) => window.bench.build(engine, urls), job);
    const [saved] = await Promise.all([
      page.waitForEvent('download'),
      page.evaluate(() => window.bench.download()),
    ]);
    const packed = gzip(fs.readFileSync(await saved.path()));
    fs.writeFileSync(path.join(rig.folder, indexFile(engine)), packed);
    return { build, download: packed.length };
  });
}

/** The starter reads its products from Winnow's file, which is built here only if Winnow was not measured. */
export async function useWinnowsFile(trial: Trial): Promise<Figures> {
  const [own, winnows] = [trial.engine, 'winnow' as const].map((name) =>
    path.join(trial.rig.folder, indexFile(name)),
  );
  if (fs.existsSync(winnows)) fs.copyFileSync(winnows, own);
  else await measureBuild(trial);
  return {};
}
