import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { cards, expectSaid, firstTitles } from '../support/browser-steps.ts';
import {
  describeInBrowser,
  expect,
  ONLINE_ONLY,
  openShop,
  prepareShop,
  say,
  smallProducts,
} from '../support/browser.ts';

declare const winnow: any;

const sessions = smallProducts()
  .slice(0, 3)
  .map(({ parent_asin }, index) => ({
    sample_id: `own_${index}`,
    scenario_type: 'buying',
    user_profile: {},
    ground_truth: { parent_asin },
  }));

describeInBrowser('window.winnow', () => {
  test('it is there before the catalog is, and its calls wait their turn', async () => {
    const { page, host, url } = await prepareShop();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    host.misbehave(/\.gz$/, (response, contents) => released.then(() => response.end(contents)));
    await page.goto(url);
    expect(await page.evaluate(() => winnow.help())).toMatch(/offlineReady[^]*respond[^]*evaluate/);
    await page.evaluate(() => {
      winnow.reset('s', {});
      (window as any).early = Promise.all([
        winnow.respond('s', 'black boots under $80', 1, 3),
        winnow.state('s'),
      ]);
    });
    release();
    const [reply, state] = await page.evaluate(() => (window as any).early);
    expect(reply.recommendations.length).toBeLessThanOrEqual(3);
    expect(state).toMatchObject({ category: 'boots', price: { min: null, max: 80, around: null } });
    expect(state.constraints).toContainEqual(expect.objectContaining({ value: 'black', polarity: 'want' }));
  });

  test('a script’s sessions and the shopper’s conversation leave each other alone', async () => {
    const { page, problems } = await openShop(ONLINE_ONLY);
    await say(page, 'a red dress');
    const before = await firstTitles(page);
    const state = await page.evaluate(async () => {
      await winnow.reset('shopper', {});
      await winnow.respond('shopper', 'a silver watch', 1, 10);
      await winnow.evaluate({ count: 2 });
      return winnow.state('shopper');
    });
    expect(state.category).toBe('watch');
    expect(await firstTitles(page)).toEqual(before);
    await say(page, 'make it blue');
    await expectSaid(page, ['a red dress', 'make it blue']);
    const wishes = page.getByRole('group', { name: 'Your wishes' });
    await expect(wishes).toHaveText(/^\s*dress\s+blue\s+Earlier wishes\s*1\s*$/);
    await expect(cards(page).first()).toContainText(/dress|gown/i);
    expect(problems).toEqual([]);
  });

  test('sessions may be an array, text or a File, and progress and a table are printed', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const printed: string[] = [];
    page.on('console', (message) => printed.push(`${message.type()}: ${message.text()}`));
    const text = sessions.map((session) => JSON.stringify(session)).join('\n');
    const [first, ...others] = await page.evaluate(
      async ({ sessions, text, gzipped }) => {
        const files = [new File([text], 's.jsonl'), new File([new Uint8Array(gzipped)], 's.jsonl.gz')];
        const reports = [];
        for (const given of [sessions, text, ...files])
          reports.push(await winnow.evaluate({ sessions: given }));
        return reports;
      },
      { sessions, text, gzipped: [...gzipSync(text)] },
    );
    expect(first.sessions.map(({ sample_id }) => sample_id)).toEqual(['own_0', 'own_1', 'own_2']);
    expect(others).toEqual([first, first, first]);
    expect(printed).toContainEqual(expect.stringMatching(/^info: 3 of 3 sessions/));
    expect(printed).toContainEqual(expect.stringMatching(/^table/));
  });

  test('a researcher’s own agent is scored, and may itself call on Winnow', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const { oracle, wrapped, plain } = await page.evaluate(async (sessions) => {
      class Oracle {
        played = -1;
        reset() {
          this.played++;
          return () => 'cannot be cloned';
        }
        async respond() {
          return { message: '', ask_attribute: null, recommendations: [sessions[this.played].ground_truth] };
        }
      }
      return {
        oracle: await winnow.evaluate({ sessions, agent: new Oracle() }),
        wrapped: await winnow.evaluate({ sessions, agent: winnow }),
        plain: await winnow.evaluate({ sessions }),
      };
    }, sessions);
    expect(oracle).toMatchObject({ recommended_technical_score: 1, mttc: 1 });
    expect(wrapped).toEqual(plain);
  });

  test('the shop answers while an evaluation runs, and the evaluation can be stopped', async () => {
    const { page, problems } = await openShop(ONLINE_ONLY);
    const started = page.waitForEvent('worker');
    await page.evaluate(() => {
      const stopper = new AbortController();
      const run = winnow.evaluate({ count: 50_000, preset: 'all', signal: stopper.signal });
      Object.assign(window, { stopper, outcome: run.catch((error) => error.name) });
    });
    await started;
    await say(page, 'a leather belt');
    await expect(cards(page).first()).toContainText(/belt/i);
    expect(await page.evaluate(() => ((window as any).stopper.abort(), (window as any).outcome))).toBe(
      'AbortError',
    );
    expect((await page.evaluate(() => winnow.evaluate({ count: 1 }))).sample_count).toBe(1);
    expect(problems).toEqual([]);
  });

  test('a trace replays the session of the last run, and a preset beside an agent is not passed over in silence', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const { scored, replayed } = await page.evaluate(async () => {
      const { sessions } = await winnow.evaluate({ count: 6, seed: 5, preset: 'starter' });
      const replayed = [];
      for (const { sample_id } of sessions) replayed.push(await winnow.evaluate({ trace: sample_id }));
      return { scored: sessions, replayed };
    });
    expect(replayed).toMatchObject(scored);
    await Promise.all([
      page.waitForEvent('console', (message) => /preset was ignored/.test(message.text())),
      page.evaluate(() => winnow.evaluate({ count: 1, agent: winnow, preset: 'starter' })),
    ]);
  });

  test('a bad call is refused in plain words, and the next one works', async () => {
    const { page } = await openShop(ONLINE_ONLY);
    const evaluate = (options) => page.evaluate((given) => winnow.evaluate(given), options);
    await expect(evaluate({ preset: 'fable8' })).rejects.toThrow(/fable8.*Choose from.*starter/);
    await expect(evaluate({ agent: {} })).rejects.toThrow(/An agent needs two functions/);
    await expect(evaluate(sessions)).rejects.toThrow(/object of options/);
    expect((await evaluate({ count: 1 })).sample_count).toBe(1);
  });
});
