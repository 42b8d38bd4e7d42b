import {
  chromium,
  expect as playwrightExpect,
  type Browser,
  type BrowserContext,
  type Page,
} from '@playwright/test';
import axe from 'axe-core';
import { describe, onTestFinished, test } from 'vitest';
import { findChromium, findHeadlessShell } from '../../src/tools/bench/find-browser.ts';
import { startHost } from './browser-host.ts';
import { isCi, NO_CHROMIUM } from './browser-missing.ts';
import { smallSite } from './browser-sites.ts';

export { startHost } from './browser-host.ts';
export * from './browser-sites.ts';

/** Generous, as nothing waits this long unless it is failing or the machine is overloaded. */
export const PATIENCE_MS = Number(process.env.WINNOW_PATIENCE_MS ?? 60_000);
/** A name that the browser takes to loopback without counting it as secure, as it would plain http on a LAN. */
export const INSECURE_HOST = 'shop.test';
const BASE = '/some/shop/';

const DISABLED_FEATURES = [
  // Chromium draws its address bar with web pages, which cost two seconds of CPU in every new profile.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // A process that is started for a next page, which most tests never open.
  'SpareRendererForSitePerProcess',
  // The flag replaces Playwright's own list, of which these matter here.
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** Most pages here live for two seconds, and a fifth of that went on optimising code that never ran again. */
const OPTIMISE_LATER = [
  '--wasm-tiering-budget=300000000',
  '--invocation-count-for-maglev=10000',
  '--invocation-count-for-maglev-osr=2000',
  '--invocation-count-for-turbofan=30000',
  '--invocation-count-for-osr=5000',
];

const executablePath = findChromium();
const launchOptions = {
  executablePath,
  args: [
    `--disable-features=${DISABLED_FEATURES}`,
    `--js-flags=${OPTIMISE_LATER.join(' ')}`,
    '--disable-gpu',
    '--disable-quic',
    '--disable-background-networking',
    '--disable-component-update',
    '--no-proxy-server',
    // No other name resolves, so no test can reach beyond this machine.
    `--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ],
};

/** Playwright's own `expect`, whose assertions on locators wait until they hold. */
export const expect = playwrightExpect.configure({ timeout: PATIENCE_MS });

/** One for all the files that a worker runs. Playwright closes it when the worker ends. */
let browser: Promise<Browser> | undefined;

/** `describe` for tests that need Chromium. Without one they are skipped, or under CI they fail. */
export function describeInBrowser(name: string, tests: () => void): void {
  if (!executablePath && isCi()) {
    return test(name, () => {
      throw new Error(`${NO_CHROMIUM} Under CI that is a failure.`);
    });
  }
  describe.skipIf(!executablePath)(name, tests);
}

/** For a test that never goes offline: storing the app is a quarter of what a first visit costs. */
export const ONLINE_ONLY = { serviceWorkers: 'block' };

/** A new browser profile, closed when the test ends. With `profile`, a folder, it is kept on disk there. */
export async function newContext({ profile, ...given }: any = {}): Promise<BrowserContext> {
  // A click waits for its target to stop moving.
  const options = { reducedMotion: 'reduce', ...given };
  const context = profile
    ? await chromium.launchPersistentContext(profile, { ...launchOptions, ...options })
    : await (
        await (browser ??= chromium.launch({
          ...launchOptions,
          executablePath: findHeadlessShell() ?? executablePath,
        }))
      ).newContext(options);
  context.setDefaultTimeout(PATIENCE_MS);
  onTestFinished(() => context.close());
  return context;
}

/** A list that gathers every console error, uncaught exception and request to another origin, in any tab or worker. */
export function watchForProblems(context: BrowserContext, origin: string): string[] {
  const problems: string[] = [];
  context.on('console', (message) => {
    if (message.type() === 'error') problems.push(`${message.text()} (${message.location().url})`);
  });
  context.on('weberror', (error) => problems.push(`Uncaught ${error.error().stack}`));
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) problems.push(`Request to ${url}`);
  });
  return problems;
}

/** Serves a site (the small one by default) under a sub-path, with a blank tab. Other options are `newContext`'s. */
export async function prepareShop({ site, base = BASE, ...options }: any = {}) {
  const host = await startHost();
  const url = host.publish(base, site ?? (await smallSite()));
  const context = await newContext(options);
  const problems = watchForProblems(context, host.origin);
  const publish = (folder: string) => host.publish(base, folder);
  return { page: await context.newPage(), context, host, url, problems, publish };
}

/** `prepareShop`, and a first visit that has got as far as an open catalog. */
export async function openShop(options: any = {}) {
  const shop = await prepareShop(options);
  await visit(shop.page, shop.url);
  return shop;
}

export async function visit(page: Page, url: string): Promise<Page> {
  await page.goto(url);
  await whenReady(page);
  return page;
}

export async function reload(page: Page): Promise<void> {
  await page.reload();
  await whenReady(page);
}

export function whenReady(page: Page, promise: 'ready' | 'offlineReady' | 'photosReady' = 'ready') {
  return page.evaluate((name) => (window as any).winnow[name], promise);
}

export function messageBox(page: Page) {
  const named = { name: 'Message', exact: true };
  return page.getByRole('combobox', named).or(page.getByRole('textbox', named));
}

/** Types and sends a message, without waiting for the answer. */
export async function type(page: Page, message: string): Promise<void> {
  await messageBox(page).fill(message);
  await messageBox(page).press('Enter');
}

/** Resolves once every message sent so far has been answered and stored. */
export async function answered(page: Page): Promise<void> {
  await page.waitForFunction(() => {
    const key = Object.keys(sessionStorage).find((name) => name.includes(`:${location.pathname}:bookmark`));
    return key && JSON.parse(sessionStorage[key]).pending.length === 0;
  });
}

export async function say(page: Page, ...messages: string[]): Promise<void> {
  for (const message of messages) {
    await type(page, message);
    await answered(page);
  }
}

/** What axe finds on the page as it stands, one line for each element. */
export async function accessibilityViolations(page: Page): Promise<string[]> {
  // Contrast is misjudged in the middle of a fade.
  await page.evaluate(() => {
    const ending = document
      .getAnimations()
      .filter((each) => each.effect?.getTiming().iterations !== Infinity);
    return Promise.allSettled(ending.map((each) => each.finished)).then(() => {});
  });
  // Loading axe costs more than running it, so each page loads it once.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${axe.source};0`);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ resultTypes: ['violations'] }).then(({ violations }) => ({ violations }))`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
