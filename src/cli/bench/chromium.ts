import { execFileSync } from 'node:child_process';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { findChromium } from '../../../test/support/browser-find.ts';
import { WinnowError } from '../../text/errors.ts';

const FLAGS = [
  // Otherwise a measurement of memory waits for the next collection, which can take a minute.
  '--enable-blink-features=ForceEagerMeasureMemory',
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

/** What the page and its workers hold after a collection: objects, buffers and WebAssembly memory. */
export function heldBytes(page: Page): Promise<number> {
  type Measuring = Performance & { measureUserAgentSpecificMemory(): Promise<{ bytes: number }> };
  return page.evaluate(async () => (await (performance as Measuring).measureUserAgentSpecificMemory()).bytes);
}

/** The resident size of the largest renderer, which is the one at work. Undefined where there is no `ps`. */
export async function residentBytes(page: Page): Promise<number | undefined> {
  const session = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  try {
    const sizes = execFileSync('ps', ['-o', 'rss=', '-p', ids.join(',')], { encoding: 'utf8' });
    return 1024 * Math.max(...sizes.trim().split(/\s+/).map(Number));
  } catch {
    return undefined;
  }
}
