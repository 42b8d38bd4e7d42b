import { launch, type Browser } from 'puppeteer-core';
import { afterAll, describe, expect, test } from 'vitest';
import { findFirefox } from '../../src/tools/bench/find-browser.ts';
import { isCi, NO_FIREFOX } from '../support/browser-missing.ts';
import { ownerSite } from '../support/browser-owner.ts';
import { PATIENCE_MS, smallSite, startHost } from '../support/browser.ts';

declare const winnow: any;
declare const heard: any[];

const executablePath = findFirefox();
let browser: Promise<Browser> | undefined;

async function newTab() {
  expect(executablePath, NO_FIREFOX).toBeDefined();
  const page = await (
    await (browser ??= launch({ browser: 'firefox', executablePath, timeout: PATIENCE_MS }))
  ).newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const problems: string[] = [];
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  page.on('pageerror', (error) => problems.push(String(error)));
  return { page, problems };
}

const replies = (frame, count: number) =>
  frame.waitForFunction(
    (wanted) => document.querySelectorAll('[role=log] .reply').length === wanted,
    {},
    count,
  );

describe.skipIf(!executablePath && !isCi())('in Firefox', () => {
  afterAll(async () => (await browser)?.close());

  test('the shop converses, remembers and works offline, even after a forced reload', async () => {
    const host = await startHost();
    const url = host.publish('/some/shop/', await smallSite());
    const { page, problems } = await newTab();
    async function say(message: string, turn: number) {
      await page.type('[aria-label="Message"]', message);
      await page.keyboard.press('Enter');
      await replies(page, turn);
    }

    await page.goto(url);
    await say('boots', 1);
    await page.evaluate(() => winnow.offlineReady);
    await Promise.all([
      page.waitForNavigation(),
      page.evaluate(() => void setTimeout(() => (location as any).reload(true))),
    ]);
    await replies(page, 1);
    await page.evaluate(() => winnow.offlineReady);
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await host.stop();
    await page.goto(url);
    await replies(page, 1);
    await say('black ones', 2);
    expect(await (await page.waitForSelector('article'))!.evaluate((card) => card.textContent)).toMatch(
      /boot/i,
    );
    expect((await page.evaluate(() => winnow.evaluate({ count: 3 }))).sample_count).toBe(3);
    expect(problems).toEqual([]);
  });

  test.each([
    ['the same origin', { sameOrigin: true }],
    ['another site', { hostname: 'localhost' }],
  ])('the widget works on a hostile page of %s', async (_name, where) => {
    const { url } = await ownerSite(await smallSite(), where);
    const { page, problems } = await newTab();
    const shop = () => page.waitForFrame((frame) => frame.url().includes('embed='));
    await page.goto(url);
    await page.click('winnow-assistant >>> [part=button]');
    await (await shop()).waitForSelector('[aria-label="Message"]:focus');
    await page.keyboard.type('boots\n');
    await replies(await shop(), 1);
    await page.keyboard.press('Escape');
    await page.waitForSelector('winnow-assistant >>> [part=button]:focus');
    expect(await page.evaluate(() => heard)).toMatchObject([{ name: 'search', query: 'boots' }]);

    await page.goto(`${url}other.html`);
    await page.type('input', 'black ones\n');
    await replies(await shop(), 2);
    expect(
      await page.evaluate(() => navigator.serviceWorker.getRegistrations().then(({ length }) => length)),
    ).toBe(0);
    expect(problems).toEqual([]);
  });
});
