import fs from 'node:fs';
import path from 'node:path';
import type { BrowserContext, Page } from '@playwright/test';
import { build } from 'vite';
import type { Product } from '../../analysis/product.ts';
import { inPackage } from '../../cli/package/root.ts';
import { serveFolder, type StaticServer } from '../../cli/serve/static-server.ts';
import { WORKER_BUILD } from '../package/worker-build.ts';
import { inTab } from './chromium.ts';
import type { Conversation, EngineName } from './page/engine.ts';
import type { Played } from './page/worker.ts';
import type { Workload } from './workload.ts';

/** A browser gives its fine clock and its memory figures only to a page that is isolated from other origins. */
export const ISOLATED = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};
/** One file would pass the length that a string may have. */
const PRODUCTS_PER_FILE = 20_000;

/** The benchmark's page, built and served, with the products beside it. */
export interface Rig extends StaticServer {
  folder: string;
  productUrls: string[];
}

/** One engine, in a browser of its own. */
export interface Trial {
  rig: Rig;
  workload: Workload;
  engine: EngineName;
  browser: BrowserContext;
}

export async function setUpRig(folder: string, products: Product[]): Promise<Rig> {
  await build({
    root: inPackage('src', 'tools', 'bench', 'page'),
    configFile: false,
    base: './',
    logLevel: 'error',
    worker: WORKER_BUILD,
    build: { outDir: folder, emptyOutDir: true },
  });
  const server = await serveFolder(folder, { headers: ISOLATED });
  const productUrls: string[] = [];
  for (let start = 0; start < products.length; start += PRODUCTS_PER_FILE) {
    const file = `products-${start}.json`;
    fs.writeFileSync(
      path.join(folder, file),
      JSON.stringify(products.slice(start, start + PRODUCTS_PER_FILE)),
    );
    productUrls.push(server.url + file);
  }
  return { ...server, folder, productUrls };
}

export const indexFile = (engine: EngineName): string => `${engine}.index.gz`;

/** Opens the engine in a new worker. Gives the time to its first answer. */
export function startEngine(page: Page, { rig, engine, workload }: Trial): Promise<number> {
  const [search] = workload.warmUp;
  const first = { ...search, messages: search.messages.slice(0, 1) };
  const start = { engine, url: rig.url + indexFile(engine), first };
  return page.evaluate(({ engine, url, first }) => window.bench.start(engine, url, first), start);
}

export function play(page: Page, conversations: Conversation[]): Promise<Played[]> {
  return page.evaluate((all) => window.bench.play(all), conversations);
}

/** Runs work beside a new worker that has opened the engine and played the warm-up. */
export function withWarmEngine<T>(trial: Trial, work: (page: Page) => Promise<T>): Promise<T> {
  return inTab(trial.browser, trial.rig.url, async (page) => {
    await startEngine(page, trial);
    await play(page, trial.workload.warmUp);
    return work(page);
  });
}
