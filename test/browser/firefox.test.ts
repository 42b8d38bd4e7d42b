import { launch } from 'puppeteer-core';
import { expect, onTestFinished, test } from 'vitest';
import { findFirefox } from '../../src/cli/bench/find-browser.ts';
import { isCi, NO_FIREFOX } from '../support/browser-missing.ts';
import { PATIENCE_MS, smallSite, startHost } from '../support/browser.ts';

declare const winnow: any;

const executablePath = findFirefox();

test.skipIf(!executablePath && !isCi())(
  'in Firefox the shop converses, remembers and works offline',
  async () => {
    expect(executablePath, NO_FIREFOX).toBeDefined();
    const host = await startHost();
    const url = host.publish('/some/shop/', await smallSite());
    const browser = await launch({ browser: 'firefox', executablePath, timeout: PATIENCE_MS });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const problems: string[] = [];
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on('pageerror', (error) => problems.push(String(error)));

    const replies = (count: number) =>
      page.waitForFunction(
        (wanted) => document.querySelectorAll('[role=log] .reply').length === wanted,
        {},
        count,
      );
    async function say(message: string, turn: number) {
      await page.type('[aria-label="Message"]', message);
      await page.keyboard.press('Enter');
      await replies(turn);
    }

    await page.goto(url);
    await say('boots', 1);
    await page.evaluate(() => winnow.offlineReady);
    await host.stop();
    await page.goto(url);
    await replies(1);
    await say('black ones', 2);
    expect(await page.$eval('article', (card) => card.textContent)).toMatch(/boot/i);
    expect((await page.evaluate(() => winnow.evaluate({ count: 3 }))).sample_count).toBe(3);
    expect(problems).toEqual([]);
  },
);
