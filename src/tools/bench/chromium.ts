import { spawnSync } from 'node:child_process';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { WinnowError } from '../../common/errors.ts';
import { findChromium } from './find-browser.ts';

const FLAGS = [
  // Otherwise a measurement of memory waits for the next collection, which can take a minute.
  '--enable-blink-features=ForceEagerMeasureMemory',
  // Chromium draws its address bar with web pages, whose start would compete with the one being timed.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  // Product photos on other hosts are no part of what is measured.
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** A new browser with an empty profile on the disk, where a real one keeps its storage too. */
export async function inChromium<T>(work: (browser: BrowserContext) => Promise<T>): Promise<T> {
  const executablePath = findChromium();
  if (!executablePath)
    throw new WinnowError('The benchmark needs Chromium. Install it, or set WINNOW_CHROMIUM to its path.');
  const browser = await chromium.launchPersistentContext('', { executablePath, args: FLAGS });
  browser.setDefaultTimeout(600_000);
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

export async function inTab<T>(
  browser: BrowserContext,
  url: string,
  work: (page: Page) => Promise<T>,
): Promise<T> {
  const page = await browser.newPage();
  try {
    await page.goto(url);
    return await work(page);
  } finally {
    await page.close();
  }
}

/** What the page and its workers hold after a collection: objects and buffers. Chromium leaves WebAssembly's memory out. */
export function heldBytes(page: Page): Promise<number> {
  type Measuring = Performance & { measureUserAgentSpecificMemory(): Promise<{ bytes: number }> };
  return page.evaluate(async () => (await (performance as Measuring).measureUserAgentSpecificMemory()).bytes);
}

/** Only a trace tells which of the browser's processes runs a page. */
async function processOf(page: Page): Promise<number> {
  const browser = page.context().browser()!;
  await browser.startTracing(page, { categories: ['blink.user_timing'] });
  await page.evaluate(() => void performance.mark('bench-process'));
  const trace = JSON.parse(String(await browser.stopTracing())) as {
    traceEvents: { name: string; pid: number }[];
  };
  return trace.traceEvents.find(({ name }) => name === 'bench-process')!.pid;
}

/** The resident size of the process that runs the page and its workers. Undefined where there is no `ps`. */
export async function residentBytes(page: Page): Promise<number | undefined> {
  const id = await processOf(page);
  const { stdout, status } = spawnSync('ps', ['-o', 'rss=', '-p', String(id)], { encoding: 'utf8' });
  return status === 0 ? 1024 * Number(stdout) : undefined;
}
